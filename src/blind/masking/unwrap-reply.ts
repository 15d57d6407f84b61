import { callText } from "../../metrics/tools/call-text.ts";
import { isObject } from "../../metrics/tools/exact-json.ts";
import { parseToolCalls } from "../../metrics/tools/parse-tool-calls.ts";
import { ENVELOPE_KEYS } from "../../table/tool-call-keys.ts";

/** What tells an API's reply or call from an answer that merely is JSON, such as a record or a tool's definition. */
const WIRE_FORMAT =
  /"(?:role"\s*:\s*"(?:assistant|model)|tool_calls|toolCalls|functionCall|function_call|tool_use|toolUse|tool_input|arguments|args)"/;
const NESTED_KEYS = [...ENVELOPE_KEYS, "text"];

/**
 * A cell that holds an API's reply names the model in its fields, and the maker by its very shape. This gives what the
 * model said and the calls that it made, in one form for every API. Any other text comes back as it is.
 */
export function unwrapReply(cell: string): string {
  const { form, calls } = parseToolCalls(cell);
  if (form !== "calls" || !WIRE_FORMAT.test(cell)) return cell;
  const said = findSaid(JSON.parse(cell.trim()), false);
  const made = calls.length === 0 ? [] : [["```", ...calls.map(callText), "```"].join("\n")];
  const shown = [...said, ...made].join("\n\n");
  return shown === "" && !/"role"/.test(cell) ? cell : shown;
}

function findSaid(value: unknown, byModel: boolean): string[] {
  if (typeof value === "string") return byModel && value.trim() !== "" ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((part) => findSaid(part, byModel));
  if (!isObject(value) || value.thought === true) return [];
  const choices = value.choices ?? value.candidates;
  if (Array.isArray(choices)) return findSaid(choices[0], byModel);
  const speaks =
    "role" in value
      ? value.role === "assistant" || value.role === "model"
      : byModel || "tool_calls" in value || value.type === "text";
  return NESTED_KEYS.flatMap((key) => findSaid(value[key], speaks));
}
