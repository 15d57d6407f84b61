import type { Corpus } from "../metrics/kernel.ts";
import { comparedScale, type Metric } from "../metrics/metric.ts";
import { type MetricScores, STATUS, sumStatistics } from "../metrics/score-column.ts";
import type { Table } from "../table/table.ts";
import { type Comparison, compareModels, type ScoredMetric } from "../verdict/scores/compare-models.ts";
import { BOOTSTRAP_SIGNATURE, type Resampler } from "../verdict/scores/corpus-bootstrap.ts";
import type { Bounds } from "../verdict/scores/mean-interval.ts";
import type { Sample } from "../verdict/scores/sample.ts";
import { untranslated } from "./bilingual.ts";
import { checkScoreGate } from "./check-gate.ts";
import type { Difference, ModelFigures } from "./evaluation.ts";
import { meaningOf } from "./japanese-meanings.ts";
import type { FreshPart } from "./metric-part.ts";
import { findGaps, unscoredIn } from "./score-warnings.ts";
import { type Figures, isAhead } from "./sentences.ts";
import type { TableSamples } from "./table-samples.ts";

interface ScoreSource {
  metric: Metric;
  scores: MetricScores;
  corpus?: Corpus;
  judge?: string;
}

/** Works out one metric's figures from each answer's score. */
export function scorePart(
  table: Table,
  samples: TableSamples,
  baseline: string | null,
  { metric, scores, corpus, judge }: ScoreSource,
): FreshPart {
  const { name, scale, direction } = metric;
  const { columns } = scores;
  const asScored: ScoredMetric = { columns, bounds: boundsOf(metric, scores), direction: "none", corpus };
  const compared: ScoredMetric =
    direction === "zero"
      ? {
          columns: columns.map((column) => ({ ...column, values: column.values.map(Math.abs) })),
          bounds: comparedScale(metric),
          direction: "lower",
        }
      : { ...asScored, direction };

  function measure(sample: Sample, resample: Resampler): { comparison: Comparison; figures: Figures } {
    const comparison = compareModels(compared, sample, resample);
    const signed = direction === "zero" && compareModels(asScored, sample, resample);
    function figuresOf(model: number): ModelFigures {
      const own = comparison.figuresOf(model);
      return signed ? { ...signed.figuresOf(model), absolute: { mean: own.mean, low: own.low, high: own.high } } : own;
    }
    return { comparison, figures: nameFigures(metric, { ...comparison, figuresOf }, table.models, baseline) };
  }

  const { comparison, figures } = measure(samples.whole, samples.resample);
  const signature = scores.signature + (corpus ? `|${BOOTSTRAP_SIGNATURE}` : "");
  return {
    part: {
      name,
      meaning: meaningOf(metric),
      result: { signature, scale, direction, ...(judge && { judge }), ...figures },
      tags: samples.tags.map(({ sample }) => measure(sample, samples.resampleTag).figures),
      baseline,
      gaps: findGaps(table, unscoredIn(columns)),
      warnings: columns.flatMap((column) => corpus?.warning?.(sumStatistics(column)) || []).map(untranslated),
      notes: [],
    },
    checkGate: (gate) => checkScoreGate(gate, table.models, metric, comparison, [...unscoredIn(columns)]),
    bounds: compared.bounds,
  };
}

/** A comparison's figures under the models' names. */
function nameFigures(
  metric: Metric,
  comparison: Comparison,
  models: readonly string[],
  baseline: string | null,
): Figures {
  const order = comparison.rank(models);
  const byModel = <Value>(indexes: number[], valueAt: (model: number) => Value): Record<string, Value> =>
    Object.fromEntries(indexes.map((model) => [models[model], valueAt(model)]));
  const all = models.map((_, model) => model);

  const differences: Record<string, Difference> =
    metric.direction === "none" ? {} : byModel(order.slice(1), (rival) => comparison.difference(order[0]!, rival));
  const hasLeader = Object.values(differences).some(({ items }) => items > 0);
  const base = baseline === null ? -1 : models.indexOf(baseline);
  return {
    leader: hasLeader ? models[order[0]!]! : null,
    clear: hasLeader ? Object.values(differences).every((difference) => isAhead(difference, metric.direction)) : null,
    ranking: order.map((model) => models[model]!),
    models: byModel(all, comparison.figuresOf),
    differences: hasLeader ? differences : {},
    ...(base !== -1 && {
      againstBaseline: byModel(all.toSpliced(base, 1), (model) => comparison.difference(model, base)),
    }),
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
