import type { Table } from "../table/table.ts";
import type { EvaluateOptions } from "./evaluate-with-judge.ts";
import type { Evaluation, EvaluationRun } from "./evaluation.ts";
import { prepareEvaluation } from "./prepare-evaluation.ts";

/** Scores every model in the table and says which is ahead: what `tastetest eval --json` prints. */
export async function evaluate(table: Table, options: EvaluateOptions = {}): Promise<Evaluation> {
  return (await runEvaluation(table, options)).evaluation;
}

/** As `evaluate`, and also gives each answer's scores and judgements. */
export async function runEvaluation(table: Table, options: EvaluateOptions = {}): Promise<EvaluationRun> {
  if (options.judge !== undefined) return (await import("./evaluate-with-judge.ts")).evaluateWithJudge(table, options);
  return (await prepareEvaluation(table, { ...options, judge: undefined })).run(options.onProgress);
}
