import { setImmediate } from "node:timers/promises";
import type { Database } from "./schema.ts";
import type { Connection } from "./sqlite-connection.ts";
import { explainFault, whenFree } from "./sqlite-faults.ts";

export interface WriteQueue {
  /** Runs a job alone and all or nothing. Resolves only once what it wrote is on disk. */
  write<Result>(job: (db: Database) => Promise<Result>): Promise<Result>;
  /** Resolves when nothing is waiting. */
  idle(): Promise<void>;
}

interface Job {
  run(db: Database): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Jobs that arrive together share one transaction, so fifty raters wait for one flush of the disk and not fifty. */
export function createWriteQueue(connection: Connection): WriteQueue {
  const waiting: Job[] = [];
  let draining: Promise<void> | undefined;

  async function drain(): Promise<void> {
    do {
      // Lets the other requests of this turn of the event loop join in.
      await setImmediate();
      await commit(waiting.splice(0));
    } while (waiting.length > 0);
    draining = undefined;
  }

  async function commit(jobs: Job[]): Promise<void> {
    try {
      await whenFree(() => connection.exec("begin immediate"));
      const replies: (() => void)[] = [];
      for (const job of jobs) replies.push(await attempt(job));
      connection.exec("commit");
      for (const reply of replies) reply();
    } catch (error) {
      rollBack("rollback");
      for (const job of jobs) job.reject(explainFault(error));
    }
  }

  async function attempt(job: Job): Promise<() => void> {
    connection.exec("savepoint job");
    try {
      const result = await job.run(connection.db);
      connection.exec("release job");
      return () => job.resolve(result);
    } catch (error) {
      if (!rollBack("rollback to job; release job")) throw error;
      return () => job.reject(explainFault(error));
    }
  }

  /** False where there is nothing to roll back: after a full disk, say, SQLite has ended the whole transaction. */
  function rollBack(statement: string): boolean {
    try {
      connection.exec(statement);
      return true;
    } catch {
      return false;
    }
  }

  return {
    write: (run) =>
      new Promise((resolve, reject) => {
        waiting.push({ run, resolve, reject });
        draining ??= drain();
      }),
    idle: async () => draining,
  };
}
