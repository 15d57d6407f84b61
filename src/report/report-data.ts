import type { Evaluation } from "../evaluate/evaluation.ts";
import type { Item } from "../table/table.ts";
import type { Distribution } from "../ui/evaluation/distribution.ts";
import type { ReportedJudgement } from "../ui/items/reported-judgement.ts";
import type { Diagnostics } from "../verdict/diagnostics/diagnostics.ts";
import type { Summary } from "../verdict/summary.ts";

/** All that a report shows before its items. */
export interface Report {
  title: string;
  question?: string | null;
  summary?: Summary;
  diagnostics?: Diagnostics;
  evaluation?: Evaluation;
  /** In the order of `evaluation.metrics`. */
  distributions?: Distribution[];
}

/** A `ScoreColumn` with its typed arrays in base64. */
export interface PackedColumn {
  statuses: string;
  values: string;
  /** Empty where no score has a reason. */
  reasonIndexes: string;
  reasons: string[];
}

/** What a report's file holds. Each list is spread over many blocks of JSON, as no string may pass 512 MB. */
export interface ReportLists {
  report: Report;
  items: Omit<Item, "answers" | "answerContexts" | "group">;
  /** Item by item, each in the order of the models. */
  answers: string | null;
  /** Only the answers that had a context of their own. */
  contexts: [item: number, model: number, context: string];
  /** One judged metric's, for one item after another. */
  judgements: [metric: string, judgements: ReportedJudgement[]];
  /** The judge's system messages, each once. */
  instructions: string;
  /** Metric by metric, the pairwise ones first, each in the order of the models. */
  columns: PackedColumn;
}
