/** The key of the object that stands for an integer too large for a JavaScript number. */
const LARGE_INTEGER = "\u0000integer";
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Deeper values are refused before they can exhaust the stack. */
export const DEEPEST = 200;

/** `JSON.parse`, except that long ids that differ only in their last digits are not rounded to the same number. */
export function parseExactJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!/\d{16}/.test(text)) return value;
  return JSON.parse(
    text.replace(STRING_OR_NUMBER, (token) => (isRounded(token) ? JSON.stringify({ [LARGE_INTEGER]: token }) : token)),
  );
}

/** JSON text that is the same for equal values, whatever their key order or spelling of numbers. */
export function canonicalJson(value: unknown, depth = 0): string {
  if (depth > DEEPEST) throw new RangeError("Nested too deeply");
  if (typeof value === "number") return String(value);
  if (Array.isArray(value)) return `[${value.map((element) => canonicalJson(element, depth + 1)).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  if (typeof value[LARGE_INTEGER] === "string") return value[LARGE_INTEGER];
  const members = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key], depth + 1)}`);
  return `{${members.join(",")}}`;
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isRounded(token: string): boolean {
  return /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token));
}
