import { countOf, grouped } from "../../count.ts";
import type { Language } from "../../verdict/wording.ts";
import { commonWords } from "../words.ts";

const en = {
  ...commonWords.en,
  statuses: { winner: "Winner", level: "Level", undecided: "No verdict yet", inconclusive: "Inconclusive" },
  noVerdict: "No verdict",
  chartTitle: (leader: string): string => `How often ${leader} is preferred`,
  chartHint:
    "The dot is the win rate so far, a tie counting as half a win. The bar is where the true rate plausibly lies (95% interval). A bar wholly right of 50% is a clear lead.",
  rivalPreferred: "Rival preferred",
  leaderPreferred: "Leader preferred",

  leaderboardTitle: "Leaderboard",
  leaderboardHint:
    "Ratings on the Arena scale: 1000 is the average, and a lead of 100 means being preferred 64% of the time. The bar is the 95% interval; where bars overlap widely, the order is not settled. The verdict is stricter: it needs a clear lead over each rival, head to head.",
  tooFewItems: "too few items",
  separateSet: (number: number): string => `Group ${number}, never compared with the others`,

  matrixTitle: "Head to head",
  matrixHint:
    "How often the row’s model is preferred to the column’s. Bold: the whole 95% interval is on one side of 50%.",
  matrixTop: (shown: number, all: number): string => `The first ${shown} of ${grouped(all)} models.`,
  matrixCell: (a: string, b: string, range: string, items: number): string =>
    `${a} vs ${b}: ${range}, on ${countOf(items, "item")}`,

  modelsTitle: "The models",
  figures: {
    points: {
      name: "Points",
      hint: "Out of 100: how often its answer beat another model’s. A tie earns half, and an unacceptable answer nothing.",
    },
    firsts: { name: "Firsts", hint: "Votes in which it came first on its own." },
    acceptable: { name: "Acceptable", hint: "The share of its answers that were not marked unacceptable." },
    borda: {
      name: "Borda",
      hint: "A plain total of points for each place. It says nothing of how sure the result is.",
    },
  },

  progressTitle: "Progress",
  planned: (cast: number, planned: number): string => `${grouped(cast)} of ${grouped(planned)} planned votes`,
  plan: (items: number, depth: number, raters: number): string =>
    `${countOf(items, "item")}, ${countOf(depth, "vote")} on each, ${countOf(raters, "rater")} expected.`,
  votes: (votes: number): string => countOf(votes, "vote"),
  unnamed: "Unnamed",
  moreRaters: (raters: number): string => `and ${grouped(raters)} more`,

  agreementTitle: "Agreement between raters",
  agreementHint: (leader: string, rival: string): string =>
    `On ${leader} against ${rival} alone. 1 means that raters always choose alike, and 0 no more often than by chance (Krippendorff’s alpha).`,
  agreementUnknown: "Not known yet",
  agreementUnknownHint:
    "It shows once two people have compared the leader with its closest rival on the same 20 items.",

  outcomesTitle: (leader: string): string => `How the votes on ${leader} fell`,
  rival: "Against",
};

const ja: typeof en = {
  ...commonWords.ja,
  statuses: { winner: "勝者あり", level: "互角", undecided: "判定待ち", inconclusive: "決着つかず" },
  noVerdict: "判定なし",
  chartTitle: (leader) => `${leader} が選ばれた割合`,
  chartHint:
    "点はここまでの勝率（引き分けは0.5勝）、帯は本当の勝率がありそうな範囲（95%区間）です。帯全体が50%より右にあれば、はっきり優勢といえます。",
  rivalPreferred: "相手が優勢",
  leaderPreferred: "首位が優勢",

  leaderboardTitle: "ランキング",
  leaderboardHint:
    "Arena と同じ尺度のレーティングです。平均が1000で、100の差は勝率64%にあたります。帯は95%区間で、大きく重なるモデルどうしの順位は確定していません。判定はこれより厳しく、すべての相手との直接比較ではっきり上回る必要があります。",
  tooFewItems: "お題が不足",
  separateSet: (number) => `グループ${number}（ほかのグループとは未比較）`,

  matrixTitle: "対戦表",
  matrixHint: "行のモデルが列のモデルより選ばれた割合です。太字は、95%区間全体が50%の片側にあるものです。",
  matrixTop: (shown, all) => `${grouped(all)}モデル中、上位${shown}モデルを表示しています。`,
  matrixCell: (a, b, range, items) => `${a} 対 ${b}: ${range}、お題${grouped(items)}件`,

  modelsTitle: "モデル別の成績",
  figures: {
    points: {
      name: "ポイント",
      hint: "他のモデルの回答に勝った割合（100点満点）。引き分けは半分、不可の回答は0点です。",
    },
    firsts: { name: "1位", hint: "単独で1位になった票の数です。" },
    acceptable: { name: "許容率", hint: "「不可」とされなかった回答の割合です。" },
    borda: { name: "ボルダ得点", hint: "順位ごとの点の単純な合計です。結果の確かさは表しません。" },
  },

  progressTitle: "進み具合",
  planned: (cast, planned) => `予定${grouped(planned)}票のうち${grouped(cast)}票`,
  plan: (items, depth, raters) =>
    `お題${grouped(items)}件、1件あたり${depth}票、評価者${grouped(raters)}人の予定です。`,
  votes: (votes) => `${grouped(votes)}票`,
  unnamed: "名前なし",
  moreRaters: (raters) => `ほか${grouped(raters)}人`,

  agreementTitle: "評価者間の一致度",
  agreementHint: (leader, rival) =>
    `${leader} と ${rival} の比較に限った値です。1なら全員の判断がいつも同じ、0なら偶然と同程度です（クリッペンドルフのα）。`,
  agreementUnknown: "まだ不明",
  agreementUnknownHint: "首位と、最も僅差の相手を2人以上が比べたお題が20件になると表示されます。",

  outcomesTitle: (leader) => `${leader} の勝敗の内訳`,
  rival: "相手",
};

export const summaryWords: Record<Language, typeof en> = { en, ja };
