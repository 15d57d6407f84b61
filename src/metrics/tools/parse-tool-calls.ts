import { canonicalJson, DEEPEST, isObject, parseExactJson } from "../../table/exact-json.ts";
import { type SavedCall, walkReply } from "../../table/walk-reply.ts";

export interface ToolCall {
  name: string;
  /** Each argument as canonical JSON. Absent if the call has no field for arguments, or is broken. */
  parameters?: Map<string, string>;
  /** The same for calls with equal names and arguments. */
  identity: string;
  /** What is wrong with the call. */
  fault?: string;
}

export interface ParsedCell {
  /** `calls`: a shape that can hold calls, even if it has none. `other`: prose, or JSON of another kind. */
  form: "calls" | "other" | "broken";
  calls: ToolCall[];
  /** What is wrong with the cell, or with its first broken call. */
  fault?: string;
}

/** Finds the tool calls in a cell, in any of the shapes that the model APIs use. */
export function parseToolCalls(cell: string): ParsedCell {
  if (!/^\s*(?:\{|\[\s*(?:[[\]{]|$))/.test(cell)) return { form: "other", calls: [] };
  try {
    const value = parseExactJson(cell.trim());
    const calls = walkReply(value)?.calls.map(readCall);
    // A request that failed did not choose to make no call.
    if (!calls?.length && isObject(value) && value.error) return { form: "broken", calls: [], fault: "an API's error" };
    if (!calls) return { form: "other", calls: [] };
    return { form: "calls", calls, fault: calls.find((call) => call.fault)?.fault };
  } catch (error) {
    if (error instanceof SyntaxError) return { form: "broken", calls: [], fault: "not valid JSON" };
    if (error instanceof RangeError) return { form: "broken", calls: [], fault: `nested more than ${DEEPEST} deep` };
    throw error;
  }
}

function readCall({ name, arguments: written }: SavedCall): ToolCall {
  if (typeof name !== "string" || name === "") return brokenCall("", "a call has no name");
  let given = written;
  if (given === undefined) return { name, identity: JSON.stringify(name) };
  try {
    if (typeof given === "string") given = given.trim() === "" ? {} : parseExactJson(given);
  } catch {
    return brokenCall(name, `the arguments of ${name} are not valid JSON`);
  }
  if (!isObject(given)) return brokenCall(name, `the arguments of ${name} are not an object`);

  const parameters = new Map<string, string>();
  let identity = JSON.stringify(name);
  for (const key of Object.keys(given).sort()) {
    const value = canonicalJson(given[key]);
    parameters.set(key, value);
    identity += `,${JSON.stringify(key)}:${value}`;
  }
  return { name, parameters, identity };
}

function brokenCall(name: string, fault: string): ToolCall {
  return { name, identity: "", fault };
}
