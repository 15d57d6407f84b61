import { Worker } from "node:worker_threads";
import { packagePath } from "../files/package-path.ts";
import type { MetricScores } from "../metrics/score-column.ts";
import type { ScorerSettings } from "../metrics/settings.ts";
import type { ScorableItem } from "../metrics/skip-reason.ts";

export interface ScoreThread {
  /** May be called again before the last call has finished. */
  score(items: readonly ScorableItem[]): Promise<MetricScores[]>;
  stop(): Promise<unknown>;
}

export interface ThreadSetup {
  settings: ScorerSettings;
  models: readonly string[];
}

/** For each item its answers in the order of the models, then its references. Arrays copy faster than objects. */
export type PackedBatch = (string | null)[][];

export function startScoreThread(settings: ScorerSettings, models: readonly string[]): ScoreThread {
  const workerData: ThreadSetup = { settings, models };
  // The host's own flags, such as --input-type, could keep a thread from starting.
  const worker = new Worker(packagePath("dist/score-worker.js"), { workerData, execArgv: [] });
  const waiting: { resolve(scores: MetricScores[]): void; reject(error: unknown): void }[] = [];
  worker.on("message", (scores: MetricScores[]) => waiting.shift()!.resolve(scores));
  worker.on("error", (error) => {
    for (const { reject } of waiting) reject(error);
  });
  return {
    score: (items) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        const batch: PackedBatch = items.map(({ answers, references }) =>
          models.map((model) => answers[model] ?? null).concat(references),
        );
        worker.postMessage(batch);
      }),
    stop: () => worker.terminate(),
  };
}
