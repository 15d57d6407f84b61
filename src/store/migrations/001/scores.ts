import type { TableMaker } from "../table-maker.ts";

export async function createScoreTables({ db, clustered }: TableMaker): Promise<void> {
  await db.schema
    .createTable("evaluations")
    .addColumn("datasetId", "integer", (column) => column.primaryKey().references("datasets.id").onDelete("cascade"))
    .addColumn("itemChanges", "integer", (column) => column.notNull())
    .addColumn("content", "text")
    .addColumn("parts", "text")
    .execute();
  await db.schema
    .createTable("scores")
    .addColumn("datasetId", "integer", (column) => column.notNull().references("datasets.id").onDelete("cascade"))
    .addColumn("item", "integer", (column) => column.notNull())
    .addColumn("content", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("scores_key", ["datasetId", "item"])
    .$call(clustered)
    .execute();
}
