import { language } from "./language.ts";

const en = {
  otherLanguage: "日本語",
  homeTitle: "Open the link you were given",
  homeText:
    "tastetest compares answers from AI models without saying which model wrote which. Each test has its own link: ask the person who runs it for yours.",
  homeOwner: "Running the test yourself? Open the link marked “Yours” in the terminal where you started tastetest.",
  loading: "Loading…",
  offlineTitle: "Can’t reach the server",
  offlineText: "This page keeps trying, and will carry on by itself.",
  badLinkTitle: "This link doesn’t work",
  badLinkText: "It may have been cut short, replaced or withdrawn. Ask the person who runs the test for a new one.",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "The link is selected: copy it from there.",
};

const ja: typeof en = {
  otherLanguage: "English",
  homeTitle: "届いたリンクを開いてください",
  homeText:
    "tastetest は、どのモデルが書いたかを伏せて AI の回答を比べるツールです。リンクはテストごとに異なります。テストの主催者にお尋ねください。",
  homeOwner: "主催者の方へ：tastetest を起動したターミナルで「Yours」と表示されているリンクを開いてください。",
  loading: "読み込み中…",
  offlineTitle: "サーバーに接続できません",
  offlineText: "再接続を試みています。つながり次第、自動で再開します。",
  badLinkTitle: "このリンクは使えません",
  badLinkText: "リンクが途中で切れているか、無効になった可能性があります。主催者に新しいリンクをもらってください。",
  copy: "コピー",
  copied: "コピー済み",
  copyByHand: "リンクを選択しました。そのままコピーしてください。",
};

/** What every page says, in the visitor's language. */
export const shellWords = { en, ja }[language];
