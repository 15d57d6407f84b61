import { readPulledVotesAt } from "./argilla.ts";
import type { Database } from "./schema.ts";

/** What a rater last did with an item. */
interface RaterResponse {
  item: number;
  rater: number;
  /** Null for a skip. */
  places: string | null;
  note: string | null;
}

export async function readResponsesAt(db: Database, datasetId: number, positions: number[]): Promise<RaterResponse[]> {
  const rows = await db
    .selectFrom("ballots")
    .leftJoin("votes", (join) =>
      join.onRef("votes.datasetId", "=", "ballots.datasetId").onRef("votes.position", "=", "ballots.vote"),
    )
    .select(["ballots.item", "ballots.rater", "ballots.skipped", "ballots.skipNote", "votes.places", "votes.note"])
    .where("ballots.datasetId", "=", datasetId)
    .where("ballots.item", "in", positions)
    .orderBy("ballots.rater")
    .execute();
  const pulled = await readPulledVotesAt(db, datasetId, positions);
  return [...pulled.map((vote) => ({ ...vote, skipped: 0, skipNote: null })), ...rows]
    .filter(({ places, skipped }) => places !== null || skipped === 1)
    .map(({ item, rater, places, note, skipNote }) => ({
      item,
      rater,
      places,
      note: JSON.parse((places === null ? skipNote : note) ?? "null"),
    }));
}

export async function readSkipNotes(db: Database, datasetId: number): Promise<{ item: number; note: string }[]> {
  const rows = await db
    .selectFrom("ballots")
    .select(["item", "skipNote"])
    .where("datasetId", "=", datasetId)
    .where("skipped", "=", 1)
    .where("skipNote", "is not", null)
    .execute();
  return rows.map(({ item, skipNote }) => ({ item, note: JSON.parse(skipNote!) }));
}
