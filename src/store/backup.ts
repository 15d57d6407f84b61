import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, renameSync, rmSync, statSync } from "node:fs";
import { sql } from "kysely";
import { TastetestError } from "../errors.ts";
import { copyTables, countRows, type RowCounts } from "./copy-tables.ts";
import { isPostgres } from "./dialect.ts";
import { readLayout, type TableLayout } from "./layout.ts";
import { migrate, needsMigration } from "./migrate.ts";
import type { Database } from "./schema.ts";
import { type Connection, connect, resultCode } from "./sqlite-connection.ts";
import { CORRUPT, explainFault, NOT_A_DATABASE } from "./sqlite-faults.ts";
import type { Store } from "./store.ts";

// A backup is a SQLite database in the store's own format, so that the store's migrations serve old backups too.

/** Keys that are kept outside the database, by name, and without which something in it could not be read. */
export type Secrets = Record<string, string>;

export interface Backup {
  db: Database;
  secrets: Secrets;
  close(): void;
}

/** `db` must not change meanwhile. The file appears at `path` only once it is whole and on disk. */
export async function writeBackup(db: Database, path: string, secrets: Secrets): Promise<RowCounts> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  const descriptor = openSync(draft, "wx", 0o600);
  const file = connect(draft);
  try {
    file.exec("pragma page_size = 8192; pragma journal_mode = off; pragma synchronous = off; begin");
    await migrate(file.db);
    const counts = await copyTables(await readLayout(), db, file.db);
    file.exec("create table backup_secrets (content text not null)");
    await sql`insert into backup_secrets values (${JSON.stringify(secrets)})`.execute(file.db);
    file.exec("commit");
    fsyncSync(descriptor);
    file.close();
    renameSync(draft, path);
    return counts;
  } catch (error) {
    rmSync(draft, { force: true });
    throw explainFault(error, "The backup");
  } finally {
    closeSync(descriptor);
  }
}

/** Checks a backup, or a store's own SQLite file, and opens it as of this moment. The file is left as it is. */
export async function openBackup(path: string): Promise<Backup> {
  const refuse = (fault: string, cause?: unknown): TastetestError =>
    new TastetestError("bad_input", `${path} ${fault}. Nothing was changed.`, { cause });
  try {
    const file = connect(path);
    file.exec("pragma busy_timeout = 5000; begin");
    const tables = await readTableNames(file);
    if (!tables.includes("ballots")) throw refuse("is not a tastetest backup");
    const { rows } = await sql<{ quick_check: string; page_size: number }>`
      select * from pragma_quick_check, pragma_page_size`.execute(file.db);
    // SQLite would read the missing end of a page as zeros.
    if (rows[0]!.quick_check !== "ok" || statSync(path).size % rows[0]!.page_size !== 0)
      throw refuse("is damaged or cut short");
    // In a transaction that is never committed.
    if (await needsMigration(file.db)) await migrate(file.db);
    const kept = tables.includes("backup_secrets")
      ? await sql<{ content: string }>`select content from backup_secrets`.execute(file.db)
      : undefined;
    return {
      db: file.db,
      secrets: JSON.parse(kept?.rows[0]?.content ?? "{}"),
      close() {
        file.exec("rollback");
        file.close();
      },
    };
  } catch (error) {
    if (resultCode(error) === NOT_A_DATABASE) throw refuse("is not a tastetest backup", error);
    throw resultCode(error) === CORRUPT ? refuse("is damaged or cut short", error) : explainFault(error, "The backup");
  }
}

async function readTableNames({ db }: Connection): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from sqlite_master where type = 'table'`.execute(db);
  return rows.map(({ name }) => name);
}

/**
 * Makes the store hold what the backup does, all or nothing. If the store holds anything, `beforeReplacing` is called
 * first, with no other writer running, and may throw.
 */
export async function restoreBackup(
  store: Store,
  backup: Backup,
  beforeReplacing: (db: Database, held: RowCounts) => Promise<void>,
): Promise<RowCounts> {
  const layout = await readLayout();
  return store.write(async (db) => {
    // Merely serving leaves a setting.
    const { settings: _, ...held } = await countRows(layout, db);
    if (Object.values(held).some((count) => count > 0)) await beforeReplacing(db, held);
    const { latest } = await db
      .selectFrom("datasets")
      .select(({ fn }) => fn.max<number | null>("revision").as("latest"))
      .executeTakeFirstOrThrow();
    await emptyTables(layout, db);
    const counts = await copyTables(layout, backup.db, db);
    // A running server keeps each summary until its dataset's revision goes up.
    if (latest !== null) {
      await db
        .updateTable("datasets")
        .set((column) => ({ revision: column("revision", "+", latest + 1) }))
        .execute();
    }
    if (isPostgres(db)) await sql`analyze ${sql.join(layout.map(({ name }) => sql.table(name)))}`.execute(db);
    return counts;
  });
}

async function emptyTables(layout: readonly TableLayout[], db: Database): Promise<void> {
  for (const { name } of layout.toReversed()) await sql`delete from ${sql.table(name)}`.execute(db);
}
