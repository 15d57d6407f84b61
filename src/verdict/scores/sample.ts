import { type ScoreColumn, STATUS } from "../../metrics/score-column.ts";

/** Some of a table's items, sorted into independent observations. */
export interface Sample {
  /** Indexes into the table, rising. */
  items: Int32Array;
  /** For each of `items`, numbered from 0 in order of appearance. */
  observationOf: Int32Array;
  observations: number;
}

/** Items that have the same group are one observation. One with no group is an observation of its own. */
export function createSample(items: ArrayLike<number>, groupOf: (item: number) => unknown): Sample {
  const numbers = new Map<unknown, number>();
  const observationOf = new Int32Array(items.length);
  let observations = 0;
  for (let at = 0; at < items.length; at++) {
    const group = groupOf(items[at]!);
    if (group !== undefined && !numbers.has(group)) numbers.set(group, observations++);
    observationOf[at] = group === undefined ? observations++ : numbers.get(group)!;
  }
  return { items: new Int32Array(items), observationOf, observations };
}

/** The part of the sample that the column has scores for: the same object, if that is all of it. */
export function scoredPart(sample: Sample, { statuses }: ScoreColumn): Sample {
  const { items } = sample;
  let scored = 0;
  for (let at = 0; at < items.length; at++) if (statuses[items[at]!] === STATUS.scored) scored++;
  if (scored === items.length) return sample;

  const part = { items: new Int32Array(scored), observationOf: new Int32Array(scored), observations: 0 };
  const numbers = new Int32Array(sample.observations).fill(-1);
  for (let at = 0, kept = 0; kept < scored; at++) {
    if (statuses[items[at]!] !== STATUS.scored) continue;
    const observation = sample.observationOf[at]!;
    if (numbers[observation] === -1) numbers[observation] = part.observations++;
    part.items[kept] = items[at]!;
    part.observationOf[kept++] = numbers[observation]!;
  }
  return part;
}

/** Each observation's mean score, less that of `minus` if given. Both must have scores for the whole sample. */
export function observe(
  { items, observationOf, observations }: Sample,
  column: ScoreColumn,
  minus?: ScoreColumn,
): Float64Array {
  const { values } = column;
  const others = minus?.values;
  const means = new Float64Array(observations);
  for (let at = 0; at < items.length; at++) {
    const item = items[at]!;
    means[observationOf[at]!]! += others ? values[item]! - others[item]! : values[item]!;
  }
  if (observations === items.length) return means;
  const sizes = new Int32Array(observations);
  for (const observation of observationOf) sizes[observation]!++;
  return means.map((sum, observation) => sum / sizes[observation]!);
}

/** The mean of `observe(…, column, minus)` over the part of the sample that `minus` has too; NaN if there is none. */
export function meanDifference(sample: Sample, column: ScoreColumn, minus: ScoreColumn): number {
  const { items } = sample;
  if (sample.observations < items.length) return meanOf(observe(scoredPart(sample, minus), column, minus));
  // Every pair of models comes through here, so with no groups nothing is built.
  let sum = 0;
  let count = 0;
  for (let at = 0; at < items.length; at++) {
    const item = items[at]!;
    if (minus.statuses[item] !== STATUS.scored) continue;
    sum += column.values[item]! - minus.values[item]!;
    count++;
  }
  return sum / count;
}

export function meanOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at]!;
  return sum / values.length;
}
