import type { Usage } from "../providers/caller.ts";
import type { Table } from "../table/table.ts";

export interface Generation {
  /** The table that was given, with the new columns. A failed call leaves `null`. */
  table: Table;
  /** By new column. */
  models: Record<string, ColumnFigures>;
  /** By new column, in the order of the items. */
  details: Record<string, AnswerDetail[]>;
  /** What this run paid for. Stored replies cost it nothing. */
  usage: Usage;
  warnings: string[];
}

/** What an answer took when it was drawn, or why it is missing. */
export type AnswerDetail =
  | { status: "ok"; milliseconds: number; inputTokens: number; outputTokens: number; cost: number | null }
  | { status: "failed"; reason: string };

/** Of a column's answers, whether drawn in this run or an earlier one. */
export interface ColumnFigures {
  model: string;
  answered: number;
  failed: number;
  /** In milliseconds; null with no answers. */
  latency: { median: number; p95: number } | null;
  inputTokens: number;
  outputTokens: number;
  /** In US dollars; null where the price is unknown. */
  cost: number | null;
}
