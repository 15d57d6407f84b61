import type { Metric } from "../../metrics/metric.ts";
import type { ScoreColumn } from "../../metrics/score-column.ts";
import type { Item } from "../../table/table.ts";
import type { Language } from "../../verdict/wording.ts";
import type { ScoreFormat } from "../evaluation/format-score.ts";
import type { ReportedJudgement } from "./reported-judgement.ts";

/** A table with its scores. Models, metrics and items go by index, as their names can be anything. */
export interface ScoredItems {
  models: string[];
  /** The models' indexes, best first. */
  ranking: number[];
  tags: string[];
  items: AnsweredItem[];
  metrics: ScoredMetric[];
  /** Whether the answers were scored as tool calls. Other JSON can look like a call, and must stay as written. */
  toolCalls: boolean;
  /** The judge's system messages, each once. */
  instructions: string[];
}

export interface AnsweredItem extends Omit<Item, "answers" | "answerContexts" | "group"> {
  answers: (string | null)[];
  answerContexts?: (string | undefined)[];
}

export interface ScoredMetric {
  name: string;
  direction: Metric["direction"];
  format: ScoreFormat;
  columns: ScoreColumn[];
  /** By item. Only for a judged metric. */
  judgements?: ReportedJudgement[][];
  /** An answer's score is then the share of its comparisons that it won. */
  pairwise?: boolean;
}

export type Order = "file" | "gap" | "firstAhead" | "secondAhead" | "lowest" | "highest" | "leastConfident";

/** What the reader asked to see. */
export interface Selection {
  search: string;
  tag: string | null;
  metric: number;
  order: Order;
  /** Two models to compare, or null for all. */
  pair: [number, number] | null;
}

export interface ItemProps {
  table: ScoredItems;
  index: number;
  selection: Selection;
  language: Language;
}

/** The earlier turns as one text. */
export function historyOf({ history = "" }: Pick<Item, "history">): string {
  return typeof history === "string" ? history : history.map(({ role, text }) => `${role}: ${text}`).join("\n\n");
}
