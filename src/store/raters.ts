import { prepare } from "./prepare.ts";
import type { Database, RaterRow } from "./schema.ts";

/** By number. Two raters may type one name; the later ones are told apart as "Name (2)" and so on. */
export async function readRaters(db: Database, datasetId: number): Promise<RaterRow[]> {
  const raters = await db
    .selectFrom("raters")
    .selectAll()
    .where("datasetId", "=", datasetId)
    .orderBy("number")
    .execute();
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  return raters.map((rater) => {
    let { name } = rater;
    while (taken.has(name)) {
      const copy = (copies.get(rater.name) ?? 1) + 1;
      copies.set(rater.name, copy);
      name = `${rater.name} (${copy})`;
    }
    taken.add(name);
    return { ...rater, name };
  });
}

export const selectRater = prepare((db, { datasetId, rater }: { datasetId: number; rater: number }) =>
  db.selectFrom("raters").selectAll().where("datasetId", "=", datasetId).where("number", "=", rater),
);

export function readSomeRaters(db: Database, datasetId: number, numbers: readonly number[]): Promise<RaterRow[]> {
  return db
    .selectFrom("raters")
    .selectAll()
    .where("datasetId", "=", datasetId)
    .where("number", "in", numbers)
    .execute();
}

/** Stores what rating changes in a rater. */
export const updateRaterCounts = prepare(
  (db, { datasetId, number, served, voted, skipped, lastBallot, nextTurn }: RaterRow) =>
    db
      .updateTable("raters")
      .set({ served, voted, skipped, lastBallot, nextTurn })
      .where("datasetId", "=", datasetId)
      .where("number", "=", number),
);

/** Has every rater's search for their next item start no later than this turn. */
export async function rewindRaters(db: Database, datasetId: number, nextTurn: number): Promise<void> {
  await db
    .updateTable("raters")
    .set({ nextTurn })
    .where("datasetId", "=", datasetId)
    .where("nextTurn", ">", nextTurn)
    .execute();
}
