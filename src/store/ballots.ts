import { prepare } from "./prepare.ts";
import type { BallotRow, Database } from "./schema.ts";

/** The ids may be anything that a client sent. */
export async function readBallots(db: Database, ids: readonly string[]): Promise<BallotRow[]> {
  const storable = ids.filter((id) => !id.includes("\0"));
  return storable.length === 0 ? [] : db.selectFrom("ballots").selectAll().where("id", "in", storable).execute();
}

export const selectExpiredBallots = prepare((db, { datasetId, now }: { datasetId: number; now: number }) =>
  db.selectFrom("ballots").selectAll().where("datasetId", "=", datasetId).where("heldUntil", "<=", now),
);

export const insertBallot = prepare(
  (db, { id, datasetId, item, rater, models, previous, heldUntil, createdAt }: BallotRow) =>
    db.insertInto("ballots").values({ id, datasetId, item, rater, models, previous, heldUntil, skipped: 0, createdAt }),
);

export const updateBallotOutcome = prepare((db, { id, vote, skipped }: Pick<BallotRow, "id" | "vote" | "skipped">) =>
  db.updateTable("ballots").set({ vote, skipped, heldUntil: null }).where("id", "=", id),
);

export async function updateSkipNote(db: Database, id: string, skipNote: string | null): Promise<void> {
  await db.updateTable("ballots").set({ skipNote }).where("id", "=", id).execute();
}
