import { TastetestError } from "../errors.ts";
import { addUsage, type Bill, describeBill, describeTotals, isLarge, largeBillError } from "../providers/bill.ts";
import type { Caller } from "../providers/caller.ts";
import { type CallerOptions, openCaller } from "../providers/open-caller.ts";
import { printable } from "../report/printable.ts";
import { storedReplies } from "../store/replies.ts";
import type { Store } from "../store/store.ts";
import type { CallFlags } from "./call-options.ts";
import { commandLine, createOutput, warn } from "./output.ts";

/** The caller for a model, as the flags set it up. Close it before the store. */
export function openFlaggedCaller(store: Store, spec: string, flags: CallFlags): Promise<Caller> {
  return openCaller(spec, toCallerOptions(store, flags));
}

export function toCallerOptions(store: Store, flags: CallFlags): CallerOptions {
  const { baseUrl, concurrency, rpm, maxCost, maxCalls, price, timeout, cache, dryRun } = flags;
  const replies = storedReplies(store);
  const options = {
    baseUrl,
    concurrency,
    rpm,
    maxCost,
    maxCalls,
    price,
    timeoutSeconds: timeout,
    cache,
    dryRun,
    replies,
  };
  if (!flags.workers) return options;
  const url = requirePostgres(store.postgresUrl);
  const onWaiting = (): void =>
    void process.stderr.write(`Waiting for a worker. Start one with \`${commandLine("worker")}\`.\n`);
  return {
    ...options,
    openSender: async (endpoint) =>
      (await import("../queue/open-queue-sender.ts")).openQueueSender({ url, endpoint, rpm, replies, onWaiting }),
  };
}

export function requirePostgres(postgresUrl: string | undefined): string {
  if (postgresUrl) return postgresUrl;
  throw new TastetestError(
    "bad_input",
    "Workers take their calls from PostgreSQL. Set TASTETEST_DATABASE_URL to the same database for each of them and for the run.",
  );
}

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
  if (!isLarge(bills) || flags.yes || flags.maxCost !== undefined || flags.maxCalls !== undefined) return true;
  if (process.stdin.isTTY && process.stderr.isTTY) {
    const { confirm } = await import("@clack/prompts");
    process.stderr.write(`${lines}\n`);
    if ((await confirm({ message: "Go ahead?", initialValue: false, output: process.stderr })) === true) return true;
    throw new TastetestError(
      "bad_input",
      "Stopped before any call. To spend less, set a cap: --max-cost or --max-calls.",
    );
  }
  throw largeBillError(bills, "Add --yes, or a cap: --max-cost or --max-calls.");
}

/** What was really used, on standard error. */
export function reportUsage(callers: readonly Caller[]): void {
  for (const caller of callers) {
    for (const warning of caller.warnings()) warn(warning);
    const totals = caller.totals();
    if (totals.calls + totals.cached + totals.failed === 0) continue;
    process.stderr.write(`${printable(describeTotals(caller.model, totals))}\n`);
  }
}
