import { type MetricScores, scoreAt } from "../metrics/score-column.ts";
import { readDataset } from "../store/datasets.ts";
import { readItems, tableOf } from "../store/items.ts";
import { toJudgementRow } from "../store/judgements.ts";
import { type ItemScores, saveScores, watchItems } from "../store/scores.ts";
import type { Store } from "../store/store.ts";
import { assembleEvaluation } from "./assemble-evaluation.ts";
import type { JudgingBill } from "./evaluation.ts";
import type { MetricPart } from "./metric-part.ts";
import type { RunOptions } from "./plan-evaluation.ts";
import { type PreparedEvaluation, prepareEvaluation, type RunInParts } from "./prepare-evaluation.ts";
import { sampleTable } from "./table-samples.ts";

const NO_BILL = {
  judgements: 0,
  stored: 0,
  calls: 0,
  mostCalls: 0,
  cached: 0,
  inputTokens: 0,
  outputTokens: 0,
  cost: 0,
};

/** What a run would pay a judge. It calls no model. */
export async function estimateDataset(
  store: Store,
  datasetId: number,
  options: RunOptions,
): Promise<Required<Omit<JudgingBill, "model">>> {
  const { bill } = await prepareDataset(store, datasetId, options);
  const { model: _, ...figures } = { model: undefined, ...NO_BILL, ...bill };
  return figures;
}

/** Its run scores a stored dataset, and keeps the scores beside those of other metrics from before: all, or none. */
export async function prepareDataset(
  store: Store,
  datasetId: number,
  options: RunOptions,
): Promise<PreparedEvaluation> {
  const itemChanges = await store.write((db) => watchItems(db, datasetId), datasetId);
  const dataset = await readDataset(store.db, datasetId);
  const { table, positions } = tableOf(dataset, await readItems(store.db, dataset));
  const prepared = await prepareEvaluation(table, { ...options, ratersBrief: dataset });

  async function keep(run: RunInParts): Promise<void> {
    // A judge that is down must not take the place of what it said before.
    const fresh = run.parts.filter(hasScores);
    const metrics = fresh.map(({ name }) => name);
    if (metrics.length === 0) return;
    const isKept = ({ metric }: { metric: string }): boolean => metrics.includes(metric);
    // Made ready beforehand, as raters' votes wait while this is written.
    const columns = run.scores.filter(isKept);
    const scores = positions.map((item, row) => ({ item, content: JSON.stringify(scoresOf(columns, row)) }));
    const judgements = run.judgements
      .filter(isKept)
      .flatMap(({ metric, byItem }) =>
        byItem.map((made, row) => toJudgementRow({ metric, item: positions[row]!, judgements: made })),
      );
    const samples = sampleTable(table.items);
    function describe(earlier: string | null): { content: string; parts: string } {
      const before: MetricPart[] = JSON.parse(earlier ?? "[]");
      const parts = [...new Map([...before, ...fresh].map((part) => [part.name, part])).values()];
      const { evaluation, japanese } = assembleEvaluation(table, samples, parts, run.remarks);
      return { content: JSON.stringify({ ...evaluation, japanese }), parts: JSON.stringify(parts) };
    }
    scores.sort((a, b) => a.item - b.item);
    await store.write(
      (db) => saveScores(db, datasetId, itemChanges, { metrics, describe, scores, judgements }),
      datasetId,
    );
  }

  return {
    bill: prepared.bill,
    async run(onProgress) {
      const run = await prepared.run(onProgress);
      options.signal?.throwIfAborted();
      await keep(run);
      return run;
    },
  };
}

function hasScores(part: MetricPart): boolean {
  return "result" in part
    ? Object.values(part.result.models).some(({ scored }) => scored > 0)
    : part.comparison.votes > 0;
}

function scoresOf(scores: readonly MetricScores[], row: number): ItemScores {
  return Object.fromEntries(
    scores.map(({ metric, columns }) => [
      metric,
      columns.map((column) => {
        const score = scoreAt(column, row);
        return score.status === "scored" && !score.reason ? score.score : score;
      }),
    ]),
  );
}
