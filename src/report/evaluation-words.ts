import { countOf, grouped, inWords } from "../count.ts";
import type { Language } from "../verdict/wording.ts";

const en = {
  headers: {
    model: "Model",
    metric: "Metric",
    scale: "Scale",
    mean: "Mean",
    interval: "Interval",
    distance: "Distance from 0",
    corpus: "Corpus",
    scored: "Scored",
    skipped: "Skipped",
    failed: "Failed",
    gapToBaseline: "Gap to baseline",
    gapToLeader: "Gap to leader",
    baseline: "Baseline",
    against: "Against",
    modelWins: "Model wins",
    baselineWins: "Baseline wins",
    wins: "Wins",
    losses: "Losses",
    ties: "Ties",
    winRate: "Win rate",
    judged: "Judged",
    points: "Points",
    tag: "Tag",
    items: "Items",
    ahead: "Ahead",
    itsWinRate: "Its win rate",
  },
  /** Takes an English range or estimate. */
  range: (text: string): string => text,
  isBaseline: "baseline",
  overview: "The means, side by side:",
  allMeans: (models: number): string => `The means of all ${models} models; the JSON has their intervals and counts.`,
  means: "Means",
  leadersMeans: "The leaders' means",
  byTag: (what: string, shown: number, all: number): string =>
    `${what} by tag${shown < all ? `, for the ${shown} largest of ${countOf(all, "tag")}` : ""}. ` +
    "Exploratory: the more tags, the more leads look clear by chance.",
  intervals: "Intervals are 95%.",
  gaps: "A gap is measured on the items that both models have; * marks a clear lead or gap.",
  winRates: "A win rate counts a tie as half a win.",
  judgedBy: (judges: string[]): string => `Judged by ${inWords(judges)}.`,
  nothingJudged: (metric: string): string => `Nothing could be judged on ${metric}.`,
  asked: (metric: string, judge: string, question: string): string =>
    `${metric}, by ${judge}: ${question.replace(/(?<![.?!。？！])$/, ".")}`,
  judgedCount: (made: number, all: number): string => `${grouped(made)} of ${countOf(all, "comparison")} judged.`,
  orderConsistency: (share: string): string => `Order consistency ${share}%.`,
  points: "Points are the mean win rate against every rival; the JSON has each pair.",
  passed: "Passed",
  failed: "Failed",
  gates: (failed: number, all: number): string => {
    if (all === 1) return failed ? "The gate failed." : "The gate passed.";
    return failed ? `${failed} of ${all} gates failed.` : `All ${all} gates passed.`;
  },
  apart: "The judge and metrics, apart from the people",
  warning: "Warning",
  signatures: "Signatures",
  reasons: (shown: number, all: number): string =>
    `${shown < all ? `The ${shown} least confident of` : "The judge's reasons for"} ${countOf(all, "judgement")}`,
  item: (id: string): string => `Item ${id}`,
  pair: (a: string, b: string): string => `${a} (A) against ${b} (B)`,
  choices: { BASELINE: "A wins", CANDIDATE: "B wins", TIE: "a tie" },
  confidence: (share: string, samples: number): string => `confidence ${share} of ${countOf(samples, "sample")}`,
};

const ja: typeof en = {
  headers: {
    model: "モデル",
    metric: "指標",
    scale: "範囲",
    mean: "平均",
    interval: "区間",
    distance: "0からの距離",
    corpus: "コーパススコア",
    scored: "採点",
    skipped: "対象外",
    failed: "失敗",
    gapToBaseline: "ベースラインとの差",
    gapToLeader: "首位との差",
    baseline: "ベースライン",
    against: "相手",
    modelWins: "モデルの勝ち",
    baselineWins: "ベースラインの勝ち",
    wins: "勝ち",
    losses: "負け",
    ties: "引き分け",
    winRate: "勝率",
    judged: "判定数",
    points: "ポイント",
    tag: "タグ",
    items: "件数",
    ahead: "首位",
    itsWinRate: "その勝率",
  },
  range: (text) => text.replace(" to ", "〜").replace(" or more", "以上").replace(" or ", "か"),
  isBaseline: "ベースライン",
  overview: "平均スコアの一覧:",
  allMeans: (models) => `全${models}モデルの平均スコアです。区間と件数は JSON にあります。`,
  means: "平均スコア",
  leadersMeans: "首位の平均スコア",
  byTag: (what, shown, all) =>
    `${what}（タグ別${shown < all ? `、${grouped(all)}個のうち大きい${shown}個` : ""}）。` +
    "探索的な結果です。タグが多いと、偶然はっきりした差に見えるものが出てきます。",
  intervals: "区間は95%です。",
  gaps: "差は両方のモデルにあるお題で測ります。* ははっきりした差です。",
  winRates: "勝率は引き分けを0.5勝と数えます。",
  judgedBy: (judges) => `審査モデルは ${judges.join("、")} です。`,
  nothingJudged: (metric) => `${metric} では何も判定できませんでした。`,
  asked: (metric, judge, question) => `${metric}（審査モデル ${judge}）: ${question}`,
  judgedCount: (made, all) => `${grouped(all)}件中${grouped(made)}件の比較ができました。`,
  orderConsistency: (share) => `順を入れ替えても判定が同じだった割合は${share}%です。`,
  points: "ポイントは全相手に対する平均勝率です。組ごとの値は JSON にあります。",
  passed: "合格",
  failed: "不合格",
  gates: (failed, all) =>
    failed ? `合格条件${all}件のうち${failed}件が不合格です。` : "合格条件をすべて満たしました。",
  apart: "審査モデルと指標の結果（人の票とは別）",
  warning: "注意",
  signatures: "シグネチャ",
  reasons: (shown, all) => `判定${grouped(all)}件の${shown < all ? `うち確信度の低い${shown}件` : "理由"}`,
  item: (id) => `お題 ${id}`,
  pair: (a, b) => `${a}（A）対 ${b}（B）`,
  choices: { BASELINE: "Aの勝ち", CANDIDATE: "Bの勝ち", TIE: "引き分け" },
  confidence: (share, samples) => `確信度 ${share}（${samples}回）`,
};

export type EvaluationWords = typeof en & {
  language: Language;
  /** One of the evaluation's own sentences, which are kept in English. */
  sentence(english: string): string;
};

export function evaluationWords(language: Language, japanese: Record<string, string>): EvaluationWords {
  const translations = new Map(language === "ja" ? Object.entries(japanese) : []);
  return { ...{ en, ja }[language], language, sentence: (english) => translations.get(english) ?? english };
}
