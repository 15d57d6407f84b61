import { countOf, grouped } from "../../count.ts";
import type { Language } from "../../verdict/wording.ts";
import { commonWords } from "../words.ts";

const en = {
  ...commonWords.en,
  size: (items: number, models: number, metrics: number): string =>
    [countOf(items, "item"), countOf(models, "model"), countOf(metrics, "metric")].join(" · "),
  title: "Computed metrics",
  judgedTitle: "Metrics and the judge",
  judgeSays: "The judge: ",
  gatesTitle: "Gates",
  gateOutcomes: { passed: "Passed", unmet: "Not met", too_few_items: "Too few items", incomplete: "Scores missing" },
  warningsTitle: "Warnings",

  overviewTitle: "Mean scores",
  overviewHint: "Filled: clearly ahead of every rival. Outlined: ahead, but too close to call.",
  lowerIsBetter: "Lower is better",

  intervalsHint: "A dot is a mean, and its bar is where the true value plausibly lies (95% interval).",
  gapsHint:
    "Gaps compare two models on the same items, so they can be clear even where the means’ bars overlap: a gap is clear when its bar does not touch 0.",
  meansTitle: "Mean score",
  gapsTitle: (leader: string): string => `${leader} minus each rival`,
  baselineTitle: (baseline: string): string => `Each model minus the baseline, ${baseline}`,
  noInterval: "no interval",
  notScored: "nothing scored",
  distribution: "Distribution",
  bin: (range: string, answers: number): string => `${range}: ${countOf(answers, "answer")}`,
  scoring: (score: string): string => `Answers that scored ${score}`,
  corpus: "Corpus score",
  counts: { scored: "Scored", skipped: "Skipped", failed: "Failed" },
  allScored: "No answer was skipped, and none failed.",
  signature: "Signature",
  zeroIsBest: "0 is best",
  distance: (mean: string): string => `${mean} from 0`,
  distancesTitle: "Mean distance from 0, which the models are compared by",

  judgedBy: (judge: string): string => `Judged by ${judge}.`,
  judgedCount: (made: number, all: number): string => `${grouped(made)} of ${countOf(all, "comparison")} made.`,
  orderConsistency: (share: string): string => `With the answers swapped, it chose alike ${share}% of the time.`,
  winRatesHint: "A win rate counts a tie as half a win, and is clear when its bar does not touch 50%.",
  leaderWinRates: (leader: string): string => `Win rate of ${leader} against each rival`,
  baselineWinRates: (baseline: string): string => `Win rate against the baseline, ${baseline}`,
  pair: "Pair",
  baselineWins: "Baseline wins",
  itemCount: (items: number): string => countOf(items, "item"),
  judgements: "Judgements",
  tagWinRatesHint: "Each model’s mean win rate against the rivals that it met.",

  tagsTitle: "By tag",
  exploratory: "Exploratory",
  tagsHint: "With many tags, some lead will look clear by chance. Take these as hints of where to look.",
  metrics: "Metrics",
  items: "Items",
  leader: "Ahead",
};

const ja: typeof en = {
  ...commonWords.ja,
  size: (items, models, metrics) => `お題${grouped(items)}件 · ${models}モデル · ${metrics}指標`,
  title: "計算指標",
  judgedTitle: "指標と審査モデル",
  judgeSays: "審査モデルの判定：",
  gatesTitle: "合格条件",
  gateOutcomes: { passed: "合格", unmet: "不合格", too_few_items: "件数不足", incomplete: "スコア欠損" },
  warningsTitle: "注意",

  overviewTitle: "平均スコアの一覧",
  overviewHint: "塗りつぶしは他のすべてのモデルにはっきり優勢、枠線は首位でも僅差であることを示します。",
  lowerIsBetter: "低いほど良い",

  intervalsHint: "点は平均、帯は本当の値がありそうな範囲（95%区間）です。",
  gapsHint:
    "差は同じお題どうしで比べるため、平均の帯が重なっていてもはっきりすることがあります。差の帯が0にかからなければ、はっきりした差といえます。",
  meansTitle: "平均スコア",
  gapsTitle: (leader) => `${leader} と各モデルの差`,
  baselineTitle: (baseline) => `各モデルとベースライン ${baseline} の差`,
  noInterval: "区間なし",
  notScored: "スコアなし",
  distribution: "分布",
  bin: (range, answers) => `${range}：${grouped(answers)}件`,
  scoring: (score) => `スコアが${score}の回答`,
  corpus: "コーパススコア",
  counts: { scored: "採点", skipped: "対象外", failed: "失敗" },
  allScored: "対象外や失敗の回答はありません。",
  signature: "シグネチャ",
  zeroIsBest: "0が最良",
  distance: (mean) => `0からの距離 ${mean}`,
  distancesTitle: "0からの距離の平均（モデルの比較に使う値）",

  judgedBy: (judge) => `審査モデルは ${judge} です。`,
  judgedCount: (made, all) => `${grouped(all)}件中${grouped(made)}件の比較ができました。`,
  orderConsistency: (share) => `回答の順を入れ替えても選択が同じだった割合は${share}%です。`,
  winRatesHint: "勝率は引き分けを0.5勝と数えます。帯が50%にかからなければ、はっきりした差といえます。",
  leaderWinRates: (leader) => `各モデルに対する ${leader} の勝率`,
  baselineWinRates: (baseline) => `ベースライン ${baseline} に対する勝率`,
  pair: "組み合わせ",
  baselineWins: "ベースラインの勝ち",
  itemCount: (items) => `${grouped(items)}件`,
  judgements: "審査数",
  tagWinRatesHint: "対戦した相手に対する、各モデルの平均勝率です。",

  tagsTitle: "タグ別",
  exploratory: "探索的",
  tagsHint: "タグが多いと、偶然はっきりした差に見えるものが出てきます。どこを調べるかの手がかりとしてお使いください。",
  metrics: "指標別",
  items: "件数",
  leader: "首位",
};

export const evaluationWords: Record<Language, typeof en> = { en, ja };
