import type { ToolCall } from "./parse-tool-calls.ts";

/** A call on one line, the same from every API, such as `dim(pct: 30, room: "hall")`. */
export function callText({ name, parameters = new Map(), fault }: ToolCall): string {
  const shown = fault ? `<${fault}>` : [...parameters].map(([key, value]) => `${key}: ${value}`).join(", ");
  return `${name}(${shown})`.replaceAll("\n", "\\n");
}
