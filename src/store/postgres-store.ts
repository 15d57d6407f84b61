import { hash } from "node:crypto";
import { sql } from "kysely";
import { TastetestError } from "../errors.ts";
import { migrate, needsMigration } from "./migrate.ts";
import { begin, createPool, readThrough } from "./postgres-connection.ts";
import type { Database } from "./schema.ts";
import type { Lane, Store } from "./store-contract.ts";
import { createWriteQueue, type WriteQueue } from "./write-queue.ts";

/** "tast" in ASCII, to keep clear of other programs' advisory locks. */
const WHOLE_STORE = 0x74617374;

/**
 * Whatever the server's defaults: each statement sees what the lock's last holder wrote, a commit waits for the disk,
 * a frozen process loses the lock, and a plan made while the tables were small does not scan them once they are large.
 */
const BEGIN_WRITING = `
  begin isolation level read committed;
  select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off';
  set local lock_timeout = '60s'; set local idle_in_transaction_session_timeout = '50s';
  set local enable_seqscan = off; set local enable_sort = off; set local jit = off`;

export async function openPostgres(url: string): Promise<Store> {
  // Apart, so that reads go on while writers wait for their locks.
  const [readers, writers] = [createPool(url), createPool(url)];
  const queues = new Map<string, WriteQueue>();

  const store: Store = {
    db: readThrough(readers),
    postgresUrl: url,
    write(job, ...lanes) {
      const key = lanes.join("\n");
      if (!queues.has(key)) {
        const opening = `${BEGIN_WRITING}; ${lockOf(lanes)}`;
        queues.set(
          key,
          createWriteQueue(() => begin(writers, opening)),
        );
      }
      return queues.get(key)!.write(job);
    },
    async snapshot(job) {
      const transaction = await begin(readers, "begin isolation level repeatable read, read only");
      try {
        return await job(transaction.db);
      } finally {
        transaction.abandon();
      }
    },
    async close() {
      await Promise.all([...queues.values()].map((queue) => queue.idle()));
      await Promise.all([readers.end(), writers.end()]);
    },
  };

  try {
    await requireUnicode(store.db);
    if (await needsMigration(store.db)) await store.write(migrate);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

function lockOf(lanes: readonly Lane[]): string {
  if (lanes.length === 0) return `select pg_advisory_xact_lock(${WHOLE_STORE})`;
  const keys = lanes.map((lane) => hash("sha256", String(lane), "buffer").readInt32BE());
  const locks = keys.map((key) => `select pg_advisory_xact_lock(${WHOLE_STORE}, ${key})`);
  return [`select pg_advisory_xact_lock_shared(${WHOLE_STORE})`, ...locks].join("; ");
}

async function requireUnicode(db: Database): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]!.server_encoding;
  if (encoding === "UTF8") return;
  const message = `This PostgreSQL database keeps text as ${encoding}. Make one with \`createdb -E UTF8 -T template0 NAME\`.`;
  throw new TastetestError("bad_input", message);
}
