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
  close(): Promise<void>;
}

/**
 * Results for a server, which must go on answering: those of a large dataset are worked out on a thread, over
 * connections of its own to the store at `location`.
 */
export function createThreadedResults(store: Store, location: string): ThreadedResults {
  const here = createResults(store);
  const thread = createThread<Results & { exit(): void }>("results-worker.js", { workerData: location });
  const placed = <Job extends keyof Results>(job: Job, largest: number): Results[Job] =>
    ((dataset: DatasetRow, input: never) =>
      sizeOf(dataset) <= largest
        ? here[job](dataset, input)
        : thread.run<keyof Results>(job, dataset, input)) as Results[Job];
  return {
    summarize: placed("summarize", LARGEST_SUMMARY),
    diagnose: placed("diagnose", LARGEST_REVIEW),
    findMatches: placed("findMatches", LARGEST_REVIEW),
    reviewItems: placed("reviewItems", LARGEST_REVIEW),
    findInputs: placed("findInputs", LARGEST_REVIEW),
    // Its time goes by the length of the texts, which no count tells.
    exportWorkbook: placed("exportWorkbook", 0),
    // libsql aborts the whole process if its thread is stopped in the middle of a call, so the thread ends itself.
    async close(): Promise<void> {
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
