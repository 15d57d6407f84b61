import { TastetestError } from "../errors.ts";
import { findHome } from "../files/home.ts";
import { isLarge, largeBillError } from "../providers/bill.ts";
import type { ReplyStore, SdkModel } from "../providers/caller.ts";
import { type CallOptions, openCaller } from "../providers/open-caller.ts";
import { openReplyStore } from "../store/open-reply-store.ts";
import type { Table } from "../table/table.ts";
import type { EvaluationRun, Progress } from "./evaluation.ts";
import type { RunOptions } from "./plan-evaluation.ts";
import { prepareEvaluation } from "./prepare-evaluation.ts";

export interface EvaluateOptions extends Omit<RunOptions, "judge" | "ratersBrief">, Omit<CallOptions, "replies"> {
  /** `PROVIDER:MODEL`, or any language model of the AI SDK. */
  judge?: string | SdkModel;
  /** The most calls for one judgement. */
  samples?: number;
  /** Of the judge's explanations. By default the prompt's. */
  language?: string;
  /** Agrees to a large bill, as a cap does. */
  yes?: boolean;
  /**
   * Where the judge's replies are kept, or `false` for nowhere. By default in the command's home folder, but nowhere for
   * a model of the AI SDK, whose server and settings cannot be told from another's of the same name.
   */
  replies?: ReplyStore | false;
  onProgress?: Progress;
}

/** Opens the judge for one run of the library's `evaluate`, and closes it. */
export async function evaluateWithJudge(table: Table, options: EvaluateOptions): Promise<EvaluationRun> {
  const { samples, language, judge } = options;
  if (samples !== undefined && !(Number.isInteger(samples) && samples > 0)) {
    throw new TastetestError("bad_input", "`samples` must be a whole number, 1 or more.");
  }
  const usesHome = options.replies === undefined && typeof judge === "string";
  const opened = usesHome ? await openReplyStore(findHome(process.env)) : undefined;
  try {
    const caller = await openCaller(judge!, { ...options, replies: options.replies || opened });
    try {
      const { bill, run } = await prepareEvaluation(table, { ...options, judge: { caller, samples, language } });
      const isAgreed = options.yes || options.maxCost !== undefined || options.maxCalls !== undefined;
      if (bill && isLarge([bill]) && !isAgreed)
        throw largeBillError([bill], "Pass `yes: true`, `maxCost` or `maxCalls`.");
      return await run(options.onProgress);
    } finally {
      await caller.close();
    }
  } finally {
    await opened?.close();
  }
}
