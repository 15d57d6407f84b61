import { type Selectable, sql } from "kysely";
import { TastetestError } from "../errors.ts";
import { isPostgres } from "./dialect.ts";
import { rangesOf } from "./pages.ts";
import type { Database, Schema } from "./schema.ts";

type Row<Table extends keyof Schema> = Selectable<Schema[Table]>;

/** A list for each column, in which a row's index is its position. */
export type Columns<Shape> = { [Column in keyof Shape]: Shape[Column][] };

const ROWS_PER_PAGE = 5000;

/** Some columns of a dataset's first `count` slots or votes. */
export async function readColumns<Table extends "slots" | "votes", Column extends keyof Row<Table> & string>(
  db: Database,
  table: Table,
  { datasetId, count }: { datasetId: number; count: number },
  columns: readonly Column[],
): Promise<Columns<Pick<Row<Table>, Column>>> {
  // One list for each column is several times as quick as an object from the driver for each row.
  const [listOf, arrayOf] = isPostgres(db) ? ["json_agg", "json_build_array"] : ["json_group_array", "json_array"];
  const aggregates = ["position", ...columns].map((column) => sql`${sql.raw(listOf)}(${sql.ref(column)})`);
  const query = db
    .selectFrom(table as "slots" | "votes")
    .select(sql<string>`cast(${sql.raw(arrayOf)}(${sql.join(aggregates)}) as text)`.as("page"))
    .where("datasetId", "=", datasetId);
  const lists = columns.map((): unknown[] => new Array(count));
  for await (const [from, before] of rangesOf(count, ROWS_PER_PAGE)) {
    const { page } = await query.where("position", ">=", from).where("position", "<", before).executeTakeFirstOrThrow();
    const [positions, ...values]: [number[] | null, ...unknown[][]] = JSON.parse(page);
    // Deleting is the one thing that takes rows away, and it may have happened between two pages.
    if (positions?.length !== before - from) throw new TastetestError("not_found", "This test has been deleted.");
    for (const [at, list] of lists.entries()) {
      const given = values[at]!;
      for (let index = 0; index < positions.length; index++) list[positions[index]!] = given[index];
    }
  }
  return Object.fromEntries(columns.map((column, at) => [column, lists[at]])) as Columns<Pick<Row<Table>, Column>>;
}
