import { readFileSync } from "node:fs";
import { textTable } from "../src/report/text-table.ts";

/** The value below which this share of them fall. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]!;
}

/** The median of five runs, in milliseconds. `job` may give its own figure, to leave its set-up out. */
export async function medianTime(job: () => Promise<number | undefined>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    const started = performance.now();
    times.push((await job()) ?? performance.now() - started);
  }
  return quantile(times, 0.5);
}

/** A running process's resident memory now and at its peak, in MB. Linux only. */
export function memoryOf(pid: number): { now: number; peak: number } {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const read = (field: string): number => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)![1]) / 1024;
  return { now: read("VmRSS"), peak: read("VmHWM") };
}

export interface Figure {
  job: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

export function printFigures(title: string, figures: readonly Figure[]): void {
  const rows = figures.map(({ job, value, unit, atMost, atLeast }) => {
    const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : "";
    const met = value <= (atMost ?? value) && value >= (atLeast ?? value);
    const shown = value.toLocaleString("en-US", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
    return [job, shown, unit, target, target && (met ? "met" : "MISSED")];
  });
  console.log(
    [title, ...textTable(rows, ["left", "right", "left", "left", "left"]).map((row) => `  ${row}`), ""].join("\n"),
  );
}

/** BENCH_SCALE=0.1 gives a quick run at a tenth of the size. */
export function scaled(count: number): number {
  return Math.round(count * Number(process.env.BENCH_SCALE ?? 1));
}
