import { readPulledVotesAt } from "./argilla.ts";
import type { Database, DatasetRow } from "./schema.ts";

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

type Skip = Pick<RaterResponse, "item" | "rater" | "note">;

/** In the order in which their ballots were handed out. */
export async function readSkips(db: Database, { id, itemCount }: DatasetRow): Promise<Skip[]> {
  const rows = await db
    .selectFrom("ballots")
    .select(["item", "rater", "skipNote"])
    .where("datasetId", "=", id)
    // Written out, or the index of skipped ballots may go unused.
    .where(({ eb, lit }) => eb("skipped", "=", lit(1)))
    .orderBy("createdAt")
    .execute();
  return rows
    .filter(({ item }) => item < itemCount)
    .map(({ item, rater, skipNote }) => ({ item, rater, note: JSON.parse(skipNote ?? "null") }));
}
