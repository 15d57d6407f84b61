import { setImmediate } from "node:timers/promises";
import type { Database } from "./schema.ts";

export interface WriteQueue {
  write<Result>(job: (db: Database) => Promise<Result>): Promise<Result>;
  /** Resolves when nothing is waiting. */
  idle(): Promise<void>;
}

/** An open transaction that holds its lock. */
export interface Transaction {
  db: Database;
  exec(statements: string): void | Promise<void>;
  /** Throws unless everything is on disk. */
  commit(): void | Promise<void>;
  /** Drops whatever was not committed, in any state, and gives up the lock. */
  abandon(): void;
}

interface Job {
  run(db: Database): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Past 64 savepoints in a transaction, PostgreSQL slows all its readers down. */
const MOST_JOBS_PER_COMMIT = 60;

/** Jobs that arrive together share one transaction, so fifty raters wait for one flush of the disk and not fifty. */
export function createWriteQueue(
  begin: () => Promise<Transaction>,
  explainFault: (error: unknown) => unknown = (error) => error,
): WriteQueue {
  const waiting: Job[] = [];
  let draining: Promise<void> | undefined;

  async function drain(): Promise<void> {
    do {
      // Lets the other requests of this turn of the event loop join in.
      await setImmediate();
      await begin().then(commit, (error) => fail(waiting.splice(0), error));
    } while (waiting.length > 0);
    draining = undefined;
  }

  async function commit(transaction: Transaction): Promise<void> {
    const jobs = waiting.splice(0, MOST_JOBS_PER_COMMIT);
    try {
      const replies: (() => void)[] = [];
      if (jobs.length === 1) {
        // For a savepoint, SQLite would keep in memory every page that a large job changes.
        const result = await jobs[0]!.run(transaction.db);
        replies.push(() => jobs[0]!.resolve(result));
      } else {
        await transaction.exec("savepoint job");
        for (const job of jobs) replies.push(await attempt(transaction, job));
      }
      await transaction.commit();
      for (const reply of replies) reply();
    } catch (error) {
      transaction.abandon();
      fail(jobs, error);
    }
  }

  async function attempt(transaction: Transaction, job: Job): Promise<() => void> {
    try {
      const result = await job.run(transaction.db);
      await transaction.exec("release job; savepoint job");
      return () => job.resolve(result);
    } catch (error) {
      try {
        await transaction.exec("rollback to job");
      } catch {
        // After a full disk or a lost connection, the whole transaction has ended.
        throw error;
      }
      return () => fail([job], error);
    }
  }

  function fail(jobs: Job[], error: unknown): void {
    for (const job of jobs) job.reject(explainFault(error));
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
