import { UNSPACED_LETTER } from "./script-detector.ts";
import {
  DIGIT,
  HYPHEN,
  isWhitespace,
  LETTER,
  PUNCTUATION,
  SEPARATOR,
  SINGLE,
  type Tokenizer,
  type WordTokenizer,
} from "./tokenizer.ts";

/**
 * What sacreBLEU's `zh` splits by character. Its source means to list the ideographs above U+FFFF but, through a slip
 * in an escape, lists U+2001 to U+2A6D: general punctuation, arrows and other symbols. Published scores depend on that.
 */
const CHINESE =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/;

/** sacreBLEU's tokenizers, by its names for them, and Vertex AI's. */
export const BLEU_TOKENIZERS = {
  "13a": { name: "13a", kindOf: unlessWhitespace(westernKind), rewrite: undoMarkup, padded: true },
  intl: { name: "intl", kindOf: unlessWhitespace(internationalKind), rewrite: stripEnd },
  zh: {
    name: "zh",
    kindOf: unlessWhitespace((character) => (CHINESE.test(character) ? SINGLE : westernKind(character))),
    rewrite: (text: string): string => stripStart(stripEnd(text)),
  },
  char: { name: "char" },
  none: { name: "none", kindOf: unlessWhitespace(() => LETTER) },
  vertex: { name: "vertex", kindOf: unlessWhitespace(vertexKind), rewrite: stripEnd },
} satisfies Record<string, Tokenizer>;

function unlessWhitespace(kindOf: WordTokenizer["kindOf"]): WordTokenizer["kindOf"] {
  return (character: string): number => (isWhitespace(character.charCodeAt(0)) ? SEPARATOR : kindOf(character));
}

function westernKind(character: string): number {
  if (/[0-9]/.test(character)) return DIGIT;
  if (character === "." || character === ",") return PUNCTUATION;
  if (character === "-") return HYPHEN;
  return /[!"#$%&()*+/:;<=>?@[\\\]^_`{|}~]/.test(character) ? SINGLE : LETTER;
}

function internationalKind(character: string): number {
  if (/\p{N}/u.test(character)) return DIGIT;
  if (/\p{P}/u.test(character)) return PUNCTUATION;
  return /\p{S}/u.test(character) ? SINGLE : LETTER;
}

/** `intl` as sacreBLEU 1 had it, except that the scripts which it could not split go by character. */
function vertexKind(character: string): number {
  if (UNSPACED_LETTER.test(character)) return SINGLE;
  // Its digits were the decimal ones alone, and its list of punctuation lost the backslash to an escape.
  return /[\\\p{Nl}\p{No}]/u.test(character) ? LETTER : internationalKind(character);
}

/** The order matters: `&amp;lt;` becomes `<`, but `&amp;quot;` becomes `&quot;`. */
function undoMarkup(text: string): string {
  if (!(text.includes("&") || text.includes("<") || text.includes("\n"))) return text;
  return stripEnd(text)
    .replaceAll("<skipped>", "")
    .replaceAll("-\n", "")
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
}

function stripEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isWhitespace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}

function stripStart(text: string): string {
  let start = 0;
  while (start < text.length && isWhitespace(text.charCodeAt(start))) start++;
  return text.slice(start);
}
