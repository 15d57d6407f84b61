import { sql } from "kysely";
import { required, type TableMaker } from "../table-maker.ts";

export async function createBlindTestTables({ db, partOfDataset, withSerialId, clustered }: TableMaker): Promise<void> {
  const statements = [
    db.schema
      .createTable("datasets")
      .$call(withSerialId)
      .addColumn("workspace", "text", required)
      .addColumn("name", "text", required)
      .addColumn("models", "text", required)
      .addColumn("baseline", "text")
      .addColumn("files", "text", required)
      .addColumn("inputs", "text", required)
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
      .addColumn("slackChannel", "text")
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
      .$call(clustered),
    // Partial, or PostgreSQL may sweep it to find slots by position in a dataset that it has no statistics for.
    db.schema.createIndex("slots_turn").on("slots").columns(["datasetId", "turn"]).where("turn", "is not", null),

    partOfDataset("raters")
      .addColumn("number", "integer", required)
      .addColumn("name", "text", required)
      .addColumn("served", "integer", required)
      .addColumn("voted", "integer", required)
      .addColumn("skipped", "integer", required)
      .addColumn("lastBallot", "text")
      .addColumn("nextTurn", "bigint", required)
      .addColumn("leftOut", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("createdAt", "bigint", required)
      .addPrimaryKeyConstraint("raters_key", ["datasetId", "number"])
      .$call(clustered),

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
      .$call(clustered),
    db.schema
      .createIndex("ballots_held")
      .on("ballots")
      .columns(["datasetId", "heldUntil"])
      .where("heldUntil", "is not", null),
    db.schema
      .createIndex("ballots_skipped")
      .on("ballots")
      .columns(["datasetId", "createdAt"])
      .where(sql.ref("skipped"), "=", 1),

    partOfDataset("votes")
      .addColumn("position", "integer", required)
      .addColumn("item", "integer", required)
      .addColumn("rater", "integer", required)
      .addColumn("places", "text", required)
      .addColumn("note", "text")
      .addColumn("replaces", "integer")
      .addColumn("seconds", "real")
      .addColumn("createdAt", "bigint", required)
      .addPrimaryKeyConstraint("votes_key", ["datasetId", "position"])
      .$call(clustered),

    partOfDataset("tokens")
      .$call(withSerialId)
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
