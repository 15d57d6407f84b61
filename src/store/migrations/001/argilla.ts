import { required, type TableMaker } from "../table-maker.ts";

export async function createArgillaTables({ partOfDataset }: TableMaker): Promise<void> {
  await partOfDataset("argillaPulls")
    .addColumn("argillaId", "text", required)
    .addColumn("userIds", "text", required)
    .addPrimaryKeyConstraint("argilla_pulls_key", ["datasetId"])
    .execute();
}
