import type { Database } from "./schema.ts";

/** A dataset's id, or the name of some tables that belong to no dataset. */
export type Lane = number | string;

export interface Store {
  /** For reading. It sees only what is on disk, and never waits for a writer. */
  db: Database;
  /**
   * Runs a job all or nothing, and resolves only once what it wrote is on disk. Across every process, it runs alone
   * or, given lanes, alone in those: the job must then change nothing that another lane's jobs depend on. A dataset's
   * lane goes first, so that no two jobs wait for each other.
   */
  write<Result>(job: (db: Database) => Promise<Result>, ...lanes: Lane[]): Promise<Result>;
  /** Runs a job that reads everything as it stood at one moment, while writers go on. */
  snapshot<Result>(job: (db: Database) => Promise<Result>): Promise<Result>;
  /** Set on PostgreSQL alone. It may hold a password. */
  postgresUrl?: string;
  close(): Promise<void>;
}
