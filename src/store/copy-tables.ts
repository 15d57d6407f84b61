import { type Kysely, sql } from "kysely";
import { isPostgres } from "./dialect.ts";
import type { TableLayout } from "./layout.ts";
import type { Database } from "./schema.ts";

type Row = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, Row>>;

/** By table. */
export type RowCounts = Record<string, number>;

const MOST_ROWS_PER_PAGE = 250;
const MOST_BYTES_PER_PAGE = 4_000_000;

/** Copies every row into empty tables, a page at a time. `from` must not change meanwhile. */
export async function copyTables(layout: readonly TableLayout[], from: Database, to: Database): Promise<RowCounts> {
  const counts = await countRows(layout, from);
  for (const table of layout) {
    let copied = 0;
    for await (const rows of readTablePages(from, table)) {
      await (to as unknown as AnyDatabase).insertInto(table.name).values(rows).execute();
      copied += rows.length;
    }
    if (copied !== counts[table.name]) throw new Error(`${copied} of ${counts[table.name]} ${table.name} were read.`);
    if (table.serial && isPostgres(to)) await continueSerial(to, table.name);
  }
  return counts;
}

export async function countRows(layout: readonly TableLayout[], db: Database): Promise<RowCounts> {
  const counts: RowCounts = {};
  for (const { name } of layout) {
    const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.table(name)}`.execute(db);
    counts[name] = rows[0]!.count;
  }
  return counts;
}

/** In the order of the key. */
export async function* readTablePages(db: Database, { name, key, unbounded }: TableLayout): AsyncGenerator<Row[]> {
  const keyColumns = sql.join(key.map((column) => sql.ref(column)));
  const sizes = unbounded.map((column) => sql`coalesce(octet_length(${sql.ref(column)}), 0)`);
  const size = sql<number>`${sql.join([sql`0`, ...sizes], sql` + `)}`.as("size");
  const all = (db as unknown as AnyDatabase).selectFrom(name).orderBy(keyColumns);
  for (let rest = all; ; ) {
    // One row may be an image and the next a vote, so a page is measured before it is read.
    const measured = await rest.select(size).limit(MOST_ROWS_PER_PAGE).execute();
    if (measured.length === 0) return;
    let [count, bytes] = [0, 0];
    while (count < measured.length && bytes < MOST_BYTES_PER_PAGE) bytes += measured[count++]!.size;
    const rows: Row[] = await rest.selectAll().limit(count).execute();
    for (const row of rows) {
      // libsql gives bytes in a form that no driver takes.
      for (const column of unbounded) if (row[column] instanceof ArrayBuffer) row[column] = Buffer.from(row[column]);
    }
    rest = all.where(sql<boolean>`(${keyColumns}) > (${sql.join(key.map((column) => rows.at(-1)![column]))})`);
    yield rows;
  }
}

/** SQLite counts on from the highest id by itself. Never backwards, as a rollback would not undo this. */
async function continueSerial(db: Database, table: string): Promise<void> {
  const sequence = sql`pg_get_serial_sequence(${`"${table}"`}, 'id')`;
  await sql`select setval(${sequence}, greatest(max(id), nextval(${sequence}))) from ${sql.table(table)}`.execute(db);
}
