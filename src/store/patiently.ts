import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for PostgreSQL to restart. */
const PATIENCE_MS = 60_000;
const PAUSE_MS = 500;

/** Tries a query, which must be safe to repeat, until PostgreSQL is back. */
export async function patiently<Result>(
  query: () => Promise<Result>,
  isWorthWaiting: (error: unknown) => boolean,
): Promise<Result> {
  for (const started = performance.now(); ; await sleep(PAUSE_MS)) {
    try {
      return await query();
    } catch (error) {
      if (!isWorthWaiting(error) || performance.now() - started >= PATIENCE_MS) throw error;
    }
  }
}
