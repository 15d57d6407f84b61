import { countOf, grouped } from "../../../count.ts";
import { language } from "../../shell/language.ts";

const en = {
  planTitle: "Question and plan",
  question: "Question for the raters",
  questionHint: "It stands above every set of answers. Ask for one thing.",
  guidelinesHint: "Optional. What to look for, shown before the first vote. Markdown works.",
  raters: "Raters expected",
  ratersHint: "How many people you will ask.",
  votesPerItem: "Votes per item",
  votesPerItemHint: "More items tell more than more votes.",
  points: "Borda points",
  pointsHint: "For each place, such as 5, 2, 1.",
  slackChannel: "Slack channel",
  slackChannelHint: "Gets the verdict, if the server has Slack set up.",
  automatic: "Automatic",
  save: "Save",
  saved: "Saved.",

  openTitle: "The test is open",
  close: "Close the test",
  closeHint: "Raters can vote until you close it. You can reopen it later.",
  closedTitle: "The test is closed",
  reopen: "Reopen the test",
  reopenHint: "It takes no votes while it is closed. Reopening keeps the same links.",

  exportTitle: "Export",
  exportHint: "These files say which model wrote each answer.",
  sheets: {
    votes: { name: "Votes", hint: "A row for each answer ranked, with the rater and their note." },
    items: { name: "Items", hint: "The table as it is stored." },
    skips: { name: "Skips", hint: "Who skipped what, and why." },
  },

  deleteTitle: "Delete this test",
  deleteHint: "Its items, votes, scores and links go with it.",
  delete: "Delete",
  deleteQuestion: (name: string): string => `Delete “${name}”?`,
  deleteConsequence: (items: number): string =>
    `Its ${countOf(items, "item")} and every vote on them will be gone. This cannot be undone.`,
};

const ja: typeof en = {
  planTitle: "質問と計画",
  question: "評価者への質問",
  questionHint: "回答の上に毎回表示されます。尋ねることは1つに絞りましょう。",
  guidelinesHint: "任意。最初の投票の前に表示されます。Markdown が使えます。",
  raters: "評価者の予定人数",
  ratersHint: "評価をお願いする人数です。",
  votesPerItem: "お題1件あたりの票数",
  votesPerItemHint: "票数よりお題の数を増やすほうが効果的です。",
  points: "ボルダ得点",
  pointsHint: "順位ごとの得点。例：5, 2, 1",
  slackChannel: "Slack チャンネル",
  slackChannelHint: "サーバーに Slack の設定があれば、判定を投稿します。",
  automatic: "自動",
  save: "保存",
  saved: "保存しました。",

  openTitle: "投票を受け付けています",
  close: "テストを締め切る",
  closeHint: "締め切るまで投票を受け付けます。あとから再開もできます。",
  closedTitle: "テストは締め切り済みです",
  reopen: "テストを再開する",
  reopenHint: "締め切っている間は投票できません。再開後も同じリンクを使えます。",

  exportTitle: "エクスポート",
  exportHint: "これらのファイルには、各回答を書いたモデルの名前が含まれます。",
  sheets: {
    votes: { name: "投票", hint: "順位が付いた回答ごとに1行。評価者とメモを含みます。" },
    items: { name: "お題", hint: "保存されている表そのものです。" },
    skips: { name: "スキップ", hint: "誰がどのお題を、なぜスキップしたか。" },
  },

  deleteTitle: "このテストを削除する",
  deleteHint: "お題、投票、スコア、リンクもすべて削除されます。",
  delete: "削除",
  deleteQuestion: (name) => `「${name}」を削除しますか？`,
  deleteConsequence: (items) => `お題${grouped(items)}件と、そのすべての投票が失われます。元には戻せません。`,
};

export const settingWords = { en, ja }[language];
