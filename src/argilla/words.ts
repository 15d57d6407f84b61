import { DEFAULT_QUESTION } from "../ballot-text.ts";
import type { Language } from "../verdict/wording.ts";

/** What raters read in Argilla. */
export interface Words {
  history: string;
  context: string;
  prompt: string;
  answer: string;
  question: string;
  howToRank: string;
  unacceptable: string;
  note: string;
  /** Fills a place for which an item has no answer. Argilla makes raters rank it all the same. */
  noAnswer: string;
  /** The title of what only one answer was given. */
  ownPart(part: string, answer: string): string;
}

export const argillaWords: Record<Language, Words> = {
  en: {
    history: "Earlier turns",
    context: "Context",
    prompt: "Prompt",
    answer: "Answer",
    question: DEFAULT_QUESTION.en,
    howToRank: "Put the best first. Answers that are equally good may share a place.",
    unacceptable: "Is any answer unacceptable?",
    note: "Note",
    noAnswer: "(This item has no such answer. Rank it anywhere: it does not count.)",
    ownPart: (part, answer) => `${answer}: ${part.toLowerCase()}`,
  },
  ja: {
    history: "これまでの会話",
    context: "参考情報",
    prompt: "お題",
    answer: "回答",
    question: DEFAULT_QUESTION.ja,
    howToRank: "良い順に並べてください。同じくらいの回答は同じ順位にできます。",
    unacceptable: "許容できない回答はありますか？",
    note: "メモ",
    noAnswer: "（この回答はありません。集計されないので、どの順位に置いてもかまいません。）",
    ownPart: (part, answer) => `${answer}の${part}`,
  },
};
