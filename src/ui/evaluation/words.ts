import { countOf, grouped } from "../../count.ts";
import type { Language } from "../../verdict/wording.ts";

const en = {
  size: (items: number, models: number, metrics: number): string =>
    [countOf(items, "item"), countOf(models, "model"), countOf(metrics, "metric")].join(" · "),
  title: "Computed metrics",
  gatesTitle: "Gates",
  outcomes: { passed: "Passed", unmet: "Not met", too_few_items: "Too few items", incomplete: "Scores missing" },
  warningsTitle: "Warnings",
  notesTitle: "Worth knowing",

  overviewTitle: "Mean scores",
  overviewHelp: "Filled: clearly ahead of every rival. Outlined: ahead, but too close to call.",
  model: "Model",
  clear: "Clear lead",
  close: "Too close to call",
  lowerIsBetter: "Lower is better",
  showAll: (total: number): string => `Show all ${grouped(total)}`,
  showMore: (more: number): string => `Show ${grouped(more)} more`,
  showFewer: "Show fewer",
  shown: (shown: number, total: number): string => `The first ${grouped(shown)} of ${grouped(total)}.`,

  intervalsHelp: "A dot is a mean, and its bar is where the true value plausibly lies (95% interval).",
  gapsHelp:
    "Gaps compare two models on the same items, so they can be clear even where the means’ bars overlap: a gap is clear when its bar does not touch 0.",
  meansTitle: "Mean score",
  gapsTitle: (leader: string): string => `${leader} minus each rival`,
  baselineTitle: (baseline: string): string => `Each model minus the baseline, ${baseline}`,
  against: (rival: string): string => `vs ${rival}`,
  interval: (low: string, high: string): string => `${low} to ${high}`,
  noInterval: "no interval",
  notScored: "nothing scored",
  notCompared: "no shared items",
  distribution: "Distribution",
  bin: (range: string, answers: number): string => `${range}: ${countOf(answers, "answer")}`,
  scoring: (score: string): string => `Answers that scored ${score}`,
  corpus: "Corpus score",
  counts: { scored: "Scored", skipped: "Skipped", failed: "Failed" },
  signature: "Signature",

  tagsTitle: "By tag",
  exploratory: "Exploratory",
  tagsHelp: "With many tags, some lead will look clear by chance. Take these as hints of where to look.",
  metrics: "Metrics",
  metric: "Metric",
  tag: "Tag",
  items: "Items",
  leader: "Ahead",
};

const ja: typeof en = {
  size: (items, models, metrics) => `お題${grouped(items)}件 · ${models}モデル · ${metrics}指標`,
  title: "自動評価の指標",
  gatesTitle: "合格条件",
  outcomes: { passed: "合格", unmet: "不合格", too_few_items: "件数不足", incomplete: "スコア欠損" },
  warningsTitle: "注意",
  notesTitle: "補足",

  overviewTitle: "平均スコアの一覧",
  overviewHelp: "塗りつぶしは他のすべてのモデルにはっきり優勢、枠線は首位でも僅差であることを示します。",
  model: "モデル",
  clear: "はっきり優勢",
  close: "僅差",
  lowerIsBetter: "低いほど良い",
  showAll: (total) => `${grouped(total)}件すべて表示`,
  showMore: (more) => `さらに${grouped(more)}件表示`,
  showFewer: "折りたたむ",
  shown: (shown, total) => `${grouped(total)}件のうち最初の${grouped(shown)}件です。`,

  intervalsHelp: "点は平均、帯は本当の値がありそうな範囲（95%区間）です。",
  gapsHelp:
    "差は同じお題どうしで比べるため、平均の帯が重なっていてもはっきりすることがあります。差の帯が0にかからなければ、はっきりした差といえます。",
  meansTitle: "平均スコア",
  gapsTitle: (leader) => `${leader} と各モデルの差`,
  baselineTitle: (baseline) => `各モデルとベースライン ${baseline} の差`,
  against: (rival) => `対 ${rival}`,
  interval: (low, high) => `${low}〜${high}`,
  noInterval: "区間なし",
  notScored: "スコアなし",
  notCompared: "共通のお題なし",
  distribution: "分布",
  bin: (range, answers) => `${range}：${grouped(answers)}件`,
  scoring: (score) => `スコアが${score}の回答`,
  corpus: "コーパススコア",
  counts: { scored: "採点", skipped: "対象外", failed: "失敗" },
  signature: "シグネチャ",

  tagsTitle: "タグ別",
  exploratory: "探索的",
  tagsHelp: "タグが多いと、偶然はっきりした差に見えるものが出てきます。どこを調べるかの手がかりとしてお使いください。",
  metrics: "指標別",
  metric: "指標",
  tag: "タグ",
  items: "件数",
  leader: "首位",
};

export const evaluationWords: Record<Language, typeof en> = { en, ja };
