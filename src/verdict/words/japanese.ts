import { grouped } from "../../count.ts";
import { type Lead, MOST_NAMED, type VerdictWords } from "./verdict-words.ts";

export const japanese: VerdictWords = {
  sentence: (...clauses) => `${clauses.join("。")}。`,
  counts: (votes, raters) => `${grouped(votes)}票、評価者${grouped(raters)}人`,
  noVotes: "まだ投票がありません。",
  winner: (lead, poor) => `${poor ? "どれも低評価ですが、" : ""}${lead.leader} の勝ちです。${preferred(lead)}`,
  level: (among, poor) => `${list(among)} は互角${poor ? "で、どれも低評価" : ""}です。差があっても60対40未満です`,
  undecided: (closed, votesNeeded, itemsToAdd) => {
    const opening = closed ? "優劣がつかないまま締め切られました" : "まだ優劣はつきません";
    if (votesNeeded === null) return opening;
    const items = itemsToAdd ? `（お題を約${grouped(itemsToAdd)}件追加してください）` : "";
    return `${opening}。あと約${grouped(votesNeeded)}票が必要です${items}`;
  },
  inconclusive: (itemsNeeded) =>
    itemsNeeded === null
      ? "お題が少なく、結論は出ませんでした"
      : `結論は出ませんでした。あと約${grouped(itemsNeeded)}件のお題が必要です`,
  decidedEarlier: (votes, models) =>
    `${grouped(votes)}票の時点で、${list(models)} ${models.length === 1 ? "の勝ち" : "は互角"}と確定しました`,
  since: (lead) => `その後の票を含めると、${lead.leader} の ${preferred(lead)}`,
  neverMet: "互いに比較されていないモデルがあるため、全体の判定はできません",
  mostlyWaiting: "票の多くは、出題順で前にあるお題の評価を待っているため、まだ判定できません",
  needsOtherRaters: "判定には、ほかの評価者の票が必要です",
  ahead: (lead) => `現在の首位は ${lead.leader} で、${preferred(lead)}`,
  nearest: (lead) => `ほかのすべてを上回るモデルはなく、それに最も近いのは ${lead.leader} で、${preferred(lead)}`,
  deadHeat: (leaders) => `${list(leaders)} が同率首位です`,
  panel: (names, unnamed) =>
    names.length === 1
      ? `この結果は、評価者1人（${names[0]}）の好みを表しています。`
      : `この結果は、${list(names)}${unnamed > 0 ? `、ほか${grouped(unnamed)}人` : " "}の好みを表しています。`,
  judgements: (count) => `審査${grouped(count)}件`,
  judgePanel: (name) => `この結果は、人ではなく審査モデル（${name}）によるものです。`,
  judgeUndecided: (itemsNeeded) =>
    `優劣はつきませんでした${itemsNeeded === null ? "" : `。あと約${grouped(itemsNeeded)}件のお題が必要です`}`,
  against: {
    better: (models, baseline) => `${list(models)} は ${baseline} より優れています`,
    worse: (models, baseline) => `${list(models)} は ${baseline} より劣ります`,
    level: (models, baseline) => `${list(models)} は ${baseline} と互角です`,
    open: (models, baseline) => `${list(models)} と ${baseline} の優劣はつきません`,
  },
  preferred: ({ winRate, low, high }) => `勝率は${winRate}%（${low}〜${high}%）`,
  notices: {
    leftOut: ({ names, votes }) => `${list(names)} の${grouped(votes)}票は集計から除外しています。`,
    judgeFailed: ({ judgements }) => `失敗した${grouped(judgements)}件の審査は数えていません。`,
    orderDependent: ({ orderAgreement }) =>
      `回答の順序を入れ替えても選択が同じだったのは${Math.floor(100 * orderAgreement)}%だけで、引き分けはあてになりません。`,
    waiting: ({ votes }) => `${grouped(votes)}票は、出題順で前にあるお題に票が入ってから判定に加わります。`,
    skipped: ({ items }) => `スキップされた${grouped(items)}件のお題を予定から外しました。`,
    identical: ({ items }) => `回答がすべて同じ${grouped(items)}件のお題は、投票なしで引き分けとしました。`,
    heavyRaters: ({ names, share }) =>
      `${list(names)} の票が全体の${Math.round(100 * share)}%を占めるため、それ以外の票でも同じ結果になる必要があります。`,
    smallPanel: ({ expected, came, closed }) =>
      closed
        ? `予定の${expected}人のうち、参加したのは${came}人でした。`
        : `評価者を待っています。予定の${expected}人のうち、参加しているのは${came}人です。`,
    lowAgreement: ({ agreement }) =>
      `首位と最も僅差の相手の比較では、評価者どうしの意見があまり一致していません（${agreement.toFixed(2)}。0は偶然と同程度、1は完全な一致）。`,
    bordaDiffers: ({ top }) => `ボルダ得点が最も高いのは ${list(top)} で、首位のモデルとは異なります。`,
    neverMet: ({ sets }) => `互いに比較されていないため、共通の順位はありません: ${sets.map(list).join(" | ")}`,
    unmetRivals: ({ model, rivals }) =>
      `レーティングの首位は ${model} ですが、勝者になるにはすべての相手に直接勝つ必要があり、${rivals.length > MOST_NAMED ? `${rivals.length}モデル` : `${list(rivals)} `}とは未比較です。`,
    passedOver: ({ items }) => `出題済みで、締め切りまでに票が入らなかった${grouped(items)}件のお題は除きました。`,
    leaderChanged: ({ leader }) => `記録された判定は変わりませんが、その後の票で ${leader} が首位になっています。`,
  },
};

function preferred({ rival, closestOfMany, winRate, low, high }: Lead): string {
  return `${closestOfMany ? "最も僅差の " : ""}${rival} に対する勝率は${winRate}%（${low}〜${high}%）`;
}

function list(names: readonly string[]): string {
  return names.join("、");
}
