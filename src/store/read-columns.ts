import { type Selectable, sql } from "kysely";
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
  const lists = sql.join(["position", ...columns].map((column) => sql`json_group_array(${sql.ref(column)})`));
  return readPages(count, 5000, async (from, before) => {
    const { page } = await db
      .selectFrom(table as "slots" | "votes")
      .select(sql<string>`json_array(${lists})`.as("page"))
      .where("datasetId", "=", datasetId)
      .where("position", ">=", from)
      .where("position", "<", before)
      .executeTakeFirstOrThrow();
    const [positions, ...values]: [number[], ...Row<Table>[Column][][]] = JSON.parse(page);
    const rows = new Array<Pick<Row<Table>, Column>>(positions.length);
    for (let index = 0; index < positions.length; index++) {
      const row = {} as Pick<Row<Table>, Column>;
      for (let at = 0; at < columns.length; at++) row[columns[at]!] = values[at]![index]!;
      rows[positions[index]! - from] = row;
    }
    return rows;
  });
}
