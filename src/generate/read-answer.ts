import type { Reply } from "../providers/caller.ts";
import { afterReasoning } from "../table/after-reasoning.ts";
import { storable } from "../table/cell-reader.ts";

/** A reply as a cell. Tool calls become JSON that the metrics read, with the arguments exactly as written. */
export function readAnswer({ text, toolCalls }: Reply): string {
  const content = storable(afterReasoning(text)!);
  return toolCalls.length === 0 ? content : JSON.stringify({ content, tool_calls: toolCalls });
}
