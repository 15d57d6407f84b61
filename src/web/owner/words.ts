import { countOf, grouped } from "../../count.ts";
import { language } from "../shell/language.ts";

const list = new Intl.ListFormat(language);

const en = {
  title: (page: string): string => `${page} · tastetest`,
  account: "Main",
  allTests: "All tests",
  signOut: "Sign out",
  stale: (time: string): string => `Can’t reach the server. These figures are from ${time}; this page keeps trying.`,
  noReply: "The server did not answer. Please try again.",
  tryAgain: "Try again",
  cancel: "Cancel",
  done: "Done",

  tests: "Tests",
  newTest: "New test",
  workspace: "Workspace",
  size: (items: number, models: number): string => `${countOf(items, "item")} · ${countOf(models, "model")}`,
  raters: (raters: number): string => countOf(raters, "rater"),
  open: "Open for rating",
  closed: "Closed",
  wins: (model: string): string => `${model} wins`,
  level: (models: string[]): string => `${list.format(models)} are level`,
  ahead: (model: string): string => `${model} is ahead`,
  deadHeat: "No model is ahead",

  thisTest: "This test",
  tabs: { results: "Results", items: "Items", scoring: "Scoring", raters: "Raters", settings: "Settings" },
  report: "Report",

  comparing: (models: string): string => `Comparing ${models}. This page fills in by itself as votes arrive.`,
  waitingForRaters: (expected: number): string =>
    `The test is waiting for raters who have not come: it expects ${expected}.`,
  closedShort: (expected: number): string => `The test was closed before all ${expected} expected raters had finished.`,
  acceptPanel: (raters: number): string => `Go on with ${countOf(raters, "rater")}`,
  canClose: "There is a verdict, so no more votes are needed.",
  closeTest: "Close the test",
  needsItems: "Every planned vote is in. More items could settle it.",
  addItems: "Add items",
  secondOpinion: "Do metrics and a judge agree with your raters?",
  secondOpinionHint: "Score the same answers, and this page sets the three side by side.",
  runScoring: "Run metrics or a judge",

  invite: "Invite link",
  inviteHint: "Anyone who has it can rate, with no account. It shows no model names and no results.",
  qrCode: "QR code of the invite link",
  thisMachineOnly: "This link opens only on the machine that runs tastetest. To let colleagues in, start it with",
  rateYourself: "Open the rating page",
};

const ja: typeof en = {
  title: (page) => `${page} · tastetest`,
  account: "メイン",
  allTests: "テスト一覧",
  signOut: "ログアウト",
  stale: (time) => `サーバーに接続できません。${time} 時点の内容を表示しています。再接続を試みています。`,
  noReply: "サーバーが応答しませんでした。もう一度お試しください。",
  tryAgain: "再試行",
  cancel: "キャンセル",
  done: "完了",

  tests: "テスト一覧",
  newTest: "新しいテスト",
  workspace: "ワークスペース",
  size: (items, models) => `お題${grouped(items)}件 · ${grouped(models)}モデル`,
  raters: (raters) => `評価者${grouped(raters)}人`,
  open: "投票受付中",
  closed: "締め切り済み",
  wins: (model) => `${model} の勝ち`,
  level: (models) => `${list.format(models)} は互角`,
  ahead: (model) => `${model} が先行`,
  deadHeat: "先行するモデルはありません",

  thisTest: "このテスト",
  tabs: { results: "結果", items: "お題", scoring: "自動採点", raters: "評価者", settings: "設定" },
  report: "レポート",

  comparing: (models) => `比較するモデル：${models}。投票が届くと、このページは自動で更新されます。`,
  waitingForRaters: (expected) => `評価者${expected}人の予定のため、まだ参加していない人の投票を待っています。`,
  closedShort: (expected) => `予定の${expected}人が評価を終える前に締め切られました。`,
  acceptPanel: (raters) => `評価者${raters}人で進める`,
  canClose: "判定が出たので、これ以上の投票は必要ありません。",
  closeTest: "テストを締め切る",
  needsItems: "予定の投票はすべて集まりました。お題を増やせば決着するかもしれません。",
  addItems: "お題を追加する",
  secondOpinion: "指標や審査モデルは、評価者と同じ結論になるでしょうか？",
  secondOpinionHint: "同じ回答を自動で採点すると、このページに3つの結果が並びます。",
  runScoring: "指標や審査モデルで採点する",

  invite: "招待リンク",
  inviteHint: "リンクを知っている人は、アカウントなしで評価できます。モデル名や結果は見えません。",
  qrCode: "招待リンクの QR コード",
  thisMachineOnly:
    "このリンクは tastetest を動かしているマシンでしか開けません。ほかの人を招くには、次のように起動してください：",
  rateYourself: "評価ページを開く",
};

/** What the owner's pages have in common, in the reader's language. */
export const words = { en, ja }[language];
