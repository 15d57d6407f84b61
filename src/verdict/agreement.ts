import { compare, type Ranking } from "./ranking.ts";
import { ENOUGH_TO_ESTIMATE } from "./rule.ts";

/** How far the raters of one item agree on one pair of models. Null where too few items had two raters to say. */
export function raterAgreement(items: readonly Ranking[][], model: number, rival: number): number | null {
  const scores = items
    .filter((rankings) => rankings.length >= 2)
    .map((rankings) => scoresOf(rankings, model, rival))
    .filter((scores) => scores.length >= 2);
  return scores.length < ENOUGH_TO_ESTIMATE ? null : krippendorffAlpha(scores);
}

/** For interval data: 1 is full agreement, 0 is chance. Null where every score is the same. */
export function krippendorffAlpha(scoresByItem: readonly number[][]): number | null {
  const all = scoresByItem.flat();
  const overall = squaredDeviations(all);
  if (overall === 0) return null;
  const within = scoresByItem.reduce(
    (sum, scores) => sum + (squaredDeviations(scores) * scores.length) / (scores.length - 1),
    0,
  );
  return 1 - (((all.length - 1) / all.length) * within) / overall;
}

function scoresOf(rankings: readonly Ranking[], model: number, rival: number): number[] {
  const scores: number[] = [];
  for (const { places } of rankings) {
    const own = places.find((place) => place.model === model);
    const other = places.find((place) => place.model === rival);
    if (own && other) scores.push(compare(own, other));
  }
  return scores;
}

function squaredDeviations(values: readonly number[]): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
}
