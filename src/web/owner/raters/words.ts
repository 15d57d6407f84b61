import { countOf, grouped } from "../../../count.ts";
import { language } from "../../shell/language.ts";

const en = {
  inviteTitle: "Invite raters",
  closedHint: "The test is closed, so nobody can join or vote. You can reopen it under Settings.",
  noInvite: "The invite has been revoked, so nobody new can join.",
  inviteEnds: "Nobody can join by the old link any more. Those who have joined carry on.",
  newLink: "Make a new link",
  anotherLink: "Make another link",
  replace: "Replace",
  replaceQuestion: "Replace this link?",
  revoke: "Revoke",
  revokeQuestion: "Revoke this link?",

  ratersTitle: (count: string): string => `Raters (${count})`,
  noRaters: "Nobody has joined yet. Raters appear here as they open the invite.",
  ratersHint:
    "Leaving a rater out takes their votes out of the results, which then say so. The votes are kept, and you can count them again.",
  activity: (votes: number, skips: number): string =>
    countOf(votes, "vote") + (skips > 0 ? ` · ${grouped(skips)} skipped` : ""),
  revoked: "Link revoked",
  link: "Link",
  personalLink: "Personal link",
  personalHint: "Whoever opens it rates under this name, on any device.",
  raterRevoked: "This rater’s link no longer works. Their votes are kept.",
  addLabel: "Give someone a personal link",
  name: "Their name",
  add: "Add",

  viewersTitle: "Share the results",
  viewersHint:
    "A results link shows the live results, with the models’ and raters’ names. It shows no answers and changes nothing.",
  viewerLink: (number: number, total: number): string => (total > 1 ? `Results link ${number}` : "Results link"),
  viewerEnds: "Whoever has it will no longer see the results.",
};

const ja: typeof en = {
  inviteTitle: "評価者を招待する",
  closedHint: "テストは締め切り済みのため、参加も投票もできません。「設定」から再開できます。",
  noInvite: "招待リンクは無効になっているため、新しく参加することはできません。",
  inviteEnds: "古いリンクからは参加できなくなります。参加済みの人はそのまま続けられます。",
  newLink: "新しいリンクを作る",
  anotherLink: "リンクを追加する",
  replace: "作り直す",
  replaceQuestion: "このリンクを作り直しますか？",
  revoke: "無効にする",
  revokeQuestion: "このリンクを無効にしますか？",

  ratersTitle: (count) => `評価者（${count}人）`,
  noRaters: "まだ誰も参加していません。招待リンクから参加した人がここに表示されます。",
  ratersHint:
    "除外した評価者の投票は結果に含まれず、結果にもその旨が表示されます。投票は残るので、いつでも元に戻せます。",
  activity: (votes, skips) => `${grouped(votes)}票${skips > 0 ? ` · スキップ${grouped(skips)}件` : ""}`,
  revoked: "リンク無効",
  link: "リンク",
  personalLink: "個人用リンク",
  personalHint: "このリンクを開くと、どの端末からでもこの名前で評価できます。",
  raterRevoked: "この評価者のリンクは無効です。これまでの投票は残っています。",
  addLabel: "個人用リンクを発行する",
  name: "名前",
  add: "追加",

  viewersTitle: "結果を共有する",
  viewersHint: "結果用リンクでは、モデル名や評価者名を含む最新の結果を見られます。回答の閲覧や設定の変更はできません。",
  viewerLink: (number, total) => (total > 1 ? `結果用リンク ${number}` : "結果用リンク"),
  viewerEnds: "このリンクでは結果を見られなくなります。",
};

export const raterWords = { en, ja }[language];
