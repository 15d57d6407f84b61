import type { SdkModel } from "../providers/caller.ts";
import type { CallOptions } from "../providers/open-caller.ts";
import type { Table } from "../table/table.ts";
import type { Evaluation, EvaluationRun, Progress } from "./evaluation.ts";
import type { RunOptions } from "./plan-evaluation.ts";
import { prepareEvaluation } from "./prepare-evaluation.ts";

export interface EvaluateOptions extends Omit<RunOptions, "judge">, Omit<CallOptions, "replies"> {
  /** `PROVIDER:MODEL`, or any language model of the AI SDK. */
  judge?: string | SdkModel;
  /** The most calls for one judgement. */
  samples?: number;
  /** Of the judge's explanations. By default the prompt's. */
  language?: string;
  /** Agrees to a large bill, as a cap does. */
  yes?: boolean;
  /** The folder in which the judge's replies are kept, by default the command's. With `false`, none is kept. */
  home?: string | false;
  onProgress?: Progress;
}

/** Scores every model in the table and says which is ahead: what `tastetest eval --json` prints. */
export async function evaluate(table: Table, options: EvaluateOptions = {}): Promise<Evaluation> {
  return (await runEvaluation(table, options)).evaluation;
}

/** As `evaluate`, and also gives each answer's scores and judgements. */
export async function runEvaluation(table: Table, options: EvaluateOptions = {}): Promise<EvaluationRun> {
  if (options.judge !== undefined) return (await import("./evaluate-with-judge.ts")).evaluateWithJudge(table, options);
  return (await prepareEvaluation(table, { ...options, judge: undefined })).run(options.onProgress);
}
