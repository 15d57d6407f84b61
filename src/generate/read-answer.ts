import type { Reply } from "../providers/caller.ts";
import { storable } from "../table/cell-reader.ts";

const OPENING = /^\s*<(think|thinking)>/i;
/** Some chat templates write the opening tag themselves, which leaves the closing one alone on its line. */
const LONE_CLOSING = /^<\/think>$/m;

/** What follows a model's reasoning. Undefined where the reasoning never ends. */
export function afterReasoning(text: string): string | undefined {
  const tag = OPENING.exec(text)?.[1];
  if (!tag && text.includes("<think>")) return text;
  const closing = (tag ? new RegExp(`</${tag}>`, "i") : LONE_CLOSING).exec(text);
  if (closing) return text.slice(closing.index + closing[0].length).trimStart();
  return tag ? undefined : text;
}

/** A reply as a cell. Tool calls become JSON that the metrics read, with the arguments exactly as written. */
export function readAnswer({ text, toolCalls }: Reply): string {
  const content = storable(afterReasoning(text)!);
  return toolCalls.length === 0 ? content : JSON.stringify({ content, tool_calls: toolCalls });
}
