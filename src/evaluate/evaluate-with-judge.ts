import { TastetestError } from "../errors.ts";
import { isAgreed } from "../providers/bill.ts";
import type { SdkModel } from "../providers/caller.ts";
import { type LibraryCallOptions, refuseLargeBill, withReplies } from "../providers/library-calls.ts";
import { openCaller } from "../providers/open-caller.ts";
import type { Table } from "../table/table.ts";
import type { EvaluationRun, Progress } from "./evaluation.ts";
import type { RunOptions } from "./plan-evaluation.ts";
import { prepareEvaluation } from "./prepare-evaluation.ts";

export interface EvaluateOptions extends Omit<RunOptions, "judge" | "ratersBrief">, LibraryCallOptions {
  /** `PROVIDER:MODEL`, or any language model of the AI SDK. */
  judge?: string | SdkModel;
  /** The most calls for one judgement. */
  samples?: number;
  /** Of the judge's explanations. By default the prompt's. */
  language?: string;
  onProgress?: Progress;
}

/** Opens the judge for one run of the library's `evaluate`, and closes it. */
export async function evaluateWithJudge(table: Table, options: EvaluateOptions): Promise<EvaluationRun> {
  const { samples, language, judge } = options;
  if (samples !== undefined && !(Number.isInteger(samples) && samples > 0)) {
    throw new TastetestError("bad_input", "`samples` must be a whole number, 1 or more.");
  }
  return withReplies(options, [judge!], async (replies) => {
    const caller = await openCaller(judge!, { ...options, replies });
    try {
      const { bill, run } = await prepareEvaluation(table, { ...options, judge: { caller, samples, language } });
      if (bill && !isAgreed(options)) refuseLargeBill([bill]);
      return await run(options.onProgress);
    } finally {
      await caller.close();
    }
  });
}
