import type { SlashCommand } from "./request.ts";

/** What a command asks for. With no name, it means the channel's newest dataset. */
export interface DatasetQuery {
  workspace?: string;
  name?: string;
  channel: { id: string; name: string };
}

/** Slack's clients turn straight quotes into curly ones, and not always into a matching pair. */
const WORD = /["“”＂]([^"“”＂]*)["“”＂]|['‘’]([^'‘’]*)['‘’](?!\S)|「([^」]*)」(?!\S)|`([^`]*)`|(\S+)/gu;
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** Null where the command's words are not `[WORKSPACE] [DATASET]`. */
export function parseQuery({ text, channel_id, channel_name }: SlashCommand): DatasetQuery | null {
  const channel = { id: channel_id, name: channel_name };
  const typed = text.replace(/&(amp|lt|gt);/g, (entity) => ENTITIES[entity]!).normalize();
  const words = Array.from(typed.matchAll(WORD), (match) => match.slice(1).join("").trim());
  // A stored name never holds a slash, so `team/jokes` is two words.
  const names = words.length === 1 ? words[0]!.split("/") : words;
  if (names.length > 2 || names.some((name) => name === "" || /\p{Cc}/u.test(name))) return null;
  return { workspace: names.at(-2), name: names.at(-1), channel };
}
