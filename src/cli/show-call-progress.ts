import { dollars, grouped } from "../count.ts";
import { addUsage, describeTotals } from "../providers/bill.ts";
import type { Caller } from "../providers/caller.ts";
import { printable } from "../report/printable.ts";
import { warn } from "./output.ts";
import { CLEAR_LINE, PAUSE } from "./show-progress.ts";

const BAR_WIDTH = 20;
/** In a log, where a line cannot be redrawn. */
const LOG_PAUSE = 30_000;

export interface CallProgress {
  done: number;
  total: number;
  failed: number;
  cost: number | null;
  secondsLeft?: number;
}

/** Runs a job that calls models, with a bar on standard error. What was used is shown at the end, even after an error. */
export async function showCallProgress<Result>(
  callers: readonly Caller[],
  job: (onProgress: (done: number, total: number, failed?: number) => void) => Promise<Result>,
): Promise<Result> {
  const { isTTY } = process.stderr;
  let [done, total] = [0, 0];
  let failed: number | undefined;
  // Stored replies come at once, so the pace is measured from the first call that was paid for.
  let firstPaid: { time: number; done: number } | undefined;

  function draw(): void {
    const totals = callers.map((caller) => caller.totals());
    const { calls, cost } = addUsage(totals);
    if (calls > 0) firstPaid ??= { time: performance.now(), done };
    const since = firstPaid && done > firstPaid.done ? firstPaid : undefined;
    const secondsLeft = since && (((performance.now() - since.time) / 1000) * (total - done)) / (done - since.done);
    const failedCalls = totals.reduce((sum, each) => sum + each.failed, 0);
    const line = progressLine({ done, total, failed: failed ?? failedCalls, cost, secondsLeft });
    process.stderr.write(isTTY ? CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1) : `${line}\n`);
  }

  const timer = setInterval(draw, isTTY ? PAUSE : LOG_PAUSE).unref();
  function end(): void {
    clearInterval(timer);
    process.off("SIGINT", interrupt);
    if (isTTY) process.stderr.write(CLEAR_LINE);
    reportUsage(callers);
  }
  function interrupt(): void {
    end();
    process.stderr.write("Stopped. The replies so far are stored: run this again to go on.\n");
    // With this listener gone, the signal does what it would have done.
    process.kill(process.pid, "SIGINT");
  }

  process.on("SIGINT", interrupt);
  try {
    return await job((...counts) => {
      [done, total, failed] = counts;
    });
  } finally {
    end();
  }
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

export function progressLine({ done, total, failed, cost, secondsLeft }: CallProgress): string {
  const filled = total > 0 ? Math.floor((BAR_WIDTH * done) / total) : 0;
  const parts = [
    total > 0 ? `${grouped(done)} of ${grouped(total)} done` : "starting",
    failed > 0 && `${grouped(failed)} failed`,
    cost !== null && dollars(cost),
    secondsLeft !== undefined && `about ${duration(secondsLeft)} left`,
  ];
  return `${"█".repeat(filled).padEnd(BAR_WIDTH, "░")} ${parts.filter(Boolean).join(", ")}`;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
