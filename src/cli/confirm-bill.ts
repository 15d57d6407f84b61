import { TastetestError } from "../errors.ts";
import { addUsage, type Bill, describeBill, isAgreed, isLarge, largeBillError } from "../providers/bill.ts";
import { printable } from "../report/printable.ts";
import { canAsk, confirm } from "./confirm.ts";
import type { CallFlags } from "./options/call-options.ts";
import { createOutput } from "./output.ts";

/**
 * Whether to go ahead. A dry run prints the bill as the command's result, and stops there. A large bill needs `--yes`,
 * a cap, or a yes at the terminal.
 */
export async function confirmBill(bills: readonly Bill[], flags: CallFlags): Promise<boolean> {
  const lines = bills.map((bill) => printable(describeBill(bill))).join("\n");
  if (flags.dryRun) {
    const models = bills.map(({ model, ...bill }) => ({ model: model.spec, ...bill }));
    const value = { dryRun: true, ...addUsage(bills), models };
    createOutput(flags).result(value, () => `${lines}\nThis was a dry run: no call was made.`);
    return false;
  }
  if (!isLarge(bills) || isAgreed(flags)) return true;
  if (canAsk()) {
    process.stderr.write(`${lines}\n`);
    if (await confirm("Go ahead?")) return true;
    throw new TastetestError(
      "bad_input",
      "Stopped before any call. To spend less, set a cap: --max-cost or --max-calls.",
    );
  }
  throw largeBillError(bills, "Add --yes, or a cap: --max-cost or --max-calls.");
}
