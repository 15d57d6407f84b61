import { type Cell, cellJson, Literal } from "./grid.ts";
import { CALL_LIST_KEYS, CONTENT_KEYS } from "./reply-keys.ts";
import type { Turn } from "./table.ts";
import { type SavedReply, SPEAKERS, walkReply } from "./walk-reply.ts";

const OPENS_JSON = /^\s*[[{]/;
/** What tells a saved reply from an answer that merely is JSON. */
const MODELS_TURN = /"role"\s*:\s*"(?:assistant|model)"|"type"\s*:\s*"ai"/;
/** As Python prints a dict or an SDK's object, which is what pandas writes to CSV. */
const PRINTED = { opening: /^(?:\[?\{'|\[?[A-Z]\w+\(\w+=)/, turn: /\brole(?:': |=)'(?:assistant|model)'/ };

function field(cell: Cell, keys: string[]): Cell | undefined {
  if (!(cell instanceof Map)) return undefined;
  for (const key of keys) {
    const value = cell.get(key);
    if (value !== undefined && value !== null) return value;
  }
  return undefined;
}

function plainValue(cell: Cell): unknown {
  if (cell instanceof Literal) return cell.text === "true" || (cell.text !== "false" && Number(cell.text));
  if (cell instanceof Map) return Object.fromEntries(Array.from(cell, ([key, value]) => [key, plainValue(value)]));
  return Array.isArray(cell) ? cell.map(plainValue) : cell;
}

/** The reply that a cell holds, or that its text spells in JSON. */
function replyIn(cell: Cell): SavedReply | undefined {
  if (typeof cell !== "string") return walkReply(plainValue(cell));
  try {
    return OPENS_JSON.test(cell) ? walkReply(JSON.parse(cell.trim())) : undefined;
  } catch {
    return undefined;
  }
}

export function holdsToolCall(cell: Cell): boolean {
  return Boolean(replyIn(cell)?.calls.length);
}

/** A message's content is a string or a list of parts. A part that is not text shows as its kind. */
function contentText(content: Cell | undefined): string {
  if (content === undefined) return "";
  if (typeof content === "string") return content;
  if (!Array.isArray(content)) return cellJson(content);
  const texts = content.flatMap((part) => {
    const kind = field(part, ["type"]);
    if (kind === "thinking" || kind === "reasoning" || field(part, ["thought"])) return [];
    const text = typeof part === "string" ? part : field(part, ["text"]);
    if (typeof text === "string") return text;
    return typeof kind === "string" && kind.includes("image") ? "[image]" : cellJson(part);
  });
  return texts.join("\n");
}

function toTurn(cell: Cell): Turn | undefined {
  const speaker = field(cell, ["role", "from"]);
  if (typeof speaker !== "string") return undefined;
  const role = SPEAKERS.get(speaker.toLowerCase()) ?? speaker.toLowerCase();
  if (holdsToolCall(cell)) return { role, text: cellJson(cell) };
  if (!CONTENT_KEYS.some((key) => (cell as Map<string, Cell>).has(key))) return undefined;
  return { role, text: contentText(field(cell, CONTENT_KEYS)) };
}

/** The turns of a list of chat messages, or undefined if the cell is something else. */
export function toTurns(cell: Cell): Turn[] | undefined {
  const turns = (Array.isArray(cell) ? cell : [cell]).map(toTurn);
  return turns.every((turn) => turn !== undefined) ? turns : undefined;
}

/** Tool calls stay JSON, for the metrics to read; messages give the model's last. Undefined if the cell is neither. */
export function structuredAnswer(cell: Cell[] | Map<string, Cell>): string | undefined {
  const reply = replyIn(cell);
  if (!reply) return undefined;
  const text = reply.said.at(-1);
  const listsCalls = Array.isArray(cell) ? cell.length === 0 : Array.isArray(field(cell, CALL_LIST_KEYS));
  if (reply.calls.length > 0 || (listsCalls && !(text && MODELS_TURN.test(cellJson(cell))))) return cellJson(cell);
  // A conversation that the model never joined is an empty answer.
  return text ?? (toTurns(cell) && "");
}

/** Whether a text is a reply that makes no call, as JSON or as Python prints it. */
export function isSavedReply(text: string): boolean {
  if (PRINTED.opening.test(text)) return PRINTED.turn.test(text);
  const reply = OPENS_JSON.test(text) && MODELS_TURN.test(text) ? replyIn(text) : undefined;
  return reply !== undefined && reply.calls.length === 0 && reply.said.length > 0;
}
