import { betaQuantile } from "./beta-quantile.ts";

export interface Bounds {
  /** `null` where there is no bound. */
  min: number | null;
  max: number | null;
}

export interface Interval {
  mean: number | null;
  low: number | null;
  high: number | null;
}

/** Figures closer than this differ only by the order in which they were summed. */
export const ROUNDING = 1e-12;

/** The chance of a miss on each side. */
export const TAIL = 0.025;

/** Without an end to the scale, only the spread seen says what else could come, and fewer values do not show it. */
const FEWEST_UNBOUNDED = 5;

/** With this many values all the same, fewer than one in ten others would differ, at 95%. */
const FEWEST_ALL_EQUAL = 30;

/** Up to this many values, the next could be of any size. */
const VALUES_TO_KNOW_SPREAD = 10;

/**
 * The mean and its 95% interval, after Gaffke (2005): each end is a quantile of the mean under random weights, with one
 * more value added at that end of the scale to stand for what has not been seen. The quantile is taken from the beta
 * distribution of the same mean and variance. For 0/1 scores that gives exactly Clopper and Pearson's interval, and
 * with many values it nears Student's.
 */
export function meanInterval(values: Float64Array, bounds: Bounds): Interval {
  const count = values.length;
  if (count === 0) return { mean: null, low: null, high: null };
  let sum = 0;
  let least = Number.POSITIVE_INFINITY;
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < count; at++) {
    const value = values[at]!;
    sum += value;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  const mean = Math.min(most, Math.max(least, sum / count));
  const isUnbounded = bounds.min === null || bounds.max === null;
  if (count < 2 || (isUnbounded && count < (least === most ? FEWEST_ALL_EQUAL : FEWEST_UNBOUNDED)))
    return { mean, low: null, high: null };
  let squares = 0;
  for (let at = 0; at < count; at++) squares += (values[at]! - mean) ** 2;

  function endTowards(unseen: number, farthest: number): number {
    const span = farthest - unseen;
    // On a scale from the unseen value, at 0, to the farthest from it, at 1.
    const seen = (mean - unseen) / span;
    if (Math.abs(span) <= ROUNDING || seen <= 0) return unseen;
    const centre = (seen * count) / (count + 1);
    const variance = (squares / span ** 2 + seen * centre) / (count + 1) / (count + 2);
    const weight = (centre * (1 - centre)) / variance - 1;
    return unseen + span * betaQuantile(TAIL, centre * weight, (1 - centre) * weight);
  }
  // Where the scale has no end, one is put beyond the values seen, and nearer the more there are.
  const margin = (most - least) * Math.min(1, VALUES_TO_KNOW_SPREAD / count);
  const floor = bounds.min ?? least - margin;
  const ceiling = bounds.max ?? most + margin;
  return {
    mean,
    low: Math.min(mean, endTowards(floor, most)),
    high: Math.max(mean, endTowards(ceiling, least)),
  };
}

/**
 * The differences that a paired interval must allow for. The whole scale would deny a small lead that holds on every
 * one of fifty items, so the bounds move in towards the differences seen as more of them show how large one gets; ties
 * show nothing of that. They always take in `failures`: the differences if either model failed outright on an item.
 */
export function differenceBounds(differences: Float64Array, { min, max }: Bounds, failures: readonly number[]): Bounds {
  if (min === null || max === null) return { min: null, max: null };
  let differing = 0;
  let least = Number.POSITIVE_INFINITY;
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < differences.length; at++) {
    const difference = differences[at]!;
    if (difference !== 0) differing++;
    if (difference < least) least = difference;
    if (difference > most) most = difference;
  }
  const width = max - min;
  if (differing <= VALUES_TO_KNOW_SPREAD) return { min: -width, max: width };
  const reach = VALUES_TO_KNOW_SPREAD / differing;
  return {
    min: Math.min(least - reach * (width + least), ...failures),
    max: Math.max(most + reach * (width - most), ...failures),
  };
}
