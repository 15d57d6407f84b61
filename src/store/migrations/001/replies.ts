import { required, type TableMaker } from "../table-maker.ts";

export async function createReplyTables({ db, clustered }: TableMaker): Promise<void> {
  await db.schema
    .createTable("replies")
    .addColumn("request", "text", required)
    .addColumn("sample", "integer", required)
    .addColumn("content", "text", required)
    .addPrimaryKeyConstraint("replies_key", ["request", "sample"])
    .$call(clustered)
    .execute();
  await db.schema
    .createTable("paces")
    .addColumn("endpoint", "text", (column) => column.primaryKey())
    .addColumn("nextStart", "bigint", required)
    .execute();
}
