import { countOf, grouped } from "../count.ts";
import { TastetestError } from "../errors.ts";
import { languageOf } from "../ui/text/language-of.ts";
import type { Language } from "../verdict/wording.ts";

const en = {
  usage: (command: string): string =>
    `Type "${command} DATASET" or "${command} WORKSPACE DATASET", with quotes around a name that has spaces.`,
  counting: "Counting the votes…",
  noneInChannel: "No test has been given this channel.",
  nameNeeded: "This app keeps no list of each channel's tests, so name the dataset.",
  noSuchDataset: (name: string): string => `There is no dataset "${name}".`,
  ambiguous: (name: string): string => `More than one workspace has a dataset "${name}".`,
  inChannel: (names: string[]): string => `This channel has: ${names.join(", ")}.`,
  failed: (reason: string): string => `The summary could not be posted. ${reason}`,
  ownFault: "Something went wrong in tastetest; its log has the details.",
  chartNeedsInvite: "To get the chart too, invite the app to this channel.",
  chartTitle: "Win rates",

  points: (points: string): string => `${points} points`,
  borda: (total: string): string => `Borda ${total}`,
  winRate: (rate: string, low: string, high: string, rival: string): string =>
    `wins ${rate}% (${low} to ${high}%) against ${rival}`,
  tied: (names: string[]): string => `Tied for the lead: ${names.join(", ")}.`,
  unrated: "no votes",
  leftOut: (votes: number): string => `The owner has left out ${countOf(votes, "vote")}.`,
  legend: "Points are out of 100, and intervals are 95%.",
  continued: (title: string): string => `${title}, continued`,
  cut: "The rest does not fit in Slack. The command line shows all of it.",
  correction: "Correction: the verdict posted earlier has been withdrawn, as the raters or their votes have changed.",

  evaluated: (items: number, models: number): string =>
    `${countOf(items, "item")}, ${countOf(models, "model")}. Intervals are 95%.`,
  moreModels: (count: number): string => `and ${countOf(count, "more model")}`,
  unscored: (skipped: number, failed: number): string => `${grouped(skipped)} skipped, ${grouped(failed)} failed`,
  passed: "Passed",
  notPassed: "FAILED",
};

const ja: typeof en = {
  usage: (command) =>
    `「${command} データセット」または「${command} ワークスペース データセット」と入力してください。空白を含む名前は引用符で囲みます。`,
  counting: "集計しています…",
  noneInChannel: "このチャンネルに設定されたテストはありません。",
  nameNeeded: "このアプリはチャンネルごとのテストを記録していません。データセット名を指定してください。",
  noSuchDataset: (name) => `データセット「${name}」はありません。`,
  ambiguous: (name) => `データセット「${name}」は複数のワークスペースにあります。`,
  inChannel: (names) => `このチャンネルのテスト: ${names.join("、")}。`,
  failed: (reason) => `集計結果を投稿できませんでした。${reason}`,
  ownFault: "tastetest でエラーが起きました。詳細はログにあります。",
  chartNeedsInvite: "グラフも表示するには、このチャンネルにアプリを招待してください。",
  chartTitle: "勝率",

  points: (points) => `${points}ポイント`,
  borda: (total) => `ボルダ得点 ${total}`,
  winRate: (rate, low, high, rival) => `${rival} に対する勝率 ${rate}%（${low}〜${high}%）`,
  tied: (names) => `同率首位: ${names.join("、")}。`,
  unrated: "票なし",
  leftOut: (votes) => `${grouped(votes)}票は、オーナーが集計から外しました。`,
  legend: "ポイントは100点満点、かっこ内は95%区間です。",
  continued: (title) => `${title}（続き）`,
  cut: "残りは Slack に収まりません。コマンドラインではすべて表示できます。",
  correction: "訂正: 評価者または票が変わったため、先に投稿した判定を取り下げます。",

  evaluated: (items, models) => `お題${grouped(items)}件、モデル${grouped(models)}個。かっこ内は95%区間です。`,
  moreModels: (count) => `ほか${grouped(count)}モデル`,
  unscored: (skipped, failed) => `対象外${grouped(skipped)}件、失敗${grouped(failed)}件`,
  passed: "合格",
  notPassed: "不合格",
};

export const slackWords: Record<Language, typeof en> = { en, ja };

/** The language that `TASTETEST_SLACK_LANGUAGE` fixes, if it is set. */
export function languageSetting(env: NodeJS.ProcessEnv): Language | undefined {
  const code = env.TASTETEST_SLACK_LANGUAGE?.trim().toLowerCase() || undefined;
  if (code === undefined || code === "en" || code === "ja") return code;
  throw new TastetestError("bad_input", "TASTETEST_SLACK_LANGUAGE must be en or ja.");
}

/** With no setting, a test that is named or asked in Japanese is spoken of in Japanese. */
export function chooseLanguage(setting: Language | undefined, ...texts: (string | null | undefined)[]): Language {
  return setting ?? languageOf(texts.join("")) ?? "en";
}
