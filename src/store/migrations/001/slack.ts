import { required, type TableMaker } from "../table-maker.ts";

export async function createSlackTables({ db, partOfDataset }: TableMaker): Promise<void> {
  await partOfDataset("slackFeeds")
    .addColumn("channel", "text", required)
    .addColumn("channelId", "text")
    .addColumn("invited", "integer", required)
    .addColumn("announced", "text")
    .addColumn("rest", "text", required)
    .addColumn("failures", "integer", required)
    .addColumn("dueAt", "bigint", required)
    .addColumn("version", "integer", required)
    .addPrimaryKeyConstraint("slack_feeds_key", ["datasetId"])
    .execute();
  await partOfDataset("slackRaters")
    .addColumn("slackUser", "text", required)
    .addColumn("rater", "integer", required)
    .addPrimaryKeyConstraint("slack_raters_key", ["datasetId", "slackUser"])
    .execute();
  await db.schema
    .createTable("slackRequests")
    .addColumn("signature", "text", (column) => column.primaryKey())
    .addColumn("expiresAt", "bigint", required)
    .execute();
}
