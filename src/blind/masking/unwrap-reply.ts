import { callText } from "../../metrics/tools/call-text.ts";
import { parseToolCalls } from "../../metrics/tools/parse-tool-calls.ts";
import { isObject } from "../../table/exact-json.ts";
import {
  ARGUMENT_KEYS,
  CALL_KEYS,
  CALL_LIST_KEYS,
  CHOICE_KEYS,
  CONTENT_KEYS,
  ENVELOPE_KEYS,
  NAME_KEYS,
} from "../../table/reply-keys.ts";
import { walkReply } from "../../table/walk-reply.ts";

/** What tells an API's reply or call from an answer that merely is JSON, such as a record or a tool's definition. */
const WIRE_FORMAT =
  /"(?:role"\s*:\s*"(?:assistant|model)|tool_calls|toolCalls|functionCall|function_call|tool_use|toolUse|tool_input|arguments|args)"/;
const HOLDERS = new Set([...ENVELOPE_KEYS, ...CONTENT_KEYS, ...CHOICE_KEYS, ...CALL_LIST_KEYS, ...CALL_KEYS]);
const PARTS_OF_CALL = new Set([...NAME_KEYS, ...ARGUMENT_KEYS]);
const MARK_OF_CALL = /^(?:type|function|id)$|(?:call|use)_?id$/i;

/**
 * A cell that holds an API's reply names the model in its fields, and the maker by its very shape. This gives what the
 * model said and the calls that it made, in one form for every API. Any other text comes back as it is.
 */
export function unwrapReply(cell: string): string {
  const { form, calls } = parseToolCalls(cell);
  if (form !== "calls" || !WIRE_FORMAT.test(cell)) return cell;
  const saved: unknown = JSON.parse(cell.trim());
  if ([saved].flat().every(isRecord)) return cell;
  const said = walkReply(saved)!.said.filter((text) => text.trim() !== "");
  const made = calls.length === 0 ? [] : [["```", ...calls.map(callText), "```"].join("\n")];
  const shown = [...said, ...made].join("\n\n");
  return shown === "" && !/"role"/.test(cell) ? cell : shown;
}

/** A person may have a `role` and a command `args`. With no message in it, such an answer would lose its other fields. */
function isRecord(value: unknown): boolean {
  if (!isObject(value)) return false;
  const keys = Object.keys(value);
  if (keys.some((key) => HOLDERS.has(key))) return false;
  if ("role" in value) return true;
  return !keys.some((key) => MARK_OF_CALL.test(key)) && keys.some((key) => !PARTS_OF_CALL.has(key));
}
