import { type Kysely, sql } from "kysely";
import { TastetestError } from "../errors.ts";
import { isPostgres } from "./dialect.ts";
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
  const format = sql.lit(migrations.length);
  const record = isPostgres(db)
    ? sql`create or replace view tastetest_format as select ${format} as user_version`
    : sql`pragma user_version = ${format}`;
  await record.execute(db);
}

async function readFormat(db: Database): Promise<number> {
  if (isPostgres(db)) {
    const { rows } = await sql`select from pg_views
      where viewname = 'tastetest_format' and schemaname = current_schema()`.execute(db);
    if (rows.length === 0) return 0;
  }
  const query = isPostgres(db) ? "select user_version from tastetest_format" : "pragma user_version";
  const { rows } = await sql.raw<{ user_version: number }>(query).execute(db);
  const format = rows[0]!.user_version;
  if (format <= migrations.length) return format;
  throw new TastetestError(
    "conflict",
    `This database was written by a newer tastetest (format ${format}; this one knows up to ${migrations.length}). ` +
      "It was left untouched. Upgrade tastetest to open it.",
  );
}
