import { type Kysely, sql } from "kysely";
import { TastetestError } from "../errors.ts";
import { createFirstFormat } from "./migrations/001/index.ts";
import { createTableMaker, type TableMaker } from "./migrations/table-maker.ts";
import type { Database } from "./schema.ts";

/** A database's format is the number of these that it has had. Add to the end; never change one that was released. */
const migrations: ((maker: TableMaker) => Promise<void>)[] = [createFirstFormat];

/** Refuses a database that a newer version wrote. */
export async function needsMigration(db: Database): Promise<boolean> {
  return (await readFormat(db)) < migrations.length;
}

/** Call this holding the write lock, so that of several processes starting at once only one does the work. */
export async function migrate(db: Database): Promise<void> {
  for (const migration of migrations.slice(await readFormat(db)))
    await migration(createTableMaker(db as Kysely<unknown>));
  await sql`pragma user_version = ${sql.lit(migrations.length)}`.execute(db);
}

async function readFormat(db: Database): Promise<number> {
  const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(db);
  const format = rows[0]!.user_version;
  if (format <= migrations.length) return format;
  throw new TastetestError(
    "conflict",
    `This database was written by a newer tastetest (format ${format}; this one knows up to ${migrations.length}). ` +
      "It was left untouched. Upgrade tastetest to open it.",
  );
}
