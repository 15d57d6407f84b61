import { setTimeout } from "node:timers/promises";
import { TastetestError } from "../errors.ts";
import { resultCode } from "./sqlite-connection.ts";

const BUSY = 5;
export const CORRUPT = 11;
export const NOT_A_DATABASE = 26;
const LONGEST_WAIT = 60_000;

/** By SQLite's result code. */
const faults: Record<number, string> = {
  [BUSY]: "has been locked by another program for a minute. Try again once it is done",
  8: "cannot be written. Check its permissions",
  10: "could not be read or written. Check the disk",
  [CORRUPT]: "is damaged. Put back a copy of it",
  13: "cannot grow. Free some disk space and try again",
  14: "cannot be opened. Check its permissions",
  [NOT_A_DATABASE]: "is not a database. Move it away, or set TASTETEST_HOME to another folder",
};

/** Turns a fault of the file or the disk into one that tells the user what to do. Any other error stays as it is. */
export function explainFault(error: unknown, file = "The database file"): unknown {
  const fault = faults[resultCode(error) ?? 0];
  return fault ? new TastetestError("unavailable", `${file} ${fault}.`, { cause: error }) : error;
}

/** Waits for another process's lock. SQLite's own waiting would stop this one from serving anybody meanwhile. */
export async function whenFree<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
  const deadline = performance.now() + LONGEST_WAIT;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (resultCode(error) !== BUSY || performance.now() > deadline) throw error;
      await setTimeout(1 + Math.random() * 4);
    }
  }
}
