import { sql } from "kysely";
import type { TableMaker } from "../table-maker.ts";

export async function createScoreTables({ db, clustered }: TableMaker): Promise<void> {
  await db.schema
    .createTable("evaluations")
    .addColumn("datasetId", "integer", (column) => column.primaryKey().references("datasets.id").onDelete("cascade"))
    .addColumn("itemChanges", "integer", (column) => column.notNull())
    .addColumn("content", "text")
    .execute();
  await db.schema
    .createTable("scores")
    .addColumn("datasetId", "integer", (column) => column.notNull().references("datasets.id").onDelete("cascade"))
    .addColumn("item", "integer", (column) => column.notNull())
    .addColumn("content", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("scores_key", ["datasetId", "item"])
    .$call(clustered)
    .execute();

  // Whatever adds or changes an item ends the scores in the same transaction. All go, because one item can change
  // the tokenizer of the others.
  for (const event of ["insert", "update"]) {
    await sql`
      create trigger ${sql.id(`scores_end_on_${event}`)} after ${sql.raw(event)} on items begin
        update evaluations set "itemChanges" = "itemChanges" + 1, content = null where "datasetId" = new."datasetId";
        delete from scores where "datasetId" = new."datasetId";
      end`.execute(db);
  }
}
