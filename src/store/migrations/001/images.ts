import { required, type TableMaker } from "../table-maker.ts";

export async function createImageTables({ db, partOfDataset, clustered, bytes }: TableMaker): Promise<void> {
  await db.schema
    .createTable("images")
    .addColumn("hash", "text", (column) => required(column).primaryKey())
    .addColumn("type", "text", required)
    .addColumn("bytes", bytes, required)
    .execute();
  await partOfDataset("imageUses")
    .addColumn("hash", "text", (column) => required(column).references("images.hash"))
    .addPrimaryKeyConstraint("imageUses_key", ["datasetId", "hash"])
    .$call(clustered)
    .execute();
  await db.schema.createIndex("imageUses_by_hash").on("imageUses").column("hash").execute();
}
