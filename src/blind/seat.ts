import { TastetestError } from "../errors.ts";
import { selectBallot } from "../store/ballots.ts";
import { readDataset, updateDatasetCounts } from "../store/datasets.ts";
import { selectRater, updateRaterCounts } from "../store/raters.ts";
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

export async function readSeat(db: Database, key: RaterKey): Promise<Seat> {
  const [rater] = await selectRater(db, key);
  return { db, dataset: await readDataset(db, key.datasetId), rater: rater! };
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
    const { revision, meetings } = dataset;
    const result = await job(seat);
    await updateRaterCounts(db, rater);
    if (dataset.revision !== revision || dataset.meetings !== meetings) {
      dataset.closingLook = closingLookOf(dataset);
      await updateDatasetCounts(db, dataset);
    }
    return result;
  }, key.datasetId);
}

/** Another rater's ballot gets the same reply as one that does not exist. */
export async function requireOwnBallot({ db, dataset, rater }: Seat, id: string): Promise<BallotRow> {
  const [ballot] = await selectBallot(db, { id });
  if (ballot?.datasetId === dataset.id && ballot.rater === rater.number) return ballot;
  throw new TastetestError("not_found", "You have no such ballot. If you had, it was withdrawn as its item changed.");
}

export function requireOpen(dataset: DatasetRow): void {
  if (dataset.closed) throw new TastetestError("closed", "This test is closed.");
}
