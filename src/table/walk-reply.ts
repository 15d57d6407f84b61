import { DEEPEST, isObject, parseExactJson } from "./exact-json.ts";
import {
  ARGUMENT_KEYS,
  CALL_KEYS,
  CALL_LIST_KEYS,
  CHOICE_KEYS,
  CONTENT_KEYS,
  ENVELOPE_KEYS,
  NAME_KEYS,
} from "./reply-keys.ts";

/** What the model said and did in a saved reply. */
export interface SavedReply {
  /** The text of each of its messages, without reasoning. */
  said: string[];
  calls: SavedCall[];
}

/** As it was written, and so perhaps broken. */
export interface SavedCall {
  name?: unknown;
  arguments?: unknown;
}

type Fields = Record<string, unknown>;

/** Other names for the two speakers: ShareGPT's, LangChain's and Gemini's. */
export const SPEAKERS: ReadonlyMap<string, string> = new Map([
  ["human", "user"],
  ["gpt", "assistant"],
  ["ai", "assistant"],
  ["model", "assistant"],
]);
const NOT_THE_MODEL = new Set(["user", "system", "developer", "tool", "function"]);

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
/** The `type` of a block whose text is no part of the answer. */
const ASIDE = /thinking|reasoning|[_-]result$/;
const MESSAGE_KEYS = [...new Set([...ENVELOPE_KEYS, ...CONTENT_KEYS])];

/**
 * Reads an API's whole reply, a conversation, a message, a list of calls or one call, in any of the shapes that the
 * model APIs use. Undefined for any other value. Throws a `RangeError` for one that is nested too deeply.
 */
export function walkReply(saved: unknown): SavedReply | undefined {
  const messages: string[][] = [];
  const calls: SavedCall[] = [];

  /** Whether the value has one of the shapes. `texts` gathers what is said, inside a message. */
  function visit(value: unknown, depth: number, texts: string[] | undefined, seeksCalls: boolean): boolean {
    if (depth > DEEPEST) throw new RangeError("Nested too deeply");
    if (typeof value === "string" && value !== "") texts?.push(value);
    if (Array.isArray(value)) return visitAll(value, depth, texts, seeksCalls) || value.length === 0;
    if (!isObject(value)) return false;
    const role = roleOf(value);
    if (NOT_THE_MODEL.has(role!)) return true;
    if (value.thought === true || (typeof value.type === "string" && ASIDE.test(value.type))) return false;
    if (typeof value.type === "string" && value.type.includes("image")) texts?.push("[image]");

    const own = callsOf(value);
    if (seeksCalls) for (const call of own) calls.push(call);
    const isMessage = role !== undefined || CALL_LIST_KEYS.some((key) => key in value);
    const speaks = isMessage || (value.type === "text" && "text" in value);
    if (own.length > 0 && !isMessage) return true;

    const opens = speaks && !texts && CONTENT_KEYS.some((key) => key in value);
    const inner = opens ? messages[messages.push([]) - 1] : texts;
    const choices = firstOf(value, CHOICE_KEYS);
    const parts = [
      Array.isArray(choices) && choices[0],
      ...(inner ? MESSAGE_KEYS : ENVELOPE_KEYS).map((key) => value[key]),
    ];
    // Some libraries repeat the listed calls among the content blocks.
    const found = visitAll(parts, depth, inner, seeksCalls && own.length === 0);
    // Structured output, saved as the object that it spells.
    if (opens && !found && inner!.length === 0 && isObject(value.content)) inner!.push(JSON.stringify(value.content));
    return found || speaks;
  }

  function visitAll(values: unknown[], depth: number, texts: string[] | undefined, seeksCalls: boolean): boolean {
    return values.filter((value) => visit(value, depth + 1, texts, seeksCalls)).length > 0;
  }

  // Blocks with no message around them are one message.
  const isBlocks = Array.isArray(saved) && saved.some((block) => isObject(block) && block.type === "text");
  if (!visit(saved, 0, isBlocks ? messages[messages.push([]) - 1] : undefined, true)) return undefined;
  return { said: messages.map((texts) => texts.join("\n")), calls };
}

/** ShareGPT has it in `from` and LangChain in `type`. Those may hold anything, so only their own names count. */
function roleOf({ role, from, type, content }: Fields): string | undefined {
  if (typeof role === "string") return SPEAKERS.get(role.toLowerCase()) ?? role.toLowerCase();
  // A classifier's answer may have such a `type` too, but no `content`.
  if ((type === "ai" || type === "human") && content !== undefined) return SPEAKERS.get(type);
  return from === "assistant" ? from : SPEAKERS.get(from as string);
}

/** The calls that these fields list, wrap or are. */
function callsOf(fields: Fields): SavedCall[] {
  const listed = listedCalls(firstOf(fields, CALL_LIST_KEYS));
  if (listed.length > 0) return listed;
  const wrapped = firstOf(fields, CALL_KEYS);
  if (isObject(wrapped)) return [toCall(wrapped, {})];
  return isCall(fields) ? [toCall(fields)] : [];
}

function listedCalls(field: unknown): SavedCall[] {
  let list = field;
  try {
    if (typeof field === "string") list = field.trim() && parseExactJson(field);
  } catch {
    return [{}];
  }
  return list ? [list].flat().map((call) => (isObject(call) ? toCall(call) : {})) : [];
}

function isCall(fields: Fields): boolean {
  if (CALL_TYPES.has(fields.type as string) || isObject(fields.function)) return true;
  // Blocks of other types, such as one that the provider runs itself, may have a name too.
  if ("type" in fields || "role" in fields || firstOf(fields, NAME_KEYS) === undefined) return false;
  return ARGUMENT_KEYS.some((key) => key in fields) || Object.keys(fields).length === 1;
}

function toCall(outer: Fields, defaultArguments?: Fields): SavedCall {
  const fields = isObject(outer.function) ? outer.function : outer;
  const given = firstOf(fields, ARGUMENT_KEYS) ?? defaultArguments;
  // A custom tool takes one free text.
  const isCustom = fields.type === "custom_tool_call";
  return { name: firstOf(fields, NAME_KEYS), arguments: isCustom ? { input: given ?? "" } : given };
}

function firstOf(fields: Fields, keys: readonly string[]): unknown {
  for (const key of keys) if (fields[key] !== undefined && fields[key] !== null) return fields[key];
  return undefined;
}
