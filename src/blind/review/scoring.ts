import type { Evaluation, MetricResult } from "../../evaluate/evaluation.ts";
import { readJudgeVotes } from "../../evaluate/judge-votes.ts";
import { LOW_CONFIDENCE } from "../../metrics/judgement.ts";
import { modelsOf } from "../../store/datasets.ts";
import { readJudgements } from "../../store/judgements.ts";
import type { Database, DatasetRow } from "../../store/schema.ts";
import { scanScores } from "../../store/scores.ts";
import type { JudgeEvidence, MetricEvidence } from "../../verdict/diagnostics/evidence.ts";
import { range } from "../../verdict/ranking.ts";
import { judgeRankings } from "../../verdict/summarize-judge.ts";

/** What the metrics and the judge made of a dataset. */
export interface Scoring {
  evaluation?: Evaluation;
  metrics: MetricEvidence[];
  judges: JudgeEvidence[];
  /** The names of the metrics that a judge scored, pairwise or not. */
  judged: string[];
  /** The positions of the items on which the judge was unsure. */
  unsure: Set<number>;
}

export async function readScoring(db: Database, dataset: DatasetRow, evaluation?: Evaluation): Promise<Scoring> {
  if (!evaluation) return { metrics: [], judges: [], judged: [], unsure: new Set() };
  const pairwise = Object.keys(evaluation.comparisons);
  const judged = [...pairwise, ...Object.keys(evaluation.metrics).filter((name) => evaluation.metrics[name]!.judge)];
  const positions = new Map(range(dataset.itemCount).map((position) => [String(position), position]));
  const judges: JudgeEvidence[] = [];
  for (const name of pairwise) {
    judges.push({ name, votes: judgeRankings(await readJudgeVotes(db, dataset, name), modelsOf(dataset), positions) });
  }
  const unsure = new Set<number>();
  for (const name of judged) {
    for (const { item, judgements } of await readJudgements(db, dataset, name)) {
      const isUnsure = judgements.some(
        (one) => one.status === "scored" && (one.confidence < LOW_CONFIDENCE || "orderDependent" in one),
      );
      if (isUnsure) unsure.add(item);
    }
  }
  return { evaluation, metrics: await readMetrics(db, dataset, evaluation), judges, judged, unsure };
}

const HIGHER_IS_BETTER: Record<MetricResult["direction"], (score: number) => number> = {
  higher: (score) => score,
  lower: (score) => -score,
  zero: (score) => -Math.abs(score),
  none: () => Number.NaN,
};

async function readMetrics(db: Database, dataset: DatasetRow, { metrics }: Evaluation): Promise<MetricEvidence[]> {
  const width = modelsOf(dataset).length;
  const columns = Object.entries(metrics)
    .filter(([, { direction }]) => direction !== "none")
    .map(([name, { direction }]) => ({
      name,
      orient: HIGHER_IS_BETTER[direction],
      values: new Float64Array(dataset.itemCount * width).fill(Number.NaN),
    }));
  if (columns.length === 0) return [];
  await scanScores(db, dataset, (position, scores) => {
    for (const { name, orient, values } of columns) {
      for (const [model, stored] of (scores[name] ?? []).entries()) {
        if (typeof stored === "number") values[position * width + model] = orient(stored);
        else if (stored.status === "scored") values[position * width + model] = orient(stored.score);
      }
    }
  });
  return columns.map(({ name, values }) => ({
    name,
    score(item, model): number | null {
      const value = values[item * width + model] ?? Number.NaN;
      return Number.isNaN(value) ? null : value;
    },
  }));
}
