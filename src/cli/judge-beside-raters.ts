import type { Services } from "../blind/services.ts";
import type { Settings } from "../blind/settings.ts";
import { TastetestError } from "../errors.ts";
import { prepareDataset } from "../evaluate/evaluate-dataset.ts";
import { prepareEvaluation } from "../evaluate/prepare-evaluation.ts";
import type { Judge } from "../judge/judge.ts";
import { describeBill } from "../providers/bill.ts";
import { evaluationText } from "../report/evaluation-text.ts";
import { printable } from "../report/printable.ts";
import type { DatasetRow } from "../store/schema.ts";
import type { Table } from "../table/table.ts";
import type { JudgeFlags } from "./judge-options.ts";
import { confirmBill, reportUsage } from "./open-caller.ts";
import { withJudge } from "./open-judge.ts";
import { createOutput, reportFault, warn } from "./output.ts";

/** `blind --dry-run`: prints what the judge would cost, and stores no dataset. */
export function priceJudging(services: Services, table: Table, flags: JudgeFlags & Settings): Promise<void> {
  return withJudge(services, flags, async (judge) => {
    if (!judge)
      throw new TastetestError("bad_input", "--dry-run shows what a judge would cost. Name one with --judge.");
    const ratersBrief = { question: flags.question ?? null, guidelines: flags.guidelines ?? null };
    const { bill } = await prepareEvaluation(table, { judge, ratersBrief, untilVerdict: flags.untilVerdict });
    await confirmBill([bill!], flags);
  });
}

/**
 * `blind --judge`: gets a yes for the bill, then gives the function that starts the judge. It works while people rate,
 * and whatever goes wrong with it, their test goes on.
 */
export async function prepareJudging(
  { store }: Services,
  dataset: DatasetRow,
  { judge, stopping }: { judge?: Judge; stopping: AbortSignal },
  flags: JudgeFlags,
): Promise<() => void> {
  const output = createOutput(flags);
  const { bill, run } = await prepareDataset(store, dataset.id, {
    judge,
    untilVerdict: flags.untilVerdict,
    signal: stopping,
  });
  await confirmBill([bill!], flags);

  async function judgeAndTell(): Promise<void> {
    output.say(`\nThe judge is comparing the answers too. ${printable(describeBill(bill!))}.`);
    const { evaluation } = await run();
    reportUsage([judge!.caller]);
    evaluation.warnings.forEach(warn);
    output.say(`\n--- The judge, apart from the people ---\n${evaluationText(evaluation)}`);
  }
  return () => void judgeAndTell().catch((error) => stopping.aborted || reportFault(error));
}
