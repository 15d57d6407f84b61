import {
  ARGUMENT_KEYS,
  CALL_KEYS,
  CALL_LIST_KEYS,
  CHOICE_KEYS,
  ENVELOPE_KEYS,
  NAME_KEYS,
} from "../../table/tool-call-keys.ts";
import { canonicalJson, DEEPEST, isObject, parseExactJson } from "./exact-json.ts";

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

type Fields = Record<string, unknown>;

/** The `type` of a block that is a call. */
const CALL_TYPES = new Set([
  "function",
  "function_call",
  "tool_use",
  "tool_call",
  "tool-call",
  "mcp_call",
  "custom_tool_call",
]);
const ROLES_WITHOUT_CALLS = new Set(["user", "system", "developer", "tool", "function"]);

/** Finds the tool calls in a cell, in any of the shapes that the model APIs use. */
export function parseToolCalls(cell: string): ParsedCell {
  if (!/^\s*(?:\{|\[\s*(?:[[\]{]|$))/.test(cell)) return { form: "other", calls: [] };
  try {
    const value = parseExactJson(cell.trim());
    const calls = findCalls(value, 0);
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

/** Undefined for a value that is no reply, message, block or call. */
function findCalls(value: unknown, depth: number): ToolCall[] | undefined {
  if (depth > DEEPEST) throw new RangeError("Nested too deeply");
  if (Array.isArray(value)) {
    return value.length === 0 ? [] : merge(value.map((element) => findCalls(element, depth + 1)));
  }
  if (!isObject(value)) return undefined;
  if (ROLES_WITHOUT_CALLS.has(value.role as string)) return [];

  // Some libraries repeat the listed calls among the content blocks, so a list that has any is the whole answer.
  const listed = readCallList(firstOf(value, CALL_LIST_KEYS));
  if (listed.length > 0) return listed;
  const wrapped = firstOf(value, CALL_KEYS);
  if (isObject(wrapped)) return [readCall(wrapped, {})];
  if (isCall(value)) return [readCall(value)];

  const choices = firstOf(value, CHOICE_KEYS);
  const inner = [Array.isArray(choices) ? choices[0] : undefined, ...ENVELOPE_KEYS.map((key) => value[key])];
  const isMessage = "role" in value || CALL_LIST_KEYS.some((key) => key in value);
  const isTextBlock = value.type === "text" && "text" in value;
  return merge(inner.map((part) => findCalls(part, depth + 1))) ?? (isMessage || isTextBlock ? [] : undefined);
}

function isCall(fields: Fields): boolean {
  if (CALL_TYPES.has(fields.type as string) || isObject(fields.function)) return true;
  // Blocks of other types, such as a tool's result or one that the provider runs itself, may have a name too.
  if ("type" in fields || "role" in fields || firstOf(fields, NAME_KEYS) === undefined) return false;
  return ARGUMENT_KEYS.some((key) => key in fields) || Object.keys(fields).length === 1;
}

function readCallList(field: unknown): ToolCall[] {
  const list = typeof field === "string" && field.trim() !== "" ? parseExactJson(field) : field;
  if (!list) return [];
  return (Array.isArray(list) ? list : [list]).map((call) => readCall(isObject(call) ? call : {}));
}

function readCall(outer: Fields, defaultArguments?: Fields): ToolCall {
  const fields = isObject(outer.function) ? outer.function : outer;
  const name = firstOf(fields, NAME_KEYS);
  if (typeof name !== "string" || name === "") return brokenCall("", "a call has no name");

  let given: unknown = firstOf(fields, ARGUMENT_KEYS) ?? defaultArguments;
  // A custom tool takes one free text.
  if (fields.type === "custom_tool_call") given = { input: given ?? "" };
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

function firstOf(fields: Fields, keys: string[]): unknown {
  for (const key of keys) if (fields[key] !== undefined && fields[key] !== null) return fields[key];
  return undefined;
}

function merge(found: (ToolCall[] | undefined)[]): ToolCall[] | undefined {
  return found.some(Boolean) ? found.flatMap((calls) => calls ?? []) : undefined;
}
