import { countOf, dollars, grouped } from "../../../count.ts";
import { language } from "../../shell/language.ts";

const en = {
  computedTitle: "Computed metrics",
  computedHint: "Free, and done on the server. Those that suit this table are ticked.",
  noReferences: "Free, and done on the server. With a column of references, you could also have BLEU, chrF and ROUGE.",
  judgeTitle: "The judge",
  judgeHint: (judge: string): string =>
    `The answers are sent to ${judge}, without the models’ names. A pairwise metric compares them as your raters do; the others score each on its own.`,
  noJudge: "This server has no judge. To have a model grade the answers, start it with",
  images: "Metrics and the judge read text, and these answers are images.",
  more: (metrics: number): string => `${grouped(metrics)} more`,
  criterion: "What the judge is asked",
  criterionHint: "Left empty, it gets the same question and guidelines as your raters.",
  untilVerdict: "Stop as soon as there is a verdict",
  untilVerdictHint: "Cheaper where the gap is wide, but some items go unjudged.",

  chooseSome: "Choose at least one metric.",
  estimating: "Working out the cost…",
  busy: "You can start another run when this one has ended.",
  free: "Free",
  allStored: "Free: the judge’s replies are stored already",
  cost: (cost: number): string => `About ${dollars(cost)}`,
  unpriced: (calls: number): string => `About ${countOf(Math.round(calls), "call")}, at an unknown price`,
  calls: (judgements: number, calls: number, most: number): string =>
    `${countOf(judgements, "judgement")} in about ${countOf(Math.round(calls), "call")}, ${grouped(most)} at most.`,
  stored: (judgements: number): string => `Stored already, and free: ${grouped(judgements)}.`,
  limit: (cost: number): string => `The run stops if it reaches ${dollars(cost)}.`,
  run: (metrics: number): string => (metrics > 0 ? `Run ${countOf(metrics, "metric")}` : "Run"),

  statuses: {
    running: "Scoring…",
    done: "Scored",
    cancelled: "The run was cancelled",
    capped: "The run stopped at its cost limit",
    interrupted: "The run stopped with the server",
    failed: "The run failed",
  },
  starting: "Starting…",
  progress: (done: number, total: number): string => `${grouped(done)} of ${grouped(total)}. You can leave this page.`,
  spent: (calls: number, cost: number | null): string =>
    `${countOf(calls, "call")}${cost === null ? "" : `, ${dollars(cost)}`}`,
  cancel: "Cancel the run",
  seeResults: "See the results",
  resumeHint:
    "The results are as they were. The judge’s replies so far are kept, so running it again pays only for the rest.",
};

const ja: typeof en = {
  computedTitle: "計算指標",
  computedHint: "サーバー上で計算するため無料です。この表に合う指標を選んであります。",
  noReferences: "サーバー上で計算するため無料です。正解の列があれば、BLEU、chrF、ROUGE も使えます。",
  judgeTitle: "審査モデル",
  judgeHint: (judge) =>
    `回答はモデル名を伏せて ${judge} に送られます。pairwise の指標は評価者と同じように回答を比べ、それ以外は回答ごとに採点します。`,
  noJudge: "このサーバーには審査モデルが設定されていません。モデルに採点させるには、次のように起動してください：",
  images: "指標と審査モデルはテキスト用のため、画像の回答には使えません。",
  more: (metrics) => `ほか${grouped(metrics)}件`,
  criterion: "審査モデルへの質問",
  criterionHint: "空欄なら、評価者と同じ質問と評価の基準を使います。",
  untilVerdict: "判定が出た時点で止める",
  untilVerdictHint: "差が大きいほど安く済みますが、採点されないお題が残ります。",

  chooseSome: "指標を1つ以上選んでください。",
  estimating: "費用を見積もっています…",
  busy: "実行中の採点が終わると、次を始められます。",
  free: "無料",
  allStored: "無料（審査モデルの応答は保存済みです）",
  cost: (cost) => `約 ${dollars(cost)}`,
  unpriced: (calls) => `呼び出し約${grouped(Math.round(calls))}回（料金は不明）`,
  calls: (judgements, calls, most) =>
    `審査${grouped(judgements)}件、呼び出しは約${grouped(Math.round(calls))}回（最大${grouped(most)}回）です。`,
  stored: (judgements) => `うち${grouped(judgements)}件は保存済みのため無料です。`,
  limit: (cost) => `${dollars(cost)} に達すると自動で止まります。`,
  run: (metrics) => (metrics > 0 ? `${metrics}件の指標で採点` : "採点"),

  statuses: {
    running: "採点中…",
    done: "採点が終わりました",
    cancelled: "採点を中止しました",
    capped: "費用の上限に達したため停止しました",
    interrupted: "サーバーの停止により中断しました",
    failed: "採点に失敗しました",
  },
  starting: "準備中…",
  progress: (done, total) => `${grouped(done)} / ${grouped(total)}。このページを離れても続きます。`,
  spent: (calls, cost) => `呼び出し${grouped(calls)}回${cost === null ? "" : `、${dollars(cost)}`}`,
  cancel: "中止する",
  seeResults: "結果を見る",
  resumeHint:
    "結果は元のままです。ここまでの審査モデルの応答は保存されているので、再実行しても費用は残りの分だけです。",
};

export const scoringWords = { en, ja }[language];
