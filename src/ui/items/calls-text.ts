import { callText } from "../../metrics/tools/call-text.ts";
import { parseToolCalls } from "../../metrics/tools/parse-tool-calls.ts";

/** A cell's tool calls, one to a line, whatever API's shape holds them. Null unless it has calls and all are sound. */
export function callsText(cell: string): string | null {
  const { calls, fault } = parseToolCalls(cell);
  return fault || calls.length === 0 ? null : calls.map(callText).join("\n");
}

export function scoresToolCalls(metric: string): boolean {
  return /^(tool|trajectory)_/.test(metric);
}
