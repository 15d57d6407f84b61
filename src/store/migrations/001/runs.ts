import { required, type TableMaker } from "../table-maker.ts";

export async function createRunTables({ partOfDataset }: TableMaker): Promise<void> {
  await partOfDataset("runs")
    .addColumn("id", "text", required)
    .addColumn("state", "text", required)
    .addColumn("cancelled", "integer", required)
    .addColumn("seenAt", "bigint", required)
    .addPrimaryKeyConstraint("runs_key", ["datasetId"])
    .execute();
}
