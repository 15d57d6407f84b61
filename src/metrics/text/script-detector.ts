import type { AutoTokenizer } from "../settings.ts";

const UNSPACED_SCRIPTS =
  "Han Hiragana Katakana Bopomofo Yi Thai Lao Khmer Myanmar Tibetan Tai_Le New_Tai_Lue Tai_Tham Tai_Viet Javanese Balinese";

/**
 * A letter or vowel sign of a script that puts no spaces between words. The few listed one by one, such as the long
 * vowel mark, are Japanese letters that Unicode gives to no single script.
 */
export const UNSPACED_LETTER = new RegExp(
  `(?=[\\p{L}\\p{M}\\p{Nl}])[${UNSPACED_SCRIPTS.replace(/(\w+) ?/g, "\\p{sc=$1}")}ーｰﾞﾟ〆]`,
  "u",
);

/** Rules out most text in spaced scripts at once. */
const MAYBE_UNSPACED = /[\u0e00-\u1bff\u2e80-\uffff]/;

// A bit each, so that they can be counted without branching.
const UNSEEN = 0;
const HAN = 1;
const OTHER_UNSPACED = 2;
const SPACED = 4;
const NO_LETTER = 8;

/** Tells from its references which BLEU tokenizer can split an item into something like words. */
export class ScriptDetector {
  /** By code unit. A surrogate stays unseen. */
  private readonly kinds = new Uint8Array(0x10000);

  tokenizerFor(references: readonly string[]): AutoTokenizer {
    if (!references.some((text) => MAYBE_UNSPACED.test(text))) return "13a";
    const { kinds } = this;
    let han = 0;
    let otherUnspaced = 0;
    let words = 0;
    for (const text of references) {
      let previous = NO_LETTER;
      for (let at = 0; at < text.length; at++) {
        const unit = text.charCodeAt(at);
        let kind = kinds[unit]!;
        if (kind === UNSEEN) {
          kind = kindOf(String.fromCodePoint(text.codePointAt(at)!));
          if (unit < 0xd800 || unit > 0xdfff) kinds[unit] = kind;
        }
        han += kind & HAN;
        otherUnspaced += (kind & OTHER_UNSPACED) >> 1;
        words += (kind & ~previous & SPACED) >> 2;
        previous = kind;
      }
    }
    const unspaced = han + otherUnspaced;
    // A word of Chinese or Japanese is about two characters long.
    if (unspaced <= 2 * words) return "13a";
    return otherUnspaced * 10 < unspaced ? "zh" : "char";
  }
}

function kindOf(character: string): number {
  if (UNSPACED_LETTER.test(character)) return /\p{sc=Han}/u.test(character) ? HAN : OTHER_UNSPACED;
  return /[\p{L}\p{M}]/u.test(character) ? SPACED : NO_LETTER;
}
