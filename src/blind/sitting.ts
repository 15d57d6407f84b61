import { TastetestError } from "../errors.ts";
import { readBallots } from "../store/ballots.ts";
import { readDataset, updateDatasetCounts } from "../store/datasets.ts";
import { readSomeRaters, updateRaterCounts } from "../store/raters.ts";
import type { Database } from "../store/schema.ts";
import { readSomeSlots } from "../store/slots.ts";
import type { Store } from "../store/store.ts";
import { type RaterKey, requireRater, type Seat } from "./seat.ts";
import type { Services } from "./services.ts";
import { closingLookOf } from "./turns.ts";

// Raters of one dataset take turns at its lock, so every wait for the database is everybody's. The requests that
// arrive while the lock is awaited therefore form one sitting, which reads the rows that they need together.

interface Request {
  rater: number;
  /** The ballot that the job will ask for. */
  ballot?: string;
  /** Whether the job will draw a ballot. */
  next: boolean;
  job(seat: Seat): Promise<unknown>;
}

interface Sitting {
  requests: Request[];
  outcomes: Promise<PromiseSettledResult<unknown>[]>;
}

const MOST_REQUESTS = 200;

/** By dataset, the sitting that has not begun. */
const gathering = new WeakMap<Store, Map<number, Sitting>>();

/**
 * Runs a job under the dataset's lock, stores what it changed in the seat's counts, and resolves once that is on disk.
 * A job refuses by throwing a `TastetestError` before it changes anything. Any other fault undoes the whole sitting.
 */
export async function writeAtSeat<Result>(
  { store }: Services,
  { datasetId, rater, ballot, next }: RaterKey & Pick<Request, "ballot" | "next">,
  job: (seat: Seat) => Promise<Result>,
): Promise<Result> {
  const { requests, outcomes } = findSitting(store, datasetId);
  const place = requests.push({ rater, ballot, next, job }) - 1;
  const outcome = (await outcomes)[place]!;
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value as Result;
}

function findSitting(store: Store, datasetId: number): Sitting {
  const sittings = gathering.get(store) ?? gathering.set(store, new Map()).get(store)!;
  const found = sittings.get(datasetId);
  if (found && found.requests.length < MOST_REQUESTS) return found;

  const requests: Request[] = [];
  function closeDoors(): void {
    if (sittings.get(datasetId)?.requests === requests) sittings.delete(datasetId);
  }
  const outcomes = store
    .write((db) => {
      closeDoors();
      return sit(db, datasetId, requests);
    }, datasetId)
    .finally(closeDoors);
  return sittings.set(datasetId, { requests, outcomes }).get(datasetId)!;
}

async function sit(db: Database, datasetId: number, requests: Request[]): Promise<PromiseSettledResult<unknown>[]> {
  const numbers = requests.map(({ rater }) => rater);
  const ids = requests.flatMap(({ ballot }) => ballot ?? []);
  const [dataset, raters, ballots] = await Promise.all([
    readDataset(db, datasetId),
    readSomeRaters(db, datasetId, numbers),
    readBallots(db, ids),
  ]);
  const positions = ballots.map(({ item }) => item);
  const known: Seat["known"] = {
    raters: new Map(raters.map((rater) => [rater.number, rater])),
    ballots: new Map(ballots.map((ballot) => [ballot.id, ballot])),
    slots: new Map((await readSomeSlots(db, datasetId, positions)).map((slot) => [slot.position, slot])),
    swept: false,
    draws: requests.filter(({ next }) => next).length,
  };

  const { revision, meetings } = dataset;
  const outcomes: PromiseSettledResult<unknown>[] = [];
  for (const { rater, job } of requests) {
    const before = dataset.revision;
    try {
      const value = await job({ db, dataset, rater: requireRater(known.raters.get(rater)), known });
      outcomes.push({ status: "fulfilled", value });
    } catch (reason) {
      if (!(reason instanceof TastetestError) || reason.code === "unavailable") throw reason;
      outcomes.push({ status: "rejected", reason });
    }
    if (dataset.revision !== before) dataset.closingLook = closingLookOf(dataset);
  }
  for (const rater of raters) await updateRaterCounts(db, rater);
  if (dataset.revision !== revision || dataset.meetings !== meetings) await updateDatasetCounts(db, dataset);
  return outcomes;
}
