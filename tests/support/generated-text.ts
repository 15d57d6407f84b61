import fc from "fast-check";
import type { ScorableItem } from "../../src/metrics/skip-reason.ts";

const WORDS = [
  "a",
  "b",
  "the",
  "The",
  "cat",
  "cats",
  "running",
  "runs",
  "it's",
  "1",
  "23",
  "4.5",
  "6,000",
  "7-8",
  "x-y",
];
const MARKUP = ["&amp;", "&quot;", "&lt;", "&gt;", "amp;", "lt;", "<skipped>", "-\n", "\r\n", "...", ". ", ", "];
const SYMBOLS = [..."      \n\n..,,--!\"#$%&'()*+/:;<=>?@[\\]^_`{|}~09"];
const SPACES = [..."\t\v\f\x00\x1c\x1f\x85\xa0\u1680\u2000\u2003\u200b\u2028\u202f\u3000\ufeff"];
const OTHER_SYMBOLS = [..."€©±½²…“”—→★⩭⩮。、！・「😀👍", "1️⃣", "ℹ️", "👩‍💻", "\ud83d"];
const OTHER_LETTERS = [..."éöÖßİıΣςяЯ\u212a\u0308猫犬が好カー한ไท่ب३३٣Ａ３𠮷𠀋𝐀𝟗龻龼", "हिन्दी", "\udc00"];

/** Pieces whose letters and digits are all ASCII. */
export const ASCII_PIECES = [...WORDS, ...WORDS, ...MARKUP, ...SYMBOLS, ...SPACES, ...OTHER_SYMBOLS];
/** Pieces that meet every rule of every tokenizer. */
export const ALL_PIECES = [...ASCII_PIECES, ...OTHER_LETTERS];

/** Items of three answers. Each draws on a few pieces only, so that its texts overlap and repeat themselves. */
export function generatedItems(pieces: string[], maxLength = 40): fc.Arbitrary<ScorableItem> {
  return fc.array(fc.constantFrom(...pieces), { minLength: 2, maxLength: 9 }).chain((few) => {
    const text = fc.array(fc.constantFrom(" ", ...few), { maxLength, size: "max" }).map((parts) => parts.join(""));
    const reference = text.map((drawn) => (drawn.trim() === "" ? `${drawn}a` : drawn));
    return fc.record({
      references: fc.array(reference, { minLength: 1, maxLength: 3 }),
      answers: fc.record({ a: text, b: text, c: text }),
    });
  });
}
