import type { Services } from "../blind/services.ts";
import type { Settings } from "../blind/settings.ts";
import { prepareDataset } from "../evaluate/prepare-dataset.ts";
import { prepareEvaluation } from "../evaluate/prepare-evaluation.ts";
import type { Judge } from "../judge/judge.ts";
import { describeBill } from "../providers/bill.ts";
import { evaluationText } from "../report/evaluation-text.ts";
import { printable } from "../report/printable.ts";
import type { DatasetRow } from "../store/schema.ts";
import type { Table } from "../table/table.ts";
import type { Language } from "../verdict/wording.ts";
import { confirmBill } from "./confirm-bill.ts";
import type { JudgeFlags } from "./options/judge-options.ts";
import { createOutput, reportFault, warn } from "./output.ts";
import { reportUsage } from "./show-call-progress.ts";
import { withJudge } from "./with-judge.ts";

/** `blind --dry-run`: prints what the judge would cost, and stores no dataset. */
export function priceJudging(services: Services, table: Table, flags: JudgeFlags & Settings): Promise<void> {
  return withJudge(services, flags, async (judge) => {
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
  judge: Judge,
  flags: JudgeFlags & { language?: Language },
): Promise<(stopping: AbortSignal) => void> {
  const output = createOutput(flags);
  const cancel = new AbortController();
  const { bill, run } = await prepareDataset(store, dataset.id, {
    judge,
    untilVerdict: flags.untilVerdict,
    signal: cancel.signal,
  });
  await confirmBill([bill!], flags);

  async function judgeAndTell(): Promise<void> {
    output.say(`\nThe judge is comparing the answers too. ${printable(describeBill(bill!))}.`);
    const judged = await run();
    reportUsage([judge.caller]);
    judged.evaluation.warnings.forEach(warn);
    output.say(`\n--- The judge, apart from the people ---\n${evaluationText(judged, { language: flags.language })}`);
  }
  return (stopping) => {
    stopping.addEventListener("abort", () => cancel.abort());
    judgeAndTell().catch((error) => stopping.aborted || reportFault(error));
  };
}
