import type { Services } from "../blind/services.ts";
import type { Judge } from "../judge/judge.ts";
import type { JudgeFlags } from "./judge-options.ts";

/** The judge that the flags name, if they name one. */
export async function openJudge(_services: Services, _flags: JudgeFlags): Promise<Judge | undefined> {
  return undefined;
}
