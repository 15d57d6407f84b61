import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Scorer } from "../metrics/create-scorer.ts";
import { type MetricScores, ScoreJoiner } from "../metrics/score-column.ts";
import type { ScorerSettings } from "../metrics/settings.ts";
import type { Item, Table } from "../table/table.ts";
import type { Progress } from "./evaluation.ts";
import type { ScoreThread } from "./score-thread.ts";

/** Characters in a batch: about ten milliseconds of work. */
const BATCH_SIZE = 250_000;
/** A thread has to start and to compile the kernels again, which fewer batches than this do not repay. */
const BATCHES_PER_THREAD = 16;
const MOST_THREADS = 8;
/** A thread has its next batches at hand, as this one may be busy with its own when it finishes. */
const BATCHES_AHEAD = 3;
/** Metrics that take less time than sending the texts to a thread would. */
const QUICK_METRICS = ["exact_match", "contains", "length"];

/** Scores every answer on the computed metrics. An item's scores do not depend on its batch, nor so on the threads. */
export async function scoreTable(
  { items, models }: Table,
  settings: ScorerSettings,
  scorer: Scorer,
  { threads, onProgress, signal }: { threads?: number; onProgress?: Progress; signal?: AbortSignal },
): Promise<MetricScores[]> {
  if (settings.metrics.length === 0) return [];
  const batches = splitIntoBatches(items, models);
  const joiner = new ScoreJoiner(items.length);
  let next = 0;
  let done = 0;

  async function work(score: (batch: Item[]) => Promise<MetricScores[]>): Promise<void> {
    while (next < batches.length) {
      signal?.throwIfAborted();
      const index = next++;
      joiner.add(index, await score(batches[index]!));
      done += batches[index]!.length;
      onProgress?.(done, items.length);
    }
  }

  const worthwhile = settings.metrics.every((name) => QUICK_METRICS.includes(name))
    ? 1
    : batches.length / BATCHES_PER_THREAD;
  const count = Math.floor(Math.min(threads ?? Math.min(availableParallelism(), MOST_THREADS), worthwhile));
  const helpers: ScoreThread[] = [];
  try {
    while (helpers.length < count - 1)
      helpers.push((await import("./score-thread.ts")).startScoreThread(settings, models));
    await Promise.all([
      ...helpers.flatMap((helper) => Array.from({ length: BATCHES_AHEAD }, () => work(helper.score))),
      work(async (batch) => {
        // Lets in the threads' replies, and whatever else the process has to do.
        await setImmediate();
        return scorer.score(batch, models);
      }),
    ]);
  } finally {
    next = batches.length;
    await Promise.all(helpers.map((helper) => helper.stop()));
  }
  return joiner.scores;
}

function splitIntoBatches(items: readonly Item[], models: readonly string[]): Item[][] {
  const batches: Item[][] = [[]];
  let size = 0;
  for (const item of items) {
    if (size >= BATCH_SIZE) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)!.push(item);
    for (const reference of item.references) size += reference.length;
    for (const model of models) size += item.answers[model]?.length ?? 0;
  }
  return batches;
}
