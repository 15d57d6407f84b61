import { sql } from "kysely";
import type { Place } from "../verdict/ranking.ts";
import { readPages } from "./pages.ts";
import { prepare } from "./prepare.ts";
import type { Database, DatasetRow, VoteRow } from "./schema.ts";

export interface StoredVote {
  item: number;
  rater: number;
  /** In the order shown. */
  places: readonly Place[];
  replaces: number | null;
}

export const insertVote = prepare(
  (db, { datasetId, position, item, rater, places, note, replaces, createdAt }: VoteRow) =>
    db.insertInto("votes").values({ datasetId, position, item, rater, places, note, replaces, createdAt }),
);

export const selectVote = prepare((db, { datasetId, position }: Pick<VoteRow, "datasetId" | "position">) =>
  db.selectFrom("votes").selectAll().where("datasetId", "=", datasetId).where("position", "=", position),
);

export function encodePlaces(places: readonly Place[]): string {
  return JSON.stringify(places.map(({ model, rank, unacceptable }) => [model, unacceptable ? 0 : rank]));
}

export function decodePlaces(encoded: string): Place[] {
  const pairs: [number, number][] = JSON.parse(encoded);
  return pairs.map(([model, rank]) => ({ model, rank, unacceptable: rank === 0 }));
}

/** Every vote stored when `dataset` was read, replaced ones included, so that a vote's index is its position. */
export function readVotes(db: Database, dataset: DatasetRow): Promise<StoredVote[]> {
  // There are few ways to rank a few answers, so most votes share their places with an earlier one.
  const decoded = new Map<string, Place[]>();
  return readPages(dataset.voteCount, 5000, async (from, before) => {
    // One text for the page is three times as quick as a row object for each vote.
    const { page } = await db
      .selectFrom("votes")
      .select(sql<string>`json_group_array(json_array(position, item, rater, places, replaces))`.as("page"))
      .where("datasetId", "=", dataset.id)
      .where("position", ">=", from)
      .where("position", "<", before)
      .executeTakeFirstOrThrow();
    const rows: [number, number, number, string, number | null][] = JSON.parse(page);
    const votes = new Array<StoredVote>(rows.length);
    for (const [position, item, rater, encoded, replaces] of rows) {
      let places = decoded.get(encoded);
      if (!places) {
        places = decodePlaces(encoded);
        decoded.set(encoded, places);
      }
      votes[position - from] = { item, rater, places, replaces };
    }
    return votes;
  });
}
