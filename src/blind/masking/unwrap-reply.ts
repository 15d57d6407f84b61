import { callText } from "../../metrics/tools/call-text.ts";
import { parseToolCalls } from "../../metrics/tools/parse-tool-calls.ts";
import { walkReply } from "../../table/walk-reply.ts";

/** What tells an API's reply or call from an answer that merely is JSON, such as a record or a tool's definition. */
const WIRE_FORMAT =
  /"(?:role"\s*:\s*"(?:assistant|model)|tool_calls|toolCalls|functionCall|function_call|tool_use|toolUse|tool_input|arguments|args)"/;

/**
 * A cell that holds an API's reply names the model in its fields, and the maker by its very shape. This gives what the
 * model said and the calls that it made, in one form for every API. Any other text comes back as it is.
 */
export function unwrapReply(cell: string): string {
  const { form, calls } = parseToolCalls(cell);
  if (form !== "calls" || !WIRE_FORMAT.test(cell)) return cell;
  const said = walkReply(JSON.parse(cell.trim()))!.said.filter((text) => text.trim() !== "");
  const made = calls.length === 0 ? [] : [["```", ...calls.map(callText), "```"].join("\n")];
  const shown = [...said, ...made].join("\n\n");
  return shown === "" && !/"role"/.test(cell) ? cell : shown;
}
