import type { Services } from "../blind/services.ts";
import { TastetestError } from "../errors.ts";
import type { Judge } from "../judge/judge.ts";
import type { JudgeFlags } from "./options/judge-options.ts";

/** The judge that a server's flags name, if they name one. Close its caller before the store. */
export async function openJudge(services: Services, flags: JudgeFlags): Promise<Judge | undefined> {
  if (flags.dryRun) throw new TastetestError("bad_input", "A server has no run to price. Use --dry-run with `eval`.");
  return flags.judge === undefined ? undefined : openNamedJudge(services, flags.judge, flags);
}

/** Runs a job with the judge that the flags name, if they name one. */
export async function withJudge<Result>(
  services: Services,
  flags: JudgeFlags,
  job: (judge?: Judge) => Promise<Result>,
): Promise<Result> {
  if (flags.judge === undefined) return job();
  const judge = await openNamedJudge(services, flags.judge, flags);
  try {
    return await job(judge);
  } finally {
    await judge.caller.close();
  }
}

async function openNamedJudge({ store }: Services, spec: string, flags: JudgeFlags): Promise<Judge> {
  const { openCaller } = await import("../providers/open-caller.ts");
  const { toCallerOptions } = await import("./caller-options.ts");
  return {
    caller: await openCaller(spec, toCallerOptions(store, flags)),
    samples: flags.samples,
    language: flags.language,
  };
}
