import { prepare } from "./prepare.ts";
import type { BallotRow, Database } from "./schema.ts";

export const selectBallot = prepare((db, { id }: { id: string }) =>
  db.selectFrom("ballots").selectAll().where("id", "=", id),
);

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
