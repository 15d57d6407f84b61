import { grouped } from "../../count.ts";
import type { english, Percentages } from "./english.ts";

const ranged = ({ share, low, high }: Percentages): string => `${share}%（${low}〜${high}%）`;

export const japanese: typeof english = {
  trusts: { good: "人とよく一致", fair: "目安程度", poor: "あてにならない", unknown: "まだ不明" },

  ratersTitle: "評価者は信頼できるか",
  ratersAgree: (trust, share, comparisons) =>
    `${
      {
        good: "評価者の意見はよく一致しています",
        fair: "評価者の意見はある程度一致しています。好みの評価ではよくある水準です",
        poor: "評価者の意見の一致は、偶然とあまり変わりません",
        unknown: "評価者の票はすべて同じです",
      }[trust]
    }。回答${grouped(comparisons)}組で、2人の選択が同じだった割合は${share}%です。`,
  noOverlap: "2人以上が評価した回答が少なく、評価者どうしの一致度はまだわかりません。",
  position: (first, lean) =>
    `先に表示された回答が選ばれ${first ? "やすい" : "にくい"}傾向があります。先の回答の勝率は${ranged(lean)}です。`,
  noPosition: (lean) => `表示順の影響は見られません。先の回答の勝率は${ranged(lean)}です。`,
  length: (longer, lean) =>
    `評価者は${longer ? "長い" : "短い"}回答を好みます。長いほうの勝率は${ranged(lean)}です。これも好みなので、結果は補正しません。`,
  noLength: (lean) => `回答の長さによる偏りは見られません。長いほうの勝率は${ranged(lean)}です。`,
  pace: (seconds) => `1票にかかる時間は、ふつう${seconds}です。`,
  seconds: (seconds) => `${seconds}秒`,
  concern: (concern, names, unnamed) =>
    `${names.join("、")}${unnamed > 0 ? `、ほか${grouped(unnamed)}人` : " "}は、${
      {
        contrary: "ほかの評価者と意見が分かれることが明らかに多いようです",
        hasty: "投票がとても速く、回答を読んでいない可能性があります",
        position: "回答の位置で選ぶ傾向があります",
      }[concern]
    }。`,
  concerns: { contrary: "不一致が多い", hasty: "とても速い", position: "位置で選ぶ" },
  leftOut: "除外中",
  unnamed: "名前なし",
  raterColumns: {
    name: "評価者",
    votes: "票数",
    withRest: "他との一致",
    seconds: "1票の時間",
    position: "先の回答の勝率",
  },
  moreRaters: (raters) => `ほか${grouped(raters)}人`,

  judgeTitle: "審査モデルは信頼できるか",
  judgeTrust: (trust, name, besidePeople) =>
    ({
      good: `審査モデル（${name}）は、${besidePeople ? "人どうしと同程度かそれ以上に人と" : "人とよく"}一致します`,
      fair: `審査モデル（${name}）は、人の好みのおおまかな目安にしかなりません`,
      poor: `審査モデル（${name}）は、人の代わりにはなりません`,
      unknown: `審査モデル（${name}）を信頼できるかは、今の票からはわかりません`,
    })[trust],
  judgeFigures: (opening, agreement, people, chance) =>
    `${opening}。人と同じ選択をした割合は${ranged(agreement)}で、${people === null ? "" : `人どうしでは${people}%、`}偶然なら${chance}%です。`,
  nothingShared: (name) => `審査モデル（${name}）と評価者の両方が比べた回答は、まだありません。`,
  kappa: (kappa, people, comparisons) =>
    `回答${grouped(comparisons)}組でのコーエンのκは${kappa}です（0は偶然と同程度、1は完全な一致）。${people === null ? "" : `人どうしでは${people}です。`}`,
  orders: (share, poor) =>
    `回答の順序を入れ替えても選択が同じだった割合は${share}%${poor ? "しかありません" : "です"}。`,
  judgeLength: (gap, judge, people) =>
    `${gap === "none" ? "長さの好みに、人との違いは見られません" : `人よりも${gap === "longer" ? "長い" : "短い"}回答を好みます`}。長いほうの勝率は、審査モデルで${judge}%、人で${people}%です。`,
  judgeLead: (leader, rival, judge, people, correlation) =>
    `${leader} の ${rival} に対する勝率は、審査モデルで${judge}%、人で${people}%です。${correlation === null ? "" : `お題ごとの相関は${correlation}です。`}`,
  tie: "引き分け",
  sides: { ranked: ["上位のモデル", "下位のモデル"], shown: ["左", "右"] },
  confusionCorner: "人↓ 審査モデル→",

  metricsTitle: "指標は人の評価と合っているか",
  metricTrust: (trust, name) =>
    ({
      good: `${name} は人の評価とよく合っています`,
      fair: `${name} は人の好みのおおまかな目安になります`,
      poor: `${name} からは、人の好みはほとんどわかりません`,
      unknown: `${name} が人の評価と合うかは、今の票からはわかりません`,
    })[trust],
  metricFigures: (opening, agreement, chance) =>
    `${opening}。人が選んだ回答のほうが高得点だった割合は${ranged(agreement)}で、偶然なら${chance}%です。`,
  metricSilent: (name) => `人が優劣をつけた回答のうち、${name} で差がついたものはまだありません。`,
  metricTied: (share) => `同点だった${share}%は除いています。`,

  tagsTitle: "タグ別",
  exploratory:
    "探索的な分析です。タグが多いと、偶然に目立つものが出ます。気になる傾向は、新しいお題で確かめてください。",
  tagColumns: { tag: "タグ", items: "お題", leader: "首位", interval: "95%区間", raters: "評価者の一致" },
  versus: (leader, rival) => `${leader} 対 ${rival}`,
  agrees: (name) => `${name} の一致`,
  interval: (low, high) => `${low}〜${high}%`,

  sourceName: ({ kind, name }) => ({ people: "人の評価", judge: `審査モデル（${name}）`, metric: `${name} ` })[kind],
  view: (source, { standing, leaders }) =>
    `${source}では ${leaders.join("、")} が${standing === "level" ? "互角" : "明らかに最良"}`,
  viewOfPair: (source, better, worse) => `${source}では ${better} が ${worse} より明らかに上`,
  conflict: (first, second) => `結果が食い違っています。${first}ですが、${second}です。`,
  mixed: "首位のモデルは評価方法によって異なりますが、はっきりした食い違いはありません。",
  agree: (leader, count) => `${grouped(count)}種類の評価方法すべてで ${leader} が首位です。`,
};
