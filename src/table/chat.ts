import { type Cell, cellJson, isBlank } from "./grid.ts";
import type { Turn } from "./table.ts";
import { ARGUMENT_KEYS, CALL_KEYS, CALL_LIST_KEYS, CHOICE_KEYS, ENVELOPE_KEYS, NAME_KEYS } from "./tool-call-keys.ts";

/** Other names for the two speakers: ShareGPT's, LangChain's and Gemini's. */
const SPEAKERS = new Map([
  ["human", "user"],
  ["gpt", "assistant"],
  ["ai", "assistant"],
  ["model", "assistant"],
]);
/** Where the model APIs keep the message in a reply, and the parts in a message. */
const WRAPPER_KEYS = [...CHOICE_KEYS, ...ENVELOPE_KEYS];

function field(cell: Cell, keys: string[]): Cell | undefined {
  if (!(cell instanceof Map)) return undefined;
  for (const key of keys) {
    const value = cell.get(key);
    if (value !== undefined && value !== null) return value;
  }
  return undefined;
}

export function holdsToolCall(cell: Cell | undefined): boolean {
  if (Array.isArray(cell)) return cell.some(holdsToolCall);
  if (!(cell instanceof Map)) return false;
  const calls = field(cell, CALL_LIST_KEYS);
  if (Array.isArray(calls) ? calls.length > 0 : !isBlank(calls)) return true;
  if (field(cell, ["function", ...CALL_KEYS]) instanceof Map) return true;
  const hasName = typeof field(cell, NAME_KEYS) === "string";
  if (hasName && (cell.size === 1 || ARGUMENT_KEYS.some((key) => cell.has(key)))) return true;
  return WRAPPER_KEYS.some((key) => holdsToolCall(cell.get(key)));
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
  const keys = ["content", "parts", "value", "text", "refusal"];
  if (!keys.some((key) => (cell as Map<string, Cell>).has(key))) return undefined;
  return { role, text: contentText(field(cell, keys)) };
}

/** The turns of a list of chat messages, or undefined if the cell is something else. */
export function toTurns(cell: Cell): Turn[] | undefined {
  const turns = (Array.isArray(cell) ? cell : [cell]).map(toTurn);
  return turns.every((turn) => turn !== undefined) ? turns : undefined;
}

/** The text of the last message in a message, a list of them, or an API's whole reply. */
function replyText(cell: Cell | undefined): string | undefined {
  if (Array.isArray(cell)) return replyText(cell.at(-1));
  if (!(cell instanceof Map)) return undefined;
  const turn = toTurn(cell);
  if (turn) return turn.text;
  const choices = field(cell, CHOICE_KEYS);
  return replyText(Array.isArray(choices) ? choices[0] : field(cell, WRAPPER_KEYS));
}

/** Tool calls stay JSON, for the metrics to read; messages give their text. Undefined if the cell is neither. */
export function structuredAnswer(cell: Cell[] | Map<string, Cell>): string | undefined {
  if (holdsToolCall(cell)) return cellJson(cell);
  const text = replyText(cell);
  if (text) return text;
  const saysNoCalls = Array.isArray(cell) ? cell.length === 0 : Array.isArray(field(cell, CALL_LIST_KEYS));
  return saysNoCalls ? cellJson(cell) : text;
}
