import { grouped } from "../count.ts";
import type { Language } from "../verdict/wording.ts";

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th"];

const en = {
  model: "Model",
  metric: "Metric",
  tag: "Tag",
  guidelines: "Guidelines",
  prompt: "Prompt",
  context: "Context",
  history: "Earlier turns",
  tie: "Tie",
  unacceptable: "Unacceptable",
  place: (place: number): string => ORDINALS[place - 1]!,
  against: (rival: string): string => `vs ${rival}`,
  range: (low: string, high: string): string => `${low} to ${high}`,
  standings: { clear: "Clear lead", ahead: "Too close to call", level: "Level", none: "No votes yet" },
  outcomes: { wins: "Wins", losses: "Losses", ties: "Ties", bothBad: "Both bad" },
  notCompared: "not compared",
  notesTitle: "Worth knowing",
  close: "Close",
  showAll: (total: number): string => `Show all ${grouped(total)}`,
  showMore: (more: number): string => `Show ${grouped(more)} more`,
  showFewer: "Show fewer",
  shown: (shown: number, total: number): string => `The first ${grouped(shown)} of ${grouped(total)}.`,
};

const ja: typeof en = {
  model: "モデル",
  metric: "指標",
  tag: "タグ",
  guidelines: "評価の基準",
  prompt: "お題",
  context: "参考情報",
  history: "これまでの会話",
  tie: "引き分け",
  unacceptable: "不可",
  place: (place) => `${place}位`,
  against: (rival) => `対 ${rival}`,
  range: (low, high) => `${low}〜${high}`,
  standings: { clear: "はっきり優勢", ahead: "僅差", level: "互角", none: "まだ投票がありません" },
  outcomes: { wins: "勝ち", losses: "負け", ties: "引き分け", bothBad: "両方不可" },
  notCompared: "比較なし",
  notesTitle: "補足",
  close: "閉じる",
  showAll: (total) => `${grouped(total)}件すべて表示`,
  showMore: (more) => `さらに${grouped(more)}件表示`,
  showFewer: "折りたたむ",
  shown: (shown, total) => `${grouped(total)}件のうち最初の${grouped(shown)}件です。`,
};

/** What more than one page says, so that each says it alike. */
export const commonWords: Record<Language, typeof en> = { en, ja };
