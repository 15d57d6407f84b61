import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from "kysely";

export async function createBlindTestTables(db: Kysely<unknown>): Promise<void> {
  const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
  const serial = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey().autoIncrement();
  const partOfDataset = (name: string): CreateTableBuilder<string, string> =>
    db.schema
      .createTable(name)
      .addColumn("datasetId", "integer", (column) => column.notNull().references("datasets.id").onDelete("cascade"));
  // Rows stored in key order make reading one dataset's votes a single sweep.
  const clustered = sql`without rowid`;

  const statements = [
    db.schema
      .createTable("datasets")
      .addColumn("id", "integer", serial)
      .addColumn("workspace", "text", required)
      .addColumn("name", "text", required)
      .addColumn("models", "text", required)
      .addColumn("baseline", "text")
      .addColumn("files", "text", required)
      .addColumn("stableIds", "integer", required)
      .addColumn("question", "text")
      .addColumn("guidelines", "text")
      .addColumn("points", "text")
      .addColumn("expectedRaters", "integer", required)
      .addColumn("askedVotesPerItem", "integer")
      .addColumn("votesPerItem", "integer", required)
      .addColumn("closed", "integer", required)
      .addColumn("itemCount", "integer", required)
      .addColumn("ratableCount", "integer", required)
      .addColumn("voteCount", "integer", required)
      .addColumn("votesPlanned", "integer", required)
      .addColumn("votesLeft", "integer", required)
      .addColumn("closingLook", "text")
      .addColumn("verdict", "text")
      .addColumn("meetings", "text")
      .addColumn("revision", "integer", required)
      .addColumn("createdAt", "bigint", required)
      .addUniqueConstraint("datasets_name", ["workspace", "name"]),

    partOfDataset("items")
      .addColumn("position", "integer", required)
      .addColumn("rowNumber", "integer", required)
      .addColumn("content", "text", required)
      .addPrimaryKeyConstraint("items_key", ["datasetId", "position"]),

    partOfDataset("slots")
      .addColumn("position", "integer", required)
      .addColumn("observation", "integer", required)
      .addColumn("ratable", "integer", required)
      .addColumn("identical", "text")
      .addColumn("votes", "integer", required)
      .addColumn("held", "integer", required)
      .addColumn("skips", "integer", required)
      .addColumn("turn", "bigint")
      .addPrimaryKeyConstraint("slots_key", ["datasetId", "position"])
      .modifyEnd(clustered),
    db.schema.createIndex("slots_turn").on("slots").columns(["datasetId", "turn"]),

    partOfDataset("raters")
      .addColumn("number", "integer", required)
      .addColumn("name", "text", required)
      .addColumn("served", "integer", required)
      .addColumn("voted", "integer", required)
      .addColumn("skipped", "integer", required)
      .addColumn("lastBallot", "text")
      .addColumn("nextTurn", "bigint", required)
      .addColumn("createdAt", "bigint", required)
      .addPrimaryKeyConstraint("raters_key", ["datasetId", "number"])
      .modifyEnd(clustered),

    partOfDataset("ballots")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("item", "integer", required)
      .addColumn("rater", "integer", required)
      .addColumn("models", "text", required)
      .addColumn("previous", "text")
      .addColumn("heldUntil", "bigint")
      .addColumn("skipped", "integer", required)
      .addColumn("skipNote", "text")
      .addColumn("vote", "integer")
      .addColumn("createdAt", "bigint", required)
      .addUniqueConstraint("ballots_once", ["datasetId", "item", "rater"])
      .modifyEnd(clustered),
    db.schema
      .createIndex("ballots_held")
      .on("ballots")
      .columns(["datasetId", "heldUntil"])
      .where("heldUntil", "is not", null),

    partOfDataset("votes")
      .addColumn("position", "integer", required)
      .addColumn("item", "integer", required)
      .addColumn("rater", "integer", required)
      .addColumn("places", "text", required)
      .addColumn("note", "text")
      .addColumn("replaces", "integer")
      .addColumn("createdAt", "bigint", required)
      .addPrimaryKeyConstraint("votes_key", ["datasetId", "position"])
      .modifyEnd(clustered),

    partOfDataset("tokens")
      .addColumn("id", "integer", serial)
      .addColumn("token", "text", (column) => column.notNull().unique())
      .addColumn("role", "text", required)
      .addColumn("rater", "integer"),
    db.schema.createIndex("tokens_role").on("tokens").columns(["datasetId", "role"]),

    db.schema
      .createTable("settings")
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("value", "text", required),
  ];
  for (const statement of statements) await statement.execute();
}
