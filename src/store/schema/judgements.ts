import type { Json } from "./columns.ts";

export interface JudgementSchema {
  judgements: JudgementsTable;
}

interface JudgementsTable {
  datasetId: number;
  metric: string;
  /** The item's position. */
  item: number;
  /** Its `ItemJudgement`s, less their explanations, which are most of their size and seldom read. */
  content: Json;
  /** One for each of them. */
  explanations: Json;
}
