/** Part of a word. */
export const LETTER = 0;
/** Part of a word, and holds on to punctuation between it and another digit, as in `3.5`. */
export const DIGIT = 1;
/** Ends a word and is dropped. */
export const SEPARATOR = 2;
/** A token by itself. */
export const SINGLE = 3;
/** A separator that also ends a sentence. */
export const LINE_BREAK = 4;
/** A token by itself, except between digits. */
export const PUNCTUATION = 5;
/** A token by itself after a digit, otherwise part of a word. */
export const HYPHEN = 6;
/** Part of a word after a letter, otherwise a separator. */
export const ACCENT = 7;

/** A way to split text into words, given as the part that each character plays. One scanner runs them all. */
export interface WordTokenizer {
  /** Tokenizers with one name give the same tokens. */
  name: string;
  /** One of the kinds above. */
  kindOf(character: string): number;
  /** The character that stands for this one in tokens, such as its lower case. */
  fold?(character: string): string;
  /** Changes made to the whole text first. */
  rewrite?(text: string): string;
  /** Whether a text's two ends count as spaces. Otherwise they hold on to punctuation as a digit does. */
  padded?: boolean;
  stem?: boolean;
}

/** `char` makes a token of every character but whitespace. */
export type Tokenizer = WordTokenizer | { name: "char" };

/** Python's whitespace, which has U+001C to U+001F and U+0085 and lacks U+FEFF, unlike JavaScript's. */
export function isWhitespace(code: number): boolean {
  if (code < 0x80) return code === 0x20 || (code >= 0x09 && code <= 0x0d) || (code >= 0x1c && code <= 0x1f);
  return code === 0x85 || (code !== 0xfeff && /\s/.test(String.fromCodePoint(code)));
}
