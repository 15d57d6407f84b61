import { UNSPACED_LETTER } from "./script-detector.ts";
import { ACCENT, DIGIT, isWhitespace, LETTER, LINE_BREAK, SEPARATOR, SINGLE, type WordTokenizer } from "./tokenizer.ts";

/** Characters that Unicode counts as letters or marks but that only make emoji, such as `ℹ` and the keycap. */
const EMOJI_PART = /[\p{Extended_Pictographic}\p{Variation_Selector}\p{Me}]/u;

/** Outside these ranges (ASCII and Latin, common punctuation, kana and ideographs) text may not be in composed form. */
const MAYBE_DECOMPOSED = /[\u0300-\u1fff\u20d0-\u2fff\u302a-\u302f\u3099\u309a\ua000-\ufeff]/;

/** The zero-width non-joiner and joiner shape the words of Persian and Indic scripts without ending them. */
const JOINER_IN_WORD = /(?<=[\u0600-\u0dff])[\u200c\u200d]/g;

/** Of a script other than Latin, or one of the wide digits and letters that Chinese and Japanese text has. */
const NON_LATIN = /[^\p{scx=Latin}\p{scx=Common}\p{scx=Inherited}]|[０-９Ａ-Ｚａ-ｚ]/u;
const NON_LATIN_RUN = new RegExp(`(?:(?:${NON_LATIN.source})[\\p{M}\\u200c\\u200d]*){1,1000}`, "gu");

export const ROUGE_TOKENIZERS = {
  /** Words of every script, and single characters of the unspaced ones. */
  unicode: { name: "unicode", kindOf: withLineBreaks(unicodeKind), fold: lowerCase, rewrite: compose },
  /** rouge-score's. */
  ascii: { name: "ascii", kindOf: withLineBreaks(asciiKind), fold: lowerCase, rewrite: splitDottedI },
  /** Vertex AI's, which is `ascii` with a sentence ending at a lone full stop. The scripts that it drops are kept. */
  vertex: {
    name: "vertex-words",
    kindOf: withLineBreaks((character) => (NON_LATIN.test(character) ? unicodeKind(character) : asciiKind(character))),
    fold: lowerCase,
    rewrite: (text: string): string => composeNonLatin(splitDottedI(text)).replaceAll(" . ", " .\n"),
  },
  letters: {
    name: "letters",
    kindOf: withLineBreaks((character) => (unicodeKind(character) === SEPARATOR ? SEPARATOR : SINGLE)),
    fold: lowerCase,
    rewrite: compose,
  },
  /** For text that another tool has split already. */
  spaces: {
    name: "spaces",
    kindOf: withLineBreaks((character) => (isWhitespace(character.charCodeAt(0)) ? SEPARATOR : LETTER)),
    fold: lowerCase,
    rewrite: compose,
  },
} satisfies Record<string, WordTokenizer>;

/** Puts each sentence of prose on a line of its own. A full stop before a small letter is taken for an abbreviation. */
export function breakSentences(text: string): string {
  return text.replace(/[.!?؟।]["'”’)\]]{0,3}[ \t]+(?![ \t\p{Ll}])|[。！？][」』）]{0,3}/gu, "$&\n");
}

function withLineBreaks(kindOf: WordTokenizer["kindOf"]): WordTokenizer["kindOf"] {
  return (character: string): number => (character === "\n" ? LINE_BREAK : kindOf(character));
}

/** Lower-casing turns the Kelvin sign into `k`. */
function asciiKind(character: string): number {
  return /[a-z0-9]/.test(character.toLowerCase()) ? LETTER : SEPARATOR;
}

/** Lower-casing turns `İ` into an `i` and a dot that ends the word. */
function splitDottedI(text: string): string {
  return text.includes("İ") ? text.replaceAll("İ", "i ") : text;
}

function unicodeKind(character: string): number {
  if (character < "\x80") return /[a-z]/i.test(character) ? LETTER : /\d/.test(character) ? DIGIT : SEPARATOR;
  if (EMOJI_PART.test(character)) return SEPARATOR;
  if (UNSPACED_LETTER.test(character)) return SINGLE;
  if (/\p{L}/u.test(character)) return LETTER;
  if (/\p{Nd}/u.test(character)) return DIGIT;
  return /\p{M}/u.test(character) ? ACCENT : SEPARATOR;
}

/** Greek has two small sigmas for one capital. */
function lowerCase(character: string): string {
  return character === "ς" ? "σ" : character.toLowerCase();
}

/** An `ö` typed as `o` and a diaeresis is the same letter. */
function compose(text: string): string {
  return MAYBE_DECOMPOSED.test(text) ? text.replace(JOINER_IN_WORD, "").normalize("NFC") : text;
}

function composeNonLatin(text: string): string {
  return MAYBE_DECOMPOSED.test(text) ? text.replace(NON_LATIN_RUN, compose) : text;
}
