import type { Language } from "../../verdict/wording.ts";

const count = (number: number): string => number.toLocaleString("en");

const en = {
  statuses: { winner: "Winner", level: "Level", undecided: "No verdict yet", inconclusive: "Inconclusive" },
  noVerdict: "No verdict",
  chartTitle: (leader: string): string => `How often ${leader} is preferred`,
  chartHelp:
    "The dot is the win rate so far, a tie counting as half a win. The bar is where the true rate plausibly lies (95% interval). A bar wholly right of 50% is a clear lead.",
  against: (rival: string): string => `vs ${rival}`,
  interval: (low: string, high: string): string => `${low} to ${high}%`,
  notCompared: "not compared yet",
  rivalPreferred: "Rival preferred",
  leaderPreferred: "Leader preferred",

  leaderboardTitle: "Leaderboard",
  leaderboardHelp:
    "Ratings on the Arena scale: 1000 is the average, and a lead of 100 means being preferred 64% of the time. The bar is the 95% interval; where bars overlap widely, the order is not settled. The verdict is stricter: it needs a clear lead over each rival, head to head.",
  ratingRange: (low: string, high: string): string => `${low} to ${high}`,
  tooFewItems: "too few items",
  separateSet: (number: number): string => `Group ${number}, never compared with the others`,

  matrixTitle: "Head to head",
  matrixHelp:
    "How often the row’s model is preferred to the column’s. Bold: the whole 95% interval is on one side of 50%.",
  matrixTop: (shown: number, all: number): string => `The first ${shown} of ${count(all)} models.`,
  matrixCell: (a: string, b: string, range: string, items: number): string =>
    `${a} vs ${b}: ${range}, on ${count(items)} ${items === 1 ? "item" : "items"}`,

  modelsTitle: "The models",
  model: "Model",
  figures: {
    points: {
      name: "Points",
      help: "Out of 100: how often its answer beat another model’s. A tie earns half, and an unacceptable answer nothing.",
    },
    firsts: { name: "Firsts", help: "Votes in which it came first on its own." },
    acceptable: { name: "Acceptable", help: "The share of its answers that were not marked unacceptable." },
    borda: {
      name: "Borda",
      help: "A plain total of points for each place. It says nothing of how sure the result is.",
    },
  },

  progressTitle: "Progress",
  planned: (cast: number, planned: number): string => `${count(cast)} of ${count(planned)} planned votes`,
  plan: (items: number, depth: number, raters: number): string =>
    `${count(items)} ${items === 1 ? "item" : "items"}, ${depth} ${depth === 1 ? "vote" : "votes"} on each, ${count(raters)} ${raters === 1 ? "rater" : "raters"} expected.`,
  votes: (votes: number): string => `${count(votes)} ${votes === 1 ? "vote" : "votes"}`,
  unnamed: "Unnamed",
  moreRaters: (raters: number): string => `and ${count(raters)} more`,

  agreementTitle: "Agreement between raters",
  agreementHelp: "1 means that raters always choose alike, and 0 no more often than by chance (Krippendorff’s alpha).",
  agreementUnknown: "Not known yet",
  agreementUnknownHelp:
    "It shows once two people have compared the leader with its closest rival on the same 20 items.",

  outcomesTitle: (leader: string): string => `How the votes on ${leader} fell`,
  rival: "Against",
  outcomes: { wins: "Won", losses: "Lost", ties: "Tied", bothBad: "Both bad" },
  noticesTitle: "Worth knowing",
};

const ja: typeof en = {
  statuses: { winner: "勝者あり", level: "互角", undecided: "判定待ち", inconclusive: "決着つかず" },
  noVerdict: "判定なし",
  chartTitle: (leader) => `${leader} が選ばれた割合`,
  chartHelp:
    "点はここまでの勝率（引き分けは0.5勝）、帯は本当の勝率がありそうな範囲（95%区間）です。帯全体が50%より右にあれば、はっきり優勢といえます。",
  against: (rival) => `対 ${rival}`,
  interval: (low, high) => `${low}〜${high}%`,
  notCompared: "まだ比較なし",
  rivalPreferred: "相手が優勢",
  leaderPreferred: "首位が優勢",

  leaderboardTitle: "ランキング",
  leaderboardHelp:
    "Arena と同じ尺度のレーティングです。平均が1000で、100の差は勝率64%にあたります。帯は95%区間で、大きく重なるモデルどうしの順位は確定していません。判定はこれより厳しく、すべての相手との直接比較ではっきり上回る必要があります。",
  ratingRange: (low, high) => `${low}〜${high}`,
  tooFewItems: "お題が不足",
  separateSet: (number) => `グループ${number}（ほかのグループとは未比較）`,

  matrixTitle: "対戦表",
  matrixHelp: "行のモデルが列のモデルより選ばれた割合です。太字は、95%区間全体が50%の片側にあるものです。",
  matrixTop: (shown, all) => `${count(all)}モデル中、上位${shown}モデルを表示しています。`,
  matrixCell: (a, b, range, items) => `${a} 対 ${b}: ${range}、お題${count(items)}件`,

  modelsTitle: "モデル別の成績",
  model: "モデル",
  figures: {
    points: {
      name: "ポイント",
      help: "他のモデルの回答に勝った割合（100点満点）。引き分けは半分、不可の回答は0点です。",
    },
    firsts: { name: "1位", help: "単独で1位になった票の数です。" },
    acceptable: { name: "許容率", help: "「不可」とされなかった回答の割合です。" },
    borda: { name: "ボルダ得点", help: "順位ごとの点の単純な合計です。結果の確かさは表しません。" },
  },

  progressTitle: "進み具合",
  planned: (cast, planned) => `予定${count(planned)}票のうち${count(cast)}票`,
  plan: (items, depth, raters) => `お題${count(items)}件、1件あたり${depth}票、評価者${count(raters)}人の予定です。`,
  votes: (votes) => `${count(votes)}票`,
  unnamed: "名前なし",
  moreRaters: (raters) => `ほか${count(raters)}人`,

  agreementTitle: "評価者間の一致度",
  agreementHelp: "1なら全員の判断がいつも同じ、0なら偶然と同程度です（クリッペンドルフのα）。",
  agreementUnknown: "まだ不明",
  agreementUnknownHelp: "首位と、最も僅差の相手を2人以上が比べたお題が20件になると表示されます。",

  outcomesTitle: (leader) => `${leader} の勝敗の内訳`,
  rival: "相手",
  outcomes: { wins: "勝ち", losses: "負け", ties: "引き分け", bothBad: "両方不可" },
  noticesTitle: "補足",
};

export const summaryWords: Record<Language, typeof en> = { en, ja };
