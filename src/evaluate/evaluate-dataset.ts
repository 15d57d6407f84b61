import { scoreAt } from "../metrics/score-column.ts";
import { readDataset } from "../store/datasets.ts";
import { readItems, tableOf } from "../store/items.ts";
import { type ItemScores, saveScores, watchItems } from "../store/scores.ts";
import type { Store } from "../store/store.ts";
import { runEvaluation } from "./evaluate.ts";
import type { EvaluationRun } from "./evaluation.ts";
import type { EvaluateOptions } from "./plan-evaluation.ts";

/** Scores a stored dataset, and keeps the scores in place of any earlier ones: all of them, or none. */
export async function evaluateDataset(
  store: Store,
  datasetId: number,
  options: EvaluateOptions = {},
): Promise<EvaluationRun> {
  const itemChanges = await store.write((db) => watchItems(db, datasetId));
  const dataset = await readDataset(store.db, datasetId);
  const { table, positions } = tableOf(dataset, await readItems(store.db, dataset));
  const run = await runEvaluation(table, options);

  const scoresOf = (row: number): ItemScores =>
    Object.fromEntries(
      run.scores.map(({ metric, columns }) => [
        metric,
        columns.map((column) => {
          const score = scoreAt(column, row);
          return score.status === "scored" && !score.reason ? score.score : score;
        }),
      ]),
    );
  // Made ready beforehand, as raters' votes wait while this is written.
  const rows = positions
    .map((position, row) => ({ item: position, content: JSON.stringify(scoresOf(row)) }))
    .sort((a, b) => a.item - b.item);
  await store.write((db) => saveScores(db, datasetId, itemChanges, JSON.stringify(run.evaluation), rows));
  return run;
}
