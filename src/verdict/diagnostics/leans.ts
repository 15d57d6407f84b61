import type { Sums } from "../pair-sums.ts";
import { early } from "../radius.ts";
import { compare, forEachPair, type Place, type Ranking } from "../ranking.ts";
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
    const sums = { count: this.byGroup.size, sum: 0, squares: 0 };
    for (const { total, count } of this.byGroup.values()) {
      sums.sum += total / count;
      sums.squares += (total / count) ** 2;
    }
    return sums;
  }
}

export function leanOf(sums: Sums): Lean {
  const { winRate, low, high } = winRateOf(sums, early);
  return { share: winRate, low, high, items: sums.count, clear: low > 0.5 || high < 0.5 };
}

/** Null where the items are too few to show anything. */
export function measureLean(votes: readonly Ranking[], rescore: Rescore): Lean | null {
  const means = new ObservationMeans();
  for (const { item, group, places } of votes) {
    forEachPair(places, (first, second) => {
      const score = rescore(first, second, item);
      if (score !== null) means.add(group, score);
    });
  }
  const lean = leanOf(means.sums);
  return lean.clear || lean.items >= ENOUGH_TO_ESTIMATE ? lean : null;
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
