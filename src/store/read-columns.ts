import { type Selectable, sql } from "kysely";
import { isPostgres } from "./dialect.ts";
import { readPages } from "./pages.ts";
import type { Database, Schema } from "./schema.ts";

type Row<Table extends keyof Schema> = Selectable<Schema[Table]>;

/** Some columns of a dataset's first `count` slots or votes, so that a row's index is its position. */
export function readColumns<Table extends "slots" | "votes", Column extends keyof Row<Table> & string>(
  db: Database,
  table: Table,
  { datasetId, count }: { datasetId: number; count: number },
  columns: readonly Column[],
): Promise<Pick<Row<Table>, Column>[]> {
  // One list for each column is several times as quick as an object from the driver for each row.
  const [listOf, arrayOf] = isPostgres(db) ? ["json_agg", "json_build_array"] : ["json_group_array", "json_array"];
  const lists = ["position", ...columns].map((column) => sql`${sql.raw(listOf)}(${sql.ref(column)})`);
  return readPages(count, 5000, async (from, before) => {
    const { page } = await db
      .selectFrom(table as "slots" | "votes")
      .select(sql<string>`cast(${sql.raw(arrayOf)}(${sql.join(lists)}) as text)`.as("page"))
      .where("datasetId", "=", datasetId)
      .where("position", ">=", from)
      .where("position", "<", before)
      .executeTakeFirstOrThrow();
    const [positions, ...values]: [number[] | null, ...Row<Table>[Column][][]] = JSON.parse(page);
    if (!positions) return [];
    const rows = new Array<Pick<Row<Table>, Column>>(positions.length);
    for (let index = 0; index < positions.length; index++) {
      const row = {} as Pick<Row<Table>, Column>;
      for (let at = 0; at < columns.length; at++) row[columns[at]!] = values[at]![index]!;
      rows[positions[index]! - from] = row;
    }
    return rows;
  });
}
