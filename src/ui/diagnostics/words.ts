import type { Language } from "../../verdict/wording.ts";
import { commonWords } from "../words.ts";

const en = {
  ...commonWords.en,
  trailTitle: "How the lead moved",
  trailHint: (leader: string, rival: string): string =>
    `The line is how often ${leader} was preferred to ${rival} as the votes came in, and the band its 95% interval. The lead is clear once the whole band is above 50%.`,
  trailEnd: (share: string, low: string, high: string): string => `It now stands at ${share}%, ${low} to ${high}%.`,

  tones: { good: "Fine:", caution: "Caution:", plain: "" },
  leaveOut: "Leave out",
  countAgain: "Count again",
  leaveOutHint:
    "Leave a rater out for how they rated, never for which model they chose. Their votes are kept, the summary names them, and the verdict is worked out afresh.",
  confusionTitle: "Who chose what",
  confusionHint: "Each person’s vote, set against the judge’s on the same two answers. They agree on the diagonal.",
  figures: { judge: "Judge and a person", people: "Two people", chance: "By chance" },
  figuresTitle: "How often they chose alike",

  sourcesTitle: "All the evidence, side by side",
  kinds: { people: "People", judge: "Judge", metric: "Metric" },
  moreModels: (count: number): string => `and ${count} more`,
};

const ja: typeof en = {
  ...commonWords.ja,
  trailTitle: "勝率の推移",
  trailHint: (leader, rival) =>
    `線は投票が進むにつれての ${leader} の ${rival} に対する勝率、帯はその95%区間です。帯全体が50%より上になれば、はっきり優勢といえます。`,
  trailEnd: (share, low, high) => `現在は${share}%（${low}〜${high}%）です。`,

  tones: { good: "問題なし:", caution: "注意:", plain: "" },
  leaveOut: "除外する",
  countAgain: "集計に戻す",
  leaveOutHint:
    "除外は評価のしかたを理由に行い、どのモデルを選んだかを理由にしないでください。票は残り、結果には除外したことが明記され、判定はやり直されます。",
  confusionTitle: "選択の内訳",
  confusionHint: "同じ2つの回答について、人の票と審査モデルの票を突き合わせた数です。対角線上が一致です。",
  figures: { judge: "審査モデルと人", people: "人どうし", chance: "偶然" },
  figuresTitle: "同じ選択をした割合",

  sourcesTitle: "評価方法ごとの結果",
  kinds: { people: "人", judge: "審査モデル", metric: "指標" },
  moreModels: (count) => `ほか${count}モデル`,
};

export const panelWords: Record<Language, typeof en> = { en, ja };
