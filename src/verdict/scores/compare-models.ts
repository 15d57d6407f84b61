import type { Corpus } from "../../metrics/kernel.ts";
import { type ScoreColumn, STATUS } from "../../metrics/score-column.ts";
import {
  type CorpusInterval,
  corpusInterval,
  type Resampled,
  type Resampler,
  subtractResampled,
} from "./corpus-bootstrap.ts";
import { type Bounds, differenceBounds, type Interval, meanInterval, ROUNDING } from "./mean-interval.ts";
import { meanDifference, meanOf, observe, type Sample, scoredPart } from "./sample.ts";

/** One metric's scores. Models go by their index in `columns`. */
export interface ScoredMetric {
  columns: ScoreColumn[];
  bounds: Bounds;
  direction: "higher" | "lower" | "none";
  corpus?: Corpus;
}

type Estimate = Interval & Partial<CorpusInterval>;

export interface Comparison {
  figuresOf(model: number): Estimate & Record<keyof typeof STATUS, number>;
  /** Fewer than the items scored, where items share a group. */
  observationsOf(model: number): number;
  /** The first model's scores minus the second's, on the items that both have. */
  difference(first: number, second: number): Estimate & { items: number; observations: number; clear: boolean };
  /** Every model, best first. With no direction, in column order. Equals go by their names. */
  rank(names: readonly string[]): number[];
}

/** The models' figures on one metric and one sample of items. */
export function compareModels(metric: ScoredMetric, sample: Sample, resample: Resampler): Comparison {
  const { columns, bounds, corpus } = metric;
  const parts = columns.map((column) => scoredPart(sample, column));
  const observed = columns.map((column, model) => observe(parts[model]!, column));
  const means = observed.map(meanOf);
  const ownResamples: Resampled[] = [];

  function resampled(model: number, part: Sample): Resampled {
    if (part.items.length < parts[model]!.items.length) return resample(part, columns[model]!, corpus!);
    ownResamples[model] ??= resample(part, columns[model]!, corpus!);
    return ownResamples[model];
  }

  return {
    figuresOf(model) {
      const [part, column] = [parts[model]!, columns[model]!];
      const scored = part.items.length;
      const failed =
        part === sample ? 0 : sample.items.filter((item) => column.statuses[item] === STATUS.failed).length;
      return {
        ...meanInterval(observed[model]!, bounds),
        ...(corpus && corpusInterval(resampled(model, part), 0, bounds)),
        scored,
        skipped: sample.items.length - scored - failed,
        failed,
      };
    },

    observationsOf: (model) => parts[model]!.observations,

    difference(first, second) {
      const shared = scoredPart(parts[first]!, columns[second]!);
      const differences = observe(shared, columns[first]!, columns[second]!);
      const worst = (metric.direction === "lower" ? bounds.max : bounds.min) ?? 0;
      const unseen = differenceBounds(differences, bounds, [worst - means[second]!, means[first]! - worst]);
      const interval = meanInterval(differences, unseen);
      return {
        ...interval,
        ...(corpus &&
          corpusInterval(subtractResampled(resampled(first, shared), resampled(second, shared)), -1, unseen)),
        items: shared.items.length,
        observations: shared.observations,
        clear: (interval.low ?? 0) > ROUNDING || (interval.high ?? 0) < -ROUNDING,
      };
    },

    rank(names) {
      const models = columns.map((_, model) => model);
      if (metric.direction === "none") return models;
      const sign = metric.direction === "higher" ? 1 : -1;
      const byName = models.toSorted((a, b) => (names[a]! < names[b]! ? -1 : 1));
      return rankByPairs(byName, (first, second) => {
        if (parts[first] === parts[second]) return sign * (means[first]! - means[second]!);
        return sign * meanDifference(parts[first]!, columns[first]!, columns[second]!);
      });
    },
  };
}

/**
 * Means over different items cannot be compared, so each pair is compared on the items that both have. The model that
 * loses to the fewest comes first; where all have the same items, that is the order of the means. `leadOf` is NaN for
 * two models with no item in common.
 */
function rankByPairs(models: number[], leadOf: (first: number, second: number) => number): number[] {
  const records = models.map((model) => ({ model, met: false, losses: 0, wins: 0, lead: 0 }));
  for (const [at, first] of records.entries()) {
    for (const second of records.slice(at + 1)) {
      const lead = leadOf(first.model, second.model);
      if (Number.isNaN(lead)) continue;
      first.met = second.met = true;
      if (apart(lead) === 0) continue;
      const [winner, loser] = lead > 0 ? [first, second] : [second, first];
      winner.wins++;
      winner.lead += Math.abs(lead);
      loser.losses++;
      loser.lead -= Math.abs(lead);
    }
  }
  return records
    .sort((a, b) => Number(b.met) - Number(a.met) || a.losses - b.losses || b.wins - a.wins || apart(b.lead - a.lead))
    .map(({ model }) => model);
}

function apart(gap: number): number {
  return Math.abs(gap) <= ROUNDING ? 0 : gap;
}
