import { required, type TableMaker } from "../table-maker.ts";

export async function createJudgementTables({ partOfDataset }: TableMaker): Promise<void> {
  await partOfDataset("judgements")
    .addColumn("metric", "text", required)
    .addColumn("item", "integer", required)
    .addColumn("content", "text", required)
    .addColumn("explanations", "text", required)
    .addPrimaryKeyConstraint("judgements_key", ["datasetId", "metric", "item"])
    .execute();
}
