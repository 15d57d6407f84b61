import { compare, forEachPair, type Ranking } from "../ranking.ts";

/** The votes on one pair of answers to one item. */
export interface Comparison {
  item: number;
  group: number;
  /** The models on its first and second side. */
  a: number;
  b: number;
  /** For each vote, who cast it, and +1 for `a`, -1 for `b` or 0 for a tie. */
  raters: number[];
  scores: number[];
  /** How many of the votes had `a` before `b`. */
  aFirst: number;
}

/** Votes for the first side, for a tie and for the second side. */
export type Choices = [number, number, number];

/** Whether two models, as a comparison's first vote had them, stay in that order as its sides. */
export type KeepsOrder = (first: number, second: number) => boolean;

/** One number for two models, in whichever order. */
export function pairKey(a: number, b: number): number {
  return a < b ? (b * (b + 1)) / 2 + a : (a * (a + 1)) / 2 + b;
}

/** One item's comparisons, by `pairKey`. A ranking of many answers has very many, so only one item's are held at once. */
export function comparisonsOf(votes: readonly Ranking[], keepsOrder: KeepsOrder): Map<number, Comparison> {
  const comparisons = new Map<number, Comparison>();
  for (const { item, group, rater, places } of votes) {
    forEachPair(places, (first, second) => {
      const key = pairKey(first.model, second.model);
      let comparison = comparisons.get(key);
      if (!comparison) {
        const keeps = keepsOrder(first.model, second.model);
        const [a, b] = keeps ? [first.model, second.model] : [second.model, first.model];
        comparison = { item, group, a, b, raters: [], scores: [], aFirst: 0 };
        comparisons.set(key, comparison);
      }
      const isFirst = comparison.a === first.model;
      comparison.raters.push(rater!);
      comparison.scores.push(isFirst ? compare(first, second) : compare(second, first));
      if (isFirst) comparison.aFirst++;
    });
  }
  return comparisons;
}

export function countChoices(scores: readonly number[]): Choices {
  const choices: Choices = [0, 0, 0];
  for (const score of scores) choices[1 - score]!++;
  return choices;
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
