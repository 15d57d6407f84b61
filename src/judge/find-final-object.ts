import { jsonrepair } from "jsonrepair";
import { isObject } from "../table/exact-json.ts";

type Fields = Record<string, unknown>;

/** The start of a JSON object, or a tag around a model's reasoning. */
const LANDMARK = /\{\s*(?:["'“]|explanation|score|choice)|<(\/?)(?:think|thinking|reasoning)>/gi;
const ESCAPE = /\\(?:["'\\/bfnrt]|u[\da-fA-F]{4})|(\\)/g;
const BARE_VALUE = /^(?:[+-]?\d+(?:\.\d+)?|A|B|TIE)$/;
/** A repair can take time with the square of the length, and a model that is stuck repeats itself at length. */
const LONGEST_REPAIRED = 30_000;

/**
 * The fields of the last JSON object in a reply that is meant as its verdict, or else what is wrong. Drafts, whether in
 * the reasoning or before it, never stand in for a last one that cannot be read.
 */
export function findFinalObject(reply: string, key: string): Fields | string {
  const whole = parseObject(reply);
  if (whole && key in whole) return whole;

  const isVerdict = new RegExp(`(?:explanation|${key})["'”]?\\s*:`, "i");
  let last: { start: number; end: number } | undefined;
  let afterReasoning = 0;
  let isReasoning = false;
  const landmarks = new RegExp(LANDMARK);
  for (let found = landmarks.exec(reply); found; found = landmarks.exec(reply)) {
    if (found[1] !== undefined) {
      isReasoning = found[1] === "";
      afterReasoning = landmarks.lastIndex;
      last = undefined;
    } else if (!isReasoning) {
      const [start, end] = [found.index, endOfObject(reply, found.index)];
      if (isVerdict.test(reply.slice(start, end))) last = { start, end };
      landmarks.lastIndex = end;
    }
  }
  if (isReasoning) return "the judge's reply ends inside its reasoning";
  if (!last) {
    const rest = reply.slice(afterReasoning).trim();
    return BARE_VALUE.test(rest) ? { [key]: rest } : `the judge's reply has no ${key}`;
  }

  const fields = repairObject(reply.slice(last.start, last.end));
  if (!fields) return "the judge's reply could not be read";
  const named = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name.toLowerCase(), value]));
  if (!(key in named)) return `the judge's reply has no ${key}`;
  // Some judges explain in prose, and leave only the grade to the object.
  return { explanation: reply.slice(afterReasoning, last.start).replace(/```(?:json)?\s*$/, ""), ...named };
}

/** Just past the brace that closes the one at `start`, or the text's end. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === "{") depth++;
    else if (!inString && character === "}" && --depth === 0) return at + 1;
  }
  return text.length;
}

function repairObject(text: string): Fields | undefined {
  // A repair would drop the backslash of `\sqrt`.
  const escaped = text.replace(ESCAPE, (sequence, stray) => (stray ? "\\\\" : sequence));
  try {
    return parseObject(escaped) ?? (text.length > LONGEST_REPAIRED ? undefined : parseObject(jsonrepair(escaped)));
  } catch {
    return undefined;
  }
}

function parseObject(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
