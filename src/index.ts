export { type ErrorCode, TastetestError } from "./errors.ts";
export { evaluate, runEvaluation } from "./evaluate/evaluate.ts";
export type { EvaluateOptions } from "./evaluate/evaluate-with-judge.ts";
export type {
  ComparisonResult,
  Difference,
  Estimate,
  Evaluation,
  EvaluationRun,
  GateResult,
  MetricFigures,
  MetricResult,
  TagResult,
} from "./evaluate/evaluation.ts";
export { type ScoreRecord, scoreRecords } from "./evaluate/score-rows.ts";
export { type ReadTableOptions, readTable } from "./files/read-table.ts";
export type { ColumnOptions } from "./generate/column.ts";
export { type GenerateOptions, generate } from "./generate/generate.ts";
export type { AnswerDetail, ColumnFigures, Generation } from "./generate/generation.ts";
export type { RougeDetail } from "./metrics/kernels/rouge.ts";
export { type BleuOptions, bleu, chrf, type RougeOptions, rouge, rougeDetail } from "./metrics/library.ts";
export type { MetricDefinition, MetricFunction } from "./metrics/metric.ts";
export type { RubricDefinition } from "./metrics/rubrics/own-rubric.ts";
export type { Score } from "./metrics/score.ts";
export type { MetricOptions } from "./metrics/settings.ts";
export type { ReplyStore, SdkModel, Usage } from "./providers/caller.ts";
export type { Price } from "./providers/prices.ts";
export { openReplyStore } from "./store/open-reply-store.ts";
export type { Item, Role, Table, TableFile, Turn } from "./table/table.ts";
export { type SummarizeOptions, summarize } from "./verdict/summarize.ts";
export type * from "./verdict/summary.ts";
