import { countOf, grouped } from "../../../count.ts";
import { itemWords } from "../../../ui/items/words.ts";
import { language } from "../../shell/language.ts";

const en = {
  ...itemWords.en,
  searchHint: "Prompts, answers and notes",
  show: "Show",
  all: "All",
  flags: {
    ratersDisagree: "Raters disagree",
    judgeDisagrees: "Judge disagrees with people",
    lowConfidence: "Low confidence",
    unacceptable: "Unacceptable",
    notes: "Has a note",
  },
  hidden: "The models’ names are hidden while rating is open, and each item’s answers are shuffled.",
  shown: "The names are on show. If you rate too, you will no longer be blind to these items.",
  reveal: "Reveal the names",
  hide: "Hide the names",

  answer: (number: number): string => `Answer ${number}`,
  skipped: "Skipped",
  moreVotes: (votes: number): string => `and ${countOf(votes, "more vote")}`,
  moreJudgements: (judgements: number): string => `and ${grouped(judgements)} more by the judge`,
  explainedOnReveal: "The judge’s explanations of its comparisons show with the names, as they would give them away.",
  judge: "Judge",
  letters: (a: string, b: string): string => `A is ${a}, B is ${b}.`,
};

const ja: typeof en = {
  ...itemWords.ja,
  searchHint: "お題、回答、メモ",
  show: "絞り込み",
  all: "すべて",
  flags: {
    ratersDisagree: "評価者で意見が割れた",
    judgeDisagrees: "審査モデルと人が不一致",
    lowConfidence: "確信度が低い",
    unacceptable: "不可あり",
    notes: "メモあり",
  },
  hidden: "投票の受付中は、モデル名を伏せ、回答の順序をお題ごとに入れ替えています。",
  shown: "モデル名を表示しています。ご自身も評価する場合、これらのお題はブラインドではなくなります。",
  reveal: "モデル名を表示",
  hide: "モデル名を伏せる",

  answer: (number) => `回答 ${number}`,
  skipped: "スキップ",
  moreVotes: (votes) => `ほか${grouped(votes)}票`,
  moreJudgements: (judgements) => `ほか審査モデルの比較${grouped(judgements)}件`,
  explainedOnReveal: "審査モデルによる比較の説明は、モデルがわかってしまうため、モデル名と一緒に表示されます。",
  judge: "審査モデル",
  letters: (a, b) => `A は ${a}、B は ${b}。`,
};

export const reviewWords = { en, ja }[language];
