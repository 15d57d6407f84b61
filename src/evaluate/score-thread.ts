import type { MetricScores } from "../metrics/score-column.ts";
import type { ScorerSettings } from "../metrics/settings.ts";
import type { ScorableItem } from "../metrics/skip-reason.ts";
import { createThread } from "../threads/create-thread.ts";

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
  const thread = createThread<{ score(batch: PackedBatch): MetricScores[] }>("score-worker.js", { workerData });
  const pack = ({ answers, references }: ScorableItem): PackedBatch[number] =>
    models.map((model) => answers[model] ?? null).concat(references);
  return { score: (items) => thread.run("score", items.map(pack)), stop: thread.stop };
}
