import { grouped } from "../count.ts";

/** Milliseconds between two updates, and before the first, so that a short run shows nothing. */
export const PAUSE = 300;
export const CLEAR_LINE = "\r\x1b[K";

/** Runs a job with a line of progress on standard error, if that is a terminal. The line is gone when the job ends. */
export async function showProgress<Result>(
  job: (onProgress?: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return job();
  const started = performance.now();
  let shown = started;
  try {
    return await job((done, total) => {
      if (performance.now() - shown < PAUSE) return;
      shown = performance.now();
      const left = Math.ceil((((shown - started) / 1000) * (total - done)) / done);
      process.stderr.write(`${CLEAR_LINE}Scored ${grouped(done)} of ${grouped(total)} items, about ${left} s left`);
    });
  } finally {
    if (shown > started) process.stderr.write(CLEAR_LINE);
  }
}
