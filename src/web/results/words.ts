import { language } from "../shell/language.ts";

const en = {
  pageTitle: (dataset: string): string => `${dataset} · Results · tastetest`,
  live: "Live",
  closed: "Closed",
  stale: (time: string): string => `Can’t reach the server. These figures are from ${time}; this page keeps trying.`,
  comparing: (models: string): string => `Comparing ${models}. This page fills in by itself as votes arrive.`,
  waitingForRaters: (expected: number): string =>
    `The test is waiting for raters who have not come: it expects ${expected}.`,
  acceptPanel: (raters: number): string => (raters === 1 ? "Go on with 1 rater" : `Go on with ${raters} raters`),
  ownerTitle: "Running the test",
  invite: "Invite link",
  inviteHint: "Anyone who has it can rate. It shows no model names and no results.",
  sharing:
    "This page’s address works only in this tab. To share the results, send the results link from your terminal.",
  close: "Close the test",
  closeHint: "Raters can vote until you close it. You can reopen it later.",
  reopen: "Reopen the test",
  reopenHint: "It takes no votes while it is closed.",
  changeFailed: "The change was not saved, as the server did not answer. Please try again.",
};

const ja: typeof en = {
  pageTitle: (dataset) => `${dataset} · 結果 · tastetest`,
  live: "自動更新中",
  closed: "締め切り済み",
  stale: (time) => `サーバーに接続できません。${time} 時点の結果を表示しています。再接続を試みています。`,
  comparing: (models) => `比較するモデル：${models}。投票が届くと、このページは自動で更新されます。`,
  waitingForRaters: (expected) => `評価者${expected}人の予定のため、まだ参加していない人の投票を待っています。`,
  acceptPanel: (raters) => `評価者${raters}人で進める`,
  ownerTitle: "テストの管理",
  invite: "招待リンク",
  inviteHint: "リンクを知っている人は誰でも評価できます。モデル名や結果は見えません。",
  sharing:
    "このページのアドレスはこのタブでのみ有効です。結果の共有には、ターミナルに表示された結果用リンクをお使いください。",
  close: "テストを締め切る",
  closeHint: "締め切るまで投票を受け付けます。あとから再開もできます。",
  reopen: "テストを再開する",
  reopenHint: "締め切っている間は投票できません。",
  changeFailed: "サーバーが応答せず、変更を保存できませんでした。もう一度お試しください。",
};

/** What the results page says around the summary, in the reader's language. */
export const words = { en, ja }[language];
