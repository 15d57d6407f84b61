import type { FailedJudgement } from "../metrics/judgement.ts";
import type { Caller, CallFailure, CallRequest, CallResult } from "../providers/caller.ts";

export type Messages = CallRequest["messages"];

/**
 * The way to one judgement. It yields the calls that it needs next, all of which it needs whatever the others say, and
 * is given their results. So it can be run on a model, or on stored replies alone to see what is left to pay for.
 */
export type Trial<Result> = Generator<CallRequest[], Result, CallResult[]>;

export interface Drawing {
  /** The most calls. */
  samples: number;
  /** Whether to make them all, though the result is plain before. */
  inFull: boolean;
}

export async function runTrial<Result>(caller: Caller, trial: Trial<Result>, signal?: AbortSignal): Promise<Result> {
  let step = trial.next();
  while (!step.done) step = trial.next(await Promise.all(step.value.map((request) => caller.call(request, signal))));
  return step.value;
}

/** What the judge wrote, whether or not it could be used. */
export function textsOf(result: CallResult): string[] {
  return result.status === "replied" ? [result.text] : (result.rejected ?? []);
}

/**
 * A sample that the judge spoiled is left out, and the others decide. One that was never drawn might have changed the
 * result, so the judgement fails, and the next run finishes it.
 */
export function wasNotDrawn(result: CallResult): result is CallFailure {
  return result.status === "failed" && !isSpoiled(result);
}

export function isSpoiled({ kind }: Pick<CallFailure, "kind">): boolean {
  return kind === "unusable" || kind === "cut_off";
}

export function failedJudgement({ kind, reason }: CallFailure, replies: string[][]): FailedJudgement {
  return { status: "failed", kind, reason, replies };
}
