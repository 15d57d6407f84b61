import type { Sums } from "../pair-sums.ts";
import { early } from "../radius.ts";
import { compare, forEachPair, type Place, type Ranking, range, sizeBy } from "../ranking.ts";
import { ENOUGH_TO_ESTIMATE, winRateOf } from "../rule.ts";
import type { Lean } from "./diagnostics.ts";
import type { Evidence } from "./evidence.ts";

/** Rescores two answers, in the order in which a vote had them. Null where they tell nothing. */
export type Rescore = (first: Place, second: Place, item: number) => number | null;

/** A pair of models counts towards position bias only if each was first at least this often. */
const RAREST_ORDER = 0.1;

/** An answer is longer than another if by more than this factor. */
const LONGER = 1.1;

/** Scores that come in any order, averaged within each observation as the rule's are. */
export class ObservationMeans {
  private readonly byGroup = new Map<number, { total: number; count: number }>();

  add(group: number, score: number): void {
    const seen = this.byGroup.get(group);
    if (!seen) this.byGroup.set(group, { total: score, count: 1 });
    else {
      seen.total += score;
      seen.count++;
    }
  }

  get sums(): Sums {
    const sums = { count: 0, sum: 0, squares: 0 };
    for (const { total, count } of this.byGroup.values()) addObservation(sums, total / count);
    return sums;
  }
}

export function leanOf(sums: Sums): Lean {
  const { winRate, low, high } = winRateOf(sums, early);
  return { share: winRate, low, high, items: sums.count, clear: low > 0.5 || high < 0.5 };
}

/** Null where the items are too few to show anything. */
export function shownLean(sums: Sums): Lean | null {
  const lean = leanOf(sums);
  return lean.clear || lean.items >= ENOUGH_TO_ESTIMATE ? lean : null;
}

export function measureLean(rescored: Rescored): Lean | null {
  return shownLean(sumRescored(rescored, 1, () => 0)[0]!);
}

/**
 * Votes' new scores in flat arrays, each observation's chained together. The votes are read once, in their own order:
 * jumping about among a million objects takes several times as long.
 */
interface Rescored {
  /** By vote. */
  totals: Float64Array;
  counts: Int32Array;
  raters: Int32Array;
  earlierInGroup: Int32Array;
  /** By observation. Like `earlierInGroup`, -1 where there is none. */
  lastInGroup: Int32Array;
}

export function rescoreVotes(votes: readonly Ranking[], rescore: Rescore): Rescored {
  const totals = new Float64Array(votes.length);
  const byVote = (): Int32Array => new Int32Array(votes.length);
  const [counts, raters, earlierInGroup] = [byVote(), byVote(), byVote()];
  const lastInGroup = new Int32Array(sizeBy(votes, "group")).fill(-1);
  for (let at = 0; at < votes.length; at++) {
    const { item, group, rater, places } = votes[at]!;
    for (let first = 0; first < places.length; first++) {
      for (let second = first + 1; second < places.length; second++) {
        const score = rescore(places[first]!, places[second]!, item);
        if (score === null) continue;
        totals[at]! += score;
        counts[at]!++;
      }
    }
    if (counts[at] === 0) continue;
    raters[at] = rater!;
    earlierInGroup[at] = lastInGroup[group]!;
    lastInGroup[group] = at;
  }
  return { totals, counts, raters, earlierInGroup, lastInGroup };
}

/** The sums of the observations' mean scores, for each part of the raters. */
export function sumRescored(
  { totals, counts, raters, earlierInGroup, lastInGroup }: Rescored,
  partCount: number,
  partOf: (rater: number) => number,
): Sums[] {
  const sums = range(partCount).map((): Sums => ({ count: 0, sum: 0, squares: 0 }));
  const [totalHere, countHere] = [new Float64Array(partCount), new Float64Array(partCount)];
  const partsHere: number[] = [];
  for (const last of lastInGroup) {
    for (let at = last; at >= 0; at = earlierInGroup[at]!) {
      const part = partOf(raters[at]!);
      if (countHere[part] === 0) partsHere.push(part);
      totalHere[part]! += totals[at]!;
      countHere[part]! += counts[at]!;
    }
    while (partsHere.length > 0) {
      const part = partsHere.pop()!;
      addObservation(sums[part]!, totalHere[part]! / countHere[part]!);
      totalHere[part] = countHere[part] = 0;
    }
  }
  return sums;
}

function addObservation(sums: Sums, mean: number): void {
  sums.count++;
  sums.sum += mean;
  sums.squares += mean ** 2;
}

/** For the answer shown first. Both orders of a pair weigh the same, or a strong model that is mostly first would pass for bias. */
export function byPosition(votes: readonly Ranking[], modelCount: number): Rescore {
  const shown = new Uint32Array(modelCount * modelCount);
  for (const { places } of votes)
    forEachPair(places, (first, second) => shown[first.model * modelCount + second.model]!++);
  return (first, second) => {
    const thisWay = shown[first.model * modelCount + second.model]!;
    const otherWay = shown[second.model * modelCount + first.model]!;
    if (Math.min(thisWay, otherWay) <= RAREST_ORDER * (thisWay + otherWay)) return null;
    return (compare(first, second) * (thisWay + otherWay)) / (2 * thisWay);
  };
}

export function byLength(evidence: Evidence): Rescore {
  return (first, second, item) => {
    const longer = longerOf(evidence, item, first.model, second.model);
    return longer === 0 ? null : longer * compare(first, second);
  };
}

/** +1 if `a`'s answer is the longer, -1 if `b`'s, and 0 if they are near in length or not known. */
export function longerOf({ items }: Evidence, item: number, a: number, b: number): number {
  const [first, second] = [items?.[item]?.lengths?.[a] ?? null, items?.[item]?.lengths?.[b] ?? null];
  if (first === null || second === null) return 0;
  return first > LONGER * second ? 1 : second > LONGER * first ? -1 : 0;
}
