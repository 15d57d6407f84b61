import { TastetestError } from "../errors.ts";
import { countOutcomes, haveMet, type PairOutcomes } from "./outcomes.ts";
import { type PackedVotes, packVotes, UNACCEPTABLE } from "./packed-votes.ts";
import { mean, type PairSums, sumPairScores } from "./pair-sums.ts";
import { type Ranking, range } from "./ranking.ts";
import { rateModels } from "./ratings.ts";
import { EPSILON, rivalsOf } from "./rule.ts";
import { findConnectedSets, fitStrengths } from "./strength.ts";
import type { ModelFigures } from "./summary.ts";

/** The figures shown beside the verdict, over every vote. None of them alters it. */
export interface Leaderboard {
  /** By model index. */
  figures: ModelFigures[];
  /** Model indexes, best first. */
  standing: number[];
  /** More than one where some models never met the others; each best first. */
  sets: number[][];
  outcomes: PairOutcomes;
  /** The sums of the rule, were every vote to count. */
  margins(): PairSums;
}

export function buildLeaderboard(
  models: readonly string[],
  rankings: readonly Ranking[],
  bordaPoints: readonly number[] = defaultBordaPoints(models.length),
): Leaderboard {
  const items = packVotes(rankings, models.length, "item");
  const outcomes = countOutcomes(items);
  const byName = (a: number, b: number): number => (models[a]! < models[b]! ? -1 : 1);
  // Fitting in order of name makes the strengths the same to the last digit, in whatever order the votes came.
  const sets = findConnectedSets(outcomes, models.length).map((set) => set.sort(byName));
  const strengths = fitStrengths(outcomes, sets);
  const isGrouped = rankings.some(({ item, group }) => item !== group);
  const observations = isGrouped ? packVotes(rankings, models.length, "group") : items;
  const ratings = rateModels(observations, outcomes, sets, strengths);
  // A hopeless answer earns nothing, even against one that is as bad.
  const earned = sumPairScores(items, -1);
  const margins = (): PairSums =>
    isGrouped || items.ranks.includes(UNACCEPTABLE) ? sumPairScores(observations) : earned;
  const figures = countPlaces(items, bordaPoints).map(({ votes, borda, firsts, flagged }, model): ModelFigures => {
    const met = rivalsOf(model, models.length)
      .map((rival) => earned(model, rival))
      .filter(({ count }) => count > 0);
    return {
      name: models[model]!,
      votes,
      points: met.reduce((sum, sums) => sum + (50 * (1 + mean(sums))) / met.length, 0),
      borda,
      firsts,
      acceptable: votes === 0 ? 1 : 1 - flagged / votes,
      strength: strengths[model]!,
      ...ratings[model]!,
    };
  });

  // Points flatter a model that has only met weak rivals.
  const allMet = range(models.length).every((a) => range(a).every((b) => haveMet(outcomes(a, b))));
  const by = (figure: "points" | "strength", a: number, b: number): number => {
    const gap = figures[b]![figure] - figures[a]![figure];
    return Math.abs(gap) > EPSILON ? gap : 0;
  };
  for (const set of sets) set.sort((a, b) => (allMet && by("points", a, b)) || by("strength", a, b) || byName(a, b));
  sets.sort((a, b) => b.length - a.length || byName(a[0]!, b[0]!));
  return { figures, standing: sets.flat(), sets, outcomes, margins };
}

export function checkBordaPoints(points: readonly number[], modelCount: number): void {
  const falls = points.every((value, place) => Number.isFinite(value) && value >= (points[place + 1] ?? 0));
  if (points.length === modelCount && falls) return;
  throw new TastetestError(
    "bad_input",
    `Points need one number for each of the ${modelCount} places, best first and none below 0, such as ` +
      `${defaultBordaPoints(modelCount).join(",")}; got ${points.join(",")}.`,
  );
}

function defaultBordaPoints(modelCount: number): number[] {
  return modelCount === 3 ? [5, 2, 1] : range(modelCount).reverse();
}

interface PlaceCounts {
  votes: number;
  flagged: number;
  firsts: number;
  borda: number | null;
}

function countPlaces({ starts, isCast, models, ranks }: PackedVotes, bordaPoints: readonly number[]): PlaceCounts[] {
  const counts = bordaPoints.map((): PlaceCounts => ({ votes: 0, flagged: 0, firsts: 0, borda: null }));
  for (let vote = 0; vote < isCast.length; vote++) {
    if (!isCast[vote]) continue;
    const start = starts[vote]!;
    const end = starts[vote + 1]!;
    for (let place = start; place < end; place++) {
      const rank = ranks[place]!;
      let above = 0;
      let level = 0;
      for (let other = start; other < end; other++) {
        if (ranks[other]! < rank) above++;
        else if (ranks[other] === rank) level++;
      }
      const count = counts[models[place]!]!;
      count.votes++;
      if (rank === UNACCEPTABLE) count.flagged++;
      else if (above === 0 && level === 1 && end - start > 1) count.firsts++;
      if (end - start === bordaPoints.length) {
        let shared = 0;
        for (let index = above; index < above + level; index++) shared += bordaPoints[index]!;
        count.borda = (count.borda ?? 0) + (rank === UNACCEPTABLE ? 0 : shared / level);
      }
    }
  }
  return counts;
}
