import { en, ja } from "@faker-js/faker";
import { randomLcg } from "d3-random";

export const LANGUAGES = ["en", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The commonest words come first. */
const VOCABULARIES = {
  en: {
    glue: "the of and to a in is that it for was on with as be by at this not are but from or have it's 2 10 1998",
    words: [en.word!.noun!, en.word!.verb!, en.word!.adjective!, en.word!.adverb!, en.person!.last_name!.generic!],
    space: " ",
    marks: [",", ",", ".", ".", ".\n", "?", " —", ' "so"'],
    stop: ".",
  },
  ja: {
    glue: "の に は を た が で て と し です ます から こと する ない という ため について 2 10 1998年 AI",
    words: [ja.lorem!.word!, ja.person!.last_name!.generic!, Object.values(ja.food!).flat(), ja.location!.country!],
    space: "",
    marks: ["、", "、", "。", "。", "。\n", "？", "・", "「そう」"],
    stop: "。",
  },
};

export interface Prose {
  random(): number;
  /** From half to twice this many words, short texts being the commoner. */
  words(about: number): string[];
  /** With this share of the words dropped, replaced or followed by another. */
  reword(words: readonly string[], share: number): string[];
  text(words: readonly string[]): string;
}

/** Seeded text of real words, whose frequencies follow Zipf's law. No code was tuned on it. */
export function createProse(language: Language, seed: number): Prose {
  const { glue, words, space, marks, stop } = VOCABULARIES[language];
  const random = randomLcg(seed);
  const small = glue.split(" ");
  const large = (words.flat() as string[])
    .map((word) => ({ word, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ word }) => word);
  const byZipf = (list: readonly string[]): string => list[Math.floor(3 * (list.length / 3 + 1) ** random()) - 3]!;
  const word = (): string => byZipf(random() < 0.5 ? small : large) + (random() < 0.1 ? byZipf(marks) : "");
  return {
    random,
    words: (about) => Array.from({ length: Math.round(about * 2 ** (2 * random() - 1)) }, word),
    reword: (kept, share) =>
      kept.flatMap((one) => (random() >= share ? one : random() < 0.7 ? word() : random() < 0.5 ? [] : [one, word()])),
    text: (all) => all.join(space) + stop,
  };
}
