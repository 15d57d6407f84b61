import type { ItemJudgement } from "../metrics/judgement.ts";
import type { Metric } from "../metrics/metric.ts";
import type { MetricScores } from "../metrics/score-column.ts";
import type { Bill } from "../providers/bill.ts";
import type { CallRequest } from "../providers/caller.ts";
import type { Table } from "../table/table.ts";
import type { Summary } from "../verdict/summary.ts";

/** What `eval --json` prints and `evaluate` returns. Every interval is 95%. */
export interface Evaluation {
  items: number;
  /** In column order. */
  models: string[];
  baseline: string | null;
  /** One plain sentence over all the metrics. */
  conclusion: string;
  /** What was decided for the user, such as the choice of metrics. */
  notes: string[];
  warnings: string[];
  /** By name, in the order asked for. */
  metrics: Record<string, MetricResult>;
  /** The largest first. Exploratory: with many tags, some lead will look clear by chance. */
  tags: TagResult[];
  /** One for each `--require`, in order. */
  gates: GateResult[];
  /** By pairwise metric. */
  comparisons: Record<string, ComparisonResult>;
  /** Only for the pages: the sentences above in Japanese, by their English. */
  japanese?: Record<string, string>;
}

/** The summary of a judge's votes on one pairwise metric. */
export interface ComparisonResult extends Summary {
  signature: string;
  meaning: string;
  /** Judgements that cast no vote. */
  skipped: number;
  failed: number;
  /** By model. Only with a baseline. */
  winRates?: Record<string, WinRates>;
  /** The largest first. `points` is by model, from 0 to 100. */
  tags: { tag: string; judged: number; leader: string | null; clear: boolean; points: Record<string, number> }[];
}

/** Shares of the items on which a model was judged against the baseline. Null with none. */
export interface WinRates {
  judged: number;
  candidateWinRate: number | null;
  baselineWinRate: number | null;
  tieRate: number | null;
}

export interface MetricResult extends MetricFigures, Pick<Metric, "meaning" | "scale" | "direction"> {
  signature: string;
  /** Only for a judged metric. */
  judge?: string;
}

export interface TagResult {
  tag: string;
  items: number;
  conclusion: string;
  metrics: Record<string, MetricFigures>;
}

/** One metric's figures on a set of items. */
export interface MetricFigures {
  /** Null with one model, for a metric with no direction, and where no two models were scored on the same item. */
  leader: string | null;
  /** Whether the leader is surely ahead of every rival. Null where `leader` is. */
  clear: boolean | null;
  sentence: string;
  /** Every model, the leader first. Go by this, not by the means, which may rest on different items. */
  ranking: string[];
  models: Record<string, ModelFigures>;
  /** By rival: the leader's scores minus the rival's. Empty with no leader. */
  differences: Record<string, Difference>;
  /** By model: its scores minus the baseline's. Only with a baseline. */
  againstBaseline?: Record<string, Difference>;
}

/** `mean` is null with nothing scored; `low` and `high` are null with too little for an interval. */
export interface Estimate {
  mean: number | null;
  low: number | null;
  high: number | null;
  /** Only for `bleu` and `chrf`: the figure from the counts summed over all the items. */
  corpus?: number | null;
  /** Null where the items are too few for a bootstrap. */
  corpusLow?: number | null;
  corpusHigh?: number | null;
}

export interface ModelFigures extends Estimate {
  /** Only where 0 is the best score: the mean distance from it, which leaders, gaps and gates go by. */
  absolute?: Estimate;
  scored: number;
  skipped: number;
  failed: number;
}

/** One model's scores minus another's, on the items that both have. */
export interface Difference extends Estimate {
  items: number;
  /** Fewer than `items` where items share a group. */
  observations: number;
  /** Whether the interval excludes 0. */
  clear: boolean;
}

export interface GateResult {
  /** As it was written. */
  require: string;
  passed: boolean;
  /** `unmet`: the scores are on the wrong side. `too_few_items`: it could go either way. `incomplete`: scores are lacking. */
  outcome: "passed" | "unmet" | "too_few_items" | "incomplete";
  /** A sentence with the figures. */
  reason: string;
}

/** An evaluation with all that it was worked out from, for reports and files of scores. */
export interface EvaluationRun {
  table: Table;
  evaluation: Evaluation;
  /**
   * In the order of `evaluation.metrics`. One score, with its status and reason, is
   * `scoreAt(scores[metric].columns[model], item)`, by indexes into `table.models` and `table.items`.
   */
  scores: MetricScores[];
  /** One for each judged metric, pointwise or pairwise. */
  judgements: MetricJudgements[];
  /** The evaluation's sentences in Japanese, by their English. */
  japanese: Record<string, string>;
}

export interface MetricJudgements {
  metric: string;
  judge: string;
  signature: string;
  /** For each of the table's items, a judgement of each model or each pair. */
  byItem: ItemJudgement[][];
  /** What the judge was sent for one of them, in each order. */
  promptsOf(item: number, judgement: ItemJudgement): CallRequest["messages"][];
}

/** What a judge is expected to cost. */
export interface JudgingBill extends Bill {
  judgements: number;
  /** Those of them that stored replies are enough for. */
  stored: number;
}

export type Progress = (done: number, total: number, failed?: number) => void;
