import { DEFAULT_QUESTION } from "../ballot-text.ts";
import { countOf, grouped } from "../count.ts";
import type { Language } from "../verdict/wording.ts";

const en = {
  title: "Blind test",
  defaultQuestion: DEFAULT_QUESTION.en,
  invitation: (share: number): string =>
    `Compare answers without knowing which model wrote them. Your part is about ${countOf(share, "item")}, and you can stop and come back at any time.`,
  start: "Start rating",
  needsBot: "Rating in Slack is off: the server has no SLACK_BOT_TOKEN.",
  noTestHere: "This channel has no such test. Use the command in the channel that has the invitation.",
  waiting: "One moment…",

  progress: (voted: number, share: number): string => `${grouped(voted)} of ${grouped(share)} voted.`,
  enough: "You can stop here, or go on: further votes still count.",
  guidelines: "Guidelines",
  history: "Earlier turns",
  context: "Context",
  prompt: "Prompt",
  answer: (letter: string): string => `Answer ${letter}`,
  empty: "This answer is empty.",
  masked: (mask: string): string => `${mask} hides a name that could give the model away.`,
  vote: "Your vote",
  better: (letter: string): string => `${letter} is better`,
  onlyAcceptable: (letter: string, other: string): string => `${letter} is better, and ${other} is unacceptable`,
  tie: "Tie",
  bothBad: "Both are unacceptable",
  placeOf: (letter: string): string => `Place of ${letter}`,
  place: (place: number): string => ["1st (best)", "2nd", "3rd", "4th", "5th"][place - 1]!,
  tieHint: "Give answers the same place to tie them.",
  unacceptable: "Unacceptable",
  note: "Note",
  send: "Vote",
  skip: "Skip",
  close: "Close",

  onTheWeb:
    "Slack cannot show this item in full, so please rate it in your browser. The link is yours alone: whoever has it votes as you.",
  onlyLocal: "The link works only on the computer that runs the test. If that is not yours, skip the item.",
  openLink: "Open in the browser",
  carryOn: "Carry on here",
  withdrawn: "That item was changed, so your vote on it does not count. Here is the next.",
  done: "That’s all of them. Thank you!",
  closed: "This test is closed, and takes no more votes.",
  gone: "This test is no longer open to you in Slack.",
  failed: "That did not go through. Close this and start again: you will be where you left off.",
};

const ja: typeof en = {
  title: "ブラインドテスト",
  defaultQuestion: DEFAULT_QUESTION.ja,
  invitation: (share) =>
    `モデル名を伏せた回答を読み比べてください。目安は${grouped(share)}問です。途中でやめても、続きから再開できます。`,
  start: "評価をはじめる",
  needsBot: "サーバーに SLACK_BOT_TOKEN がないため、Slack では評価できません。",
  noTestHere: "このチャンネルに該当するテストはありません。案内が投稿されたチャンネルで実行してください。",
  waiting: "少々お待ちください…",

  progress: (voted, share) => `${grouped(share)}問中${grouped(voted)}問に投票済み。`,
  enough: "ここで終えても、続けてもかまいません。",
  guidelines: "評価の基準",
  history: "これまでの会話",
  context: "参考情報",
  prompt: "お題",
  answer: (letter) => `回答 ${letter}`,
  empty: "この回答は空です。",
  masked: (mask) => `${mask} はモデルが分かる名前の伏せ字です。`,
  vote: "投票",
  better: (letter) => `${letter} が良い`,
  onlyAcceptable: (letter, other) => `${letter} が良い（${other} は不可）`,
  tie: "引き分け",
  bothBad: "両方不可",
  placeOf: (letter) => `${letter} の順位`,
  place: (place) => `${place}位`,
  tieHint: "同じ順位を付けると引き分けになります。",
  unacceptable: "不可",
  note: "メモ",
  send: "投票する",
  skip: "スキップ",
  close: "閉じる",

  onTheWeb:
    "このお題は Slack では全体を表示できないため、ブラウザで評価してください。リンクはあなた専用です。ほかの人には渡さないでください。",
  onlyLocal: "このリンクは、テストを実行しているコンピューターでしか開けません。開けない場合はスキップしてください。",
  openLink: "ブラウザで開く",
  carryOn: "ここで続ける",
  withdrawn: "先ほどのお題は内容が変更されたため、投票は集計されません。次のお題です。",
  done: "これで全部です。ありがとうございました！",
  closed: "このテストは締め切られたため、投票は受け付けていません。",
  gone: "このテストは Slack では評価できなくなりました。",
  failed: "処理できませんでした。閉じてからもう一度はじめると、続きから再開できます。",
};

export const ratingWords: Record<Language, typeof en> = { en, ja };
