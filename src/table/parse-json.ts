import { badInput, type Cell, Literal } from "./grid.ts";
import { checkLimit, isPastLimit, limitError } from "./limits.ts";
import { quoted } from "./quoted.ts";

export interface ParsedJson {
  /** One for a JSON file, one a line for JSON Lines. */
  values: Cell[];
  lines: number[];
  /** Where each member starts of the values that are lists. */
  memberLines: number[];
}

const WORD = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|NaN|-?Infinity/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids exactly these in a string.
const NOT_PLAIN = /[\\\x00-\x1f]/;

/**
 * Reads any number of JSON values in a row. `JSON.parse` would round long ids, turn `1.0` into `1`, move keys that are
 * numbers to the front, drop one of two equal keys, and refuse the `NaN` that Python writes for a missing value.
 */
export function parseJson(text: string, name: string): ParsedJson {
  const parsed: ParsedJson = { values: [], lines: [], memberLines: [] };
  let at = 0;
  let line = 1;
  let valueCount = 0;

  function fail(cause: string): never {
    throw badInput(`${name}, line ${line}`, cause);
  }

  function expected(what: string): never {
    const found = at < text.length ? quoted(text.slice(at, at + 20)) : "the end of the file";
    return fail(`this is not valid JSON: expected ${what} but found ${found}. Mend the line, or remove it.`);
  }

  /** Skips white space and returns the next character. */
  function peek(): string | undefined {
    for (; ; at++) {
      const character = text[at];
      if (character === "\n") line++;
      else if (character !== " " && character !== "\r" && character !== "\t" && character !== "\ufeff")
        return character;
    }
  }

  function take(character: string): boolean {
    if (peek() !== character) return false;
    at++;
    return true;
  }

  function isEscaped(quote: number): boolean {
    let before = quote - 1;
    while (text[before] === "\\") before--;
    return (quote - before) % 2 === 0;
  }

  function readString(): string {
    const start = at;
    do at = text.indexOf('"', at + 1);
    while (at !== -1 && isEscaped(at));
    if (at === -1) fail("this is not valid JSON: a string is never closed. Check that the file is complete.");
    const body = text.slice(start + 1, at++);
    if (!NOT_PLAIN.test(body)) return body;
    try {
      return JSON.parse(text.slice(start, at));
    } catch {
      return fail(
        "this is not valid JSON: a string is unclosed or has a bad escape. Write \\n for a line break and \\\\ for a backslash.",
      );
    }
  }

  function readList(depth: number): Cell[] {
    const list: Cell[] = [];
    while (!take("]")) {
      if (depth === 1) parsed.memberLines.push(line);
      // One member may be a header.
      checkLimit("rows", list.push(readValue(depth)) - 1, name);
      if (!take(",") && peek() !== "]") expected('"," or "]"');
    }
    return list;
  }

  function readObject(depth: number): Map<string, Cell> {
    const object = new Map<string, Cell>();
    while (!take("}")) {
      if (peek() !== '"') expected("a key in double quotes");
      const key = readString();
      if (object.has(key)) fail(`the key ${quoted(key)} appears twice in one object. Rename or remove one.`);
      if (!take(":")) expected('":"');
      checkLimit("rows", object.set(key, readValue(depth)).size, name);
      if (!take(",") && peek() !== "}") expected('"," or "}"');
    }
    return object;
  }

  function readValue(depth: number): Cell {
    if (isPastLimit("nesting", depth)) throw limitError("nesting", `${name}, line ${line}`);
    checkLimit("cells", ++valueCount, name);
    if (peek() === '"') return readString();
    if (take("{")) return readObject(depth + 1);
    if (take("[")) return readList(depth + 1);
    WORD.lastIndex = at;
    const word = WORD.exec(text)?.[0] ?? expected("a value");
    at += word.length;
    return word === "null" || word === "NaN" ? null : new Literal(word);
  }

  while (peek() !== undefined) {
    checkLimit("rows", parsed.lines.push(line), name);
    parsed.values.push(readValue(0));
    take(",");
  }
  return parsed;
}
