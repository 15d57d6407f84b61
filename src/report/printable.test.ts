import { expect, it } from "vitest";
import { printable } from "./printable.ts";

it.each([
  ["\x1b[2Jgpt\x07", "\\x1b[2Jgpt\\x07"],
  ["\x9b1m\x7f", "\\x9b1m\\x7f"],
  ["one\r\ntwo\tthree\u2028", "one  two three "],
  ["a\u202eb", "a\\u202eb"],
  ["質問　👩‍🔬 é", "質問　👩‍🔬 é"],
])("shows %j as %j", (text, shown) => {
  expect(printable(text)).toBe(shown);
});
