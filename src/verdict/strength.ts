import { haveMet, type PairOutcomes } from "./outcomes.ts";
import { range } from "./ranking.ts";

const TOLERANCE = 1e-13;
const MOST_SWEEPS = 20_000;

/** Splits the models into sets with no comparison between them. */
export function findConnectedSets(outcomes: PairOutcomes, modelCount: number): number[][] {
  const sets: number[][] = [];
  let left = range(modelCount);
  while (left.length > 0) {
    const reached = reach(left, (model, rival) => haveMet(outcomes(model, rival)));
    sets.push([...reached]);
    left = left.filter((model) => !reached.has(model));
  }
  return sets;
}

/**
 * Bradley-Terry strengths by maximum likelihood, a tie being half a win each. They sum to 1. Sets that never met
 * cannot be compared, so each gets a part in proportion to its size.
 */
export function fitStrengths(outcomes: PairOutcomes, sets: readonly number[][]): number[] {
  const strengths = sets.flat().map(() => 0);
  for (const set of sets) {
    const fitted = maximizeLikelihood(winsWithin(set, outcomes));
    set.forEach((model, index) => {
      strengths[model] = (fitted[index]! * set.length) / strengths.length;
    });
  }
  return strengths;
}

/** What the fit reads: the wins of each member of a set against each other. */
export function winsWithin(set: readonly number[], outcomes: PairOutcomes): number[][] {
  const wins = set.map((model) =>
    set.map((rival) => {
      const { wins, ties, bothBad } = outcomes(model, rival);
      return wins + (ties + bothBad) / 2;
    }),
  );
  const members = range(set.length);
  const converges =
    reach(members, (a, b) => wins[a]![b]! > 0).size === set.length &&
    reach(members, (a, b) => wins[b]![a]! > 0).size === set.length;
  // An unbeaten model's strength has no finite maximum; one more tie for each pair that met gives it one.
  return converges ? wins : wins.map((row, a) => row.map((won, b) => (won + wins[b]![a]! > 0 ? won + 0.5 : 0)));
}

/** Newman's iteration (arXiv:2207.00076): the maximum of Zermelo's, in far fewer sweeps. */
function maximizeLikelihood(wins: readonly number[][]): number[] {
  let strengths = wins.map(() => 1 / wins.length);
  const rivals = wins.map((row, a) => range(row.length).filter((b) => row[b]! + wins[b]![a]! > 0));
  for (let sweep = 0; wins.length > 1 && sweep < MOST_SWEEPS; sweep++) {
    const next = [...strengths];
    for (let a = 0; a < next.length; a++) {
      let won = 0;
      let lost = 0;
      for (const b of rivals[a]!) {
        const both = next[a]! + next[b]!;
        won += (wins[a]![b]! * next[b]!) / both;
        lost += wins[b]![a]! / both;
      }
      next[a] = won / lost;
    }
    const total = next.reduce((sum, strength) => sum + strength);
    const previous = strengths;
    strengths = next.map((strength) => strength / total);
    if (strengths.every((strength, index) => Math.abs(strength / previous[index]! - 1) < TOLERANCE)) break;
  }
  return strengths;
}

/** The members that can be reached from the first. */
function reach(members: readonly number[], leadsTo: (from: number, to: number) => boolean): Set<number> {
  const reached = new Set(members.slice(0, 1));
  for (const from of reached) {
    for (const to of members) if (!reached.has(to) && leadsTo(from, to)) reached.add(to);
  }
  return reached;
}
