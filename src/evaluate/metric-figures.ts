import type { Metric } from "../metrics/metric.ts";
import type { Comparison } from "../verdict/scores/compare-models.ts";
import type { Difference, MetricFigures } from "./evaluation.ts";
import { isAhead, metricSentence } from "./sentences.ts";

/** A comparison's figures under the models' names. */
export function metricFigures(
  metric: Metric,
  comparison: Comparison,
  models: readonly string[],
  baseline: string | null,
): MetricFigures {
  const order = comparison.rank(models);
  const byModel = <Value>(indexes: number[], valueAt: (model: number) => Value): Record<string, Value> =>
    Object.fromEntries(indexes.map((model) => [models[model], valueAt(model)]));
  const all = models.map((_, model) => model);

  const differences: Record<string, Difference> =
    metric.direction === "none" ? {} : byModel(order.slice(1), (rival) => comparison.difference(order[0]!, rival));
  const hasLeader = Object.values(differences).some(({ items }) => items > 0);
  const base = baseline === null ? -1 : models.indexOf(baseline);
  const figures = {
    leader: hasLeader ? models[order[0]!]! : null,
    clear: hasLeader ? Object.values(differences).every((difference) => isAhead(difference, metric.direction)) : null,
    ranking: order.map((model) => models[model]!),
    models: byModel(all, comparison.figuresOf),
    differences: hasLeader ? differences : {},
    ...(base !== -1 && {
      againstBaseline: byModel(all.toSpliced(base, 1), (model) => comparison.difference(model, base)),
    }),
  };
  return { sentence: metricSentence(metric, figures), ...figures };
}
