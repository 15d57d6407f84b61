import { TastetestError } from "../errors.ts";
import { readBallots } from "../store/ballots.ts";
import { readDataset } from "../store/datasets.ts";
import { selectRater } from "../store/raters.ts";
import type { BallotRow, Database, DatasetRow, RaterRow, SlotRow } from "../store/schema.ts";

export interface RaterKey {
  datasetId: number;
  rater: number;
}

/** By position, every item up to a turn that one of a sitting's raters may not have seen. */
export interface Front {
  items: Map<number, { content: string; seenBy: Set<number> }>;
  lastTurn: number;
}

/** A rater at their test: the rows that each of their requests works on. */
export interface Seat {
  db: Database;
  dataset: DatasetRow;
  rater: RaterRow;
  /** The rows that the seats of one sitting share. Whoever writes one of these changes it here too. */
  known: {
    raters: Map<number, RaterRow>;
    ballots: Map<string, BallotRow>;
    slots: Map<number, SlotRow>;
    /** Whether the ballots that have expired have been settled. */
    swept: boolean;
    /** How many of the requests ask for a ballot. */
    draws: number;
    /** Null once an item has moved back, as that one may be missing from it. */
    front?: Front | null;
  };
}

/** For reading only. */
export async function readSeat(db: Database, key: RaterKey): Promise<Seat> {
  const [[rater], dataset] = await Promise.all([selectRater(db, key), readDataset(db, key.datasetId)]);
  const known = { raters: new Map(), ballots: new Map(), slots: new Map(), swept: false, draws: 0 };
  return { db, dataset, rater: requireRater(rater), known };
}

export function requireRater(rater: RaterRow | undefined): RaterRow {
  if (rater) return rater;
  throw new TastetestError("not_found", "You are no longer a rater of this test.");
}

/** Another rater's ballot gets the same reply as one that does not exist. */
export async function requireOwnBallot({ db, dataset, rater, known }: Seat, id: string): Promise<BallotRow> {
  const ballot = known.ballots.get(id) ?? (await readBallots(db, [id]))[0];
  if (ballot?.datasetId === dataset.id && ballot.rater === rater.number) return ballot;
  throw new TastetestError("not_found", "You have no such ballot. If you had, it was withdrawn as its item changed.");
}

export function requireOpen(dataset: DatasetRow): void {
  if (dataset.closed) throw new TastetestError("closed", "This test is closed.");
}
