import type { Insertable } from "kysely";
import { inPages } from "./pages.ts";
import type { Database, Schema } from "./schema.ts";

/** A statement can take only so many values. */
const ROWS_PER_INSERT = 250;

/** Rows are made a statement's worth at a time, so that a large table is never held twice. */
export async function insertRows<Table extends keyof Schema, Source>(
  db: Database,
  table: Table,
  sources: readonly Source[],
  rowOf: (source: Source) => Insertable<Schema[Table]>,
): Promise<void> {
  for await (const page of inPages(sources, ROWS_PER_INSERT)) {
    await db.insertInto(table).values(page.map(rowOf)).execute();
  }
}
