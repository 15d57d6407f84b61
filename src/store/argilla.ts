import type { Database, VoteRow } from "./schema.ts";
import { WITHDRAWN } from "./votes.ts";

type PulledVote = Pick<VoteRow, "item" | "rater" | "places" | "note">;

/** The current votes on these items that came from Argilla, which have no ballots here to be found by. */
export async function readPulledVotesAt(db: Database, datasetId: number, positions: number[]): Promise<PulledVote[]> {
  const pull = await db.selectFrom("argillaPulls").selectAll().where("datasetId", "=", datasetId).executeTakeFirst();
  if (!pull) return [];
  const raters = new Set(new Map<string, number>(JSON.parse(pull.userIds)).values());
  const votes = await db
    .selectFrom("votes")
    .select(["item", "rater", "places", "note"])
    .where("datasetId", "=", datasetId)
    .where("item", "in", positions)
    .orderBy("rater")
    .orderBy("position")
    .execute();
  const latest = new Map(votes.map((vote) => [`${vote.item} ${vote.rater}`, vote]));
  return [...latest.values()].filter(({ rater, places }) => raters.has(rater) && places !== WITHDRAWN);
}
