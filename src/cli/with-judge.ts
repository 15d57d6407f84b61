import type { Services } from "../blind/services.ts";
import type { Judge } from "../judge/judge.ts";
import type { JudgeFlags } from "./options/judge-options.ts";

/** Runs a job with the judge that the flags name, if they name one. */
export async function withJudge<Result>(
  { store }: Services,
  flags: JudgeFlags,
  job: (judge?: Judge) => Promise<Result>,
): Promise<Result> {
  if (flags.judge === undefined) return job();
  const { openCaller } = await import("../providers/open-caller.ts");
  const { toCallerOptions } = await import("./caller-options.ts");
  const caller = await openCaller(flags.judge, toCallerOptions(store, flags));
  try {
    return await job({ caller, samples: flags.samples, language: flags.language });
  } finally {
    await caller.close();
  }
}
