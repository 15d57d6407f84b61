import { countOf } from "../count.ts";
import type { Corpus } from "../metrics/kernel.ts";
import type { Metric } from "../metrics/metric.ts";
import { type MetricScores, STATUS } from "../metrics/score-column.ts";
import type { Item, Table } from "../table/table.ts";
import { compareModels, type ScoredMetric } from "../verdict/scores/compare-models.ts";
import { BOOTSTRAP_SIGNATURE, createResampler } from "../verdict/scores/corpus-bootstrap.ts";
import type { Bounds } from "../verdict/scores/mean-interval.ts";
import { createSample, type Sample } from "../verdict/scores/sample.ts";
import { checkGate, type GateEvidence } from "./check-gate.ts";
import type { Evaluation, MetricFigures, MetricResult, TagResult } from "./evaluation.ts";
import { metricFigures } from "./metric-figures.ts";
import type { EvaluationPlan } from "./plan-evaluation.ts";
import { gateWarnings, scoreWarnings } from "./score-warnings.ts";
import { conclude } from "./sentences.ts";

const MOST_TAGS = 100;
/** How finely the corpus bootstrap divides the table, and each tag, of which there may be many. */
const BLOCKS = { table: 256, tag: 48 };

/** Works out every figure from the scores, which are in the order of the plan's metrics. */
export function assembleEvaluation(
  table: Table,
  { metrics, baseline, gates, notes }: EvaluationPlan,
  scores: readonly MetricScores[],
  corpusOf: (metric: string) => Corpus | undefined,
): Evaluation {
  const { items, models } = table;
  const scored = new Map<string, ScoredMetric>(
    metrics.map((metric, at) => [
      metric.name,
      {
        columns: scores[at]!.columns,
        bounds: boundsOf(metric, scores[at]!),
        direction: metric.direction === "zero" ? "lower" : metric.direction,
        corpus: corpusOf(metric.name),
      },
    ]),
  );
  const sampleOf = (indexes: number[]): Sample => createSample(indexes, (item) => items[item]!.group || undefined);

  const whole = sampleOf(items.map((_, item) => item));
  const resample = createResampler(BLOCKS.table);
  const evidence = new Map<string, GateEvidence>();
  const results = Object.fromEntries(
    metrics.map((metric, at): [string, MetricResult] => {
      const { name, meaning, scale, direction } = metric;
      const comparison = compareModels(scored.get(name)!, whole, resample);
      evidence.set(name, { metric, columns: scores[at]!.columns, comparison });
      const signature = scores[at]!.signature + (corpusOf(name) ? `|${BOOTSTRAP_SIGNATURE}` : "");
      return [name, { signature, meaning, scale, direction, ...metricFigures(metric, comparison, models, baseline) }];
    }),
  );

  const itemsByTag = sortByTag(items);
  const resampleTag = createResampler(BLOCKS.tag);
  const tags = itemsByTag.slice(0, MOST_TAGS).map(([tag, indexes]): TagResult => {
    const sample = sampleOf(indexes);
    const figures = Object.fromEntries(
      metrics.map((metric): [string, MetricFigures] => [
        metric.name,
        metricFigures(metric, compareModels(scored.get(metric.name)!, sample, resampleTag), models, baseline),
      ]),
    );
    return { tag, items: indexes.length, conclusion: conclude(models, figures), metrics: figures };
  });

  const grouping = `Items of one group count as one: the means and intervals rest on ${countOf(whole.observations, "observation")}.`;
  const tagLimit = `Only the ${MOST_TAGS} largest of ${countOf(itemsByTag.length, "tag")} have figures of their own.`;
  return {
    items: items.length,
    models,
    baseline,
    conclusion: conclude(models, results),
    notes: [...notes, ...(whole.observations < items.length ? [grouping] : [])],
    warnings: [
      ...table.warnings,
      ...scoreWarnings(scored, models, (item) => items[item]!.id),
      ...gates.flatMap((gate) => gateWarnings(gate, scored.get(gate.metric)!)),
      ...(itemsByTag.length > MOST_TAGS ? [tagLimit] : []),
    ],
    metrics: results,
    tags,
    gates: gates.map((gate) => checkGate(gate, models, evidence.get(gate.metric)!)),
    comparisons: {},
  };
}

/** A function with no stated scale that gives only 0 and 1, or booleans, is a check. */
function boundsOf({ scale }: Metric, { columns }: MetricScores): Bounds {
  if (scale.min !== null || scale.max !== null) return scale;
  const isCheck = columns.every(({ values, statuses }) =>
    values.every((value, item) => value === 0 || value === 1 || statuses[item] !== STATUS.scored),
  );
  return isCheck ? { min: 0, max: 1 } : scale;
}

/** Each tag with its items, the largest first. */
function sortByTag(items: readonly Item[]): [string, number[]][] {
  const itemsByTag = new Map<string, number[]>();
  items.forEach(({ tag }, item) => {
    if (!tag) return;
    if (!itemsByTag.has(tag)) itemsByTag.set(tag, []);
    itemsByTag.get(tag)!.push(item);
  });
  return [...itemsByTag].sort((a, b) => b[1].length - a[1].length);
}
