import { grouped } from "../count.ts";
import { estimateText } from "../verdict/scores/figure-text.ts";
import type { Interval } from "../verdict/scores/mean-interval.ts";
import type { Language } from "../verdict/wording.ts";

/** A sentence in each language of the pages. The terminal and JSON have the English. */
export type Bilingual = Record<Language, string>;

export function inEachLanguage(word: (language: Language) => string): Bilingual {
  return { en: word("en"), ja: word("ja") };
}

/** For what comes worded from elsewhere, such as a warning about the file. */
export function untranslated(text: string): Bilingual {
  return { en: text, ja: text };
}

/** Such as `0.360 (0.350 to 0.370)`. */
export function estimateIn(interval: Interval, text?: (value: number) => string): Bilingual {
  const en = estimateText(interval, text);
  return { en, ja: en.replace(/ \((.*) to (.*)\)/, "（$1〜$2）") };
}

/** The first three of `total`, and how many more there are. */
export function firstFew(parts: readonly string[], total: number = parts.length): Bilingual {
  const [first, more] = [parts.slice(0, 3), total - 3];
  return {
    en: first.join(", ") + (more > 0 ? ` and ${grouped(more)} more` : ""),
    ja: first.join("、") + (more > 0 ? ` ほか${grouped(more)}件` : ""),
  };
}
