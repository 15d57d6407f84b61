import { required, type TableMaker } from "../table-maker.ts";

export async function createScoreTables({ partOfDataset, clustered }: TableMaker): Promise<void> {
  await partOfDataset("evaluations")
    .addColumn("itemChanges", "integer", required)
    .addColumn("content", "text")
    .addColumn("parts", "text")
    .addPrimaryKeyConstraint("evaluations_key", ["datasetId"])
    .execute();
  await partOfDataset("scores")
    .addColumn("item", "integer", required)
    .addColumn("content", "text", required)
    .addPrimaryKeyConstraint("scores_key", ["datasetId", "item"])
    .$call(clustered)
    .execute();
}
