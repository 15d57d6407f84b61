import { TastetestError } from "../errors.ts";
import { readDataset, updateDataset } from "../store/datasets.ts";
import type { BallotRow, Database, DatasetRow, RaterRow } from "../store/schema.ts";
import type { Services } from "./services.ts";
import { closingLookOf } from "./turns.ts";

export interface RaterKey {
  datasetId: number;
  rater: number;
}

/** A rater at their test: the two rows that each of their requests works on. */
export interface Seat {
  db: Database;
  dataset: DatasetRow;
  rater: RaterRow;
}

export async function readSeat(db: Database, { datasetId, rater: number }: RaterKey): Promise<Seat> {
  const dataset = await readDataset(db, datasetId);
  const rater = await db
    .selectFrom("raters")
    .selectAll()
    .where("datasetId", "=", datasetId)
    .where("number", "=", number)
    .executeTakeFirstOrThrow();
  return { db, dataset, rater };
}

/** Runs a job in one transaction, and stores what it changed in the seat's counts. */
export function writeAtSeat<Result>(
  { store }: Services,
  key: RaterKey,
  job: (seat: Seat) => Promise<Result>,
): Promise<Result> {
  return store.write(async (db) => {
    const seat = await readSeat(db, key);
    const { dataset, rater } = seat;
    const before = { ...dataset };
    const result = await job(seat);

    const { served, voted, skipped, lastBallot, nextTurn } = rater;
    await db
      .updateTable("raters")
      .set({ served, voted, skipped, lastBallot, nextTurn })
      .where("datasetId", "=", dataset.id)
      .where("number", "=", rater.number)
      .execute();
    if (dataset.revision !== before.revision || dataset.meetings !== before.meetings) {
      const { voteCount, votesPlanned, votesLeft, meetings, revision } = dataset;
      const closingLook = closingLookOf(dataset);
      await updateDataset(db, dataset.id, { voteCount, votesPlanned, votesLeft, closingLook, meetings, revision });
    }
    return result;
  });
}

/** Another rater's ballot gets the same reply as one that does not exist. */
export async function requireOwnBallot({ db, dataset, rater }: Seat, id: string): Promise<BallotRow> {
  const ballot = await db.selectFrom("ballots").selectAll().where("id", "=", id).executeTakeFirst();
  if (ballot?.datasetId === dataset.id && ballot.rater === rater.number) return ballot;
  throw new TastetestError("not_found", "You have no such ballot. If you had, it was withdrawn as its item changed.");
}

export function requireOpen(dataset: DatasetRow): void {
  if (dataset.closed) throw new TastetestError("closed", "This test is closed.");
}
