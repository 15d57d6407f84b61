import { TastetestError } from "../errors.ts";
import { modelsOf } from "../store/datasets.ts";
import type { DatasetRow } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import { createThread } from "../threads/create-thread.ts";
import { BALLOT_SIZE } from "../verdict/plan.ts";
import { createResults, type Results } from "./results.ts";

/** Up to these sizes a job takes a quarter of a second at most, which is not worth a thread's memory. */
const LARGEST_SUMMARY = 200_000;
const LARGEST_REVIEW = 40_000;
/** A pair of models takes about as long as this many comparisons do. */
const SIZE_OF_PAIR = 20;

export interface ThreadedResults extends Results {
  /** Fails the jobs on the thread, and any that would go there later. */
  close(): Promise<void>;
}

/**
 * Results for a server, which must go on answering: those of a large dataset are worked out on a thread, over
 * connections of its own to the store at `location`.
 */
export function createThreadedResults(store: Store, location: string): ThreadedResults {
  const here = createResults(store);
  const thread = createThread<Results & { exit(): void }>("results-worker.js", { workerData: location });
  let closed = false;

  async function onThread(job: keyof Results, dataset: DatasetRow, input: never): Promise<unknown> {
    try {
      if (!closed) return await thread.run(job, dataset, input);
    } catch (error) {
      if (!closed) throw error;
    }
    throw new TastetestError("unavailable", "The server stopped before it had finished with a large test.");
  }

  const placed = <Job extends keyof Results>(job: Job, largest: number): Results[Job] =>
    ((dataset: DatasetRow, input: never) =>
      sizeOf(dataset) <= largest ? here[job](dataset, input) : onThread(job, dataset, input)) as Results[Job];
  return {
    summarize: placed("summarize", LARGEST_SUMMARY),
    diagnose: placed("diagnose", LARGEST_REVIEW),
    findMatches: placed("findMatches", LARGEST_REVIEW),
    reviewItems: placed("reviewItems", LARGEST_REVIEW),
    // Their time goes by the length of the texts, which no count tells.
    exportWorkbook: placed("exportWorkbook", 0),
    delete: placed("delete", 0),
    // libsql aborts the whole process if its thread is stopped in the middle of a call, so the thread ends itself.
    async close(): Promise<void> {
      closed = true;
      if (thread.isRunning()) await thread.run("exit").catch(() => {});
    },
  };
}

/** In comparisons of two answers. An item counts as one more vote. */
function sizeOf(dataset: DatasetRow): number {
  const pairsAmong = (count: number): number => (count * (count - 1)) / 2;
  const models = modelsOf(dataset).length;
  const comparisons = (dataset.voteCount + dataset.itemCount) * pairsAmong(Math.min(models, BALLOT_SIZE));
  return comparisons + SIZE_OF_PAIR * pairsAmong(models);
}
