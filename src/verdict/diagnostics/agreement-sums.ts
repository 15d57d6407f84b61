import { AlphaSums } from "../agreement.ts";
import { ENOUGH_TO_ESTIMATE, EPSILON } from "../rule.ts";
import { betaQuantile, studentFactor } from "../scores/beta-quantile.ts";
import { TAIL } from "../scores/mean-interval.ts";
import { type Choices, countChoices, sumOf } from "./comparisons.ts";
import type { Match, PanelAgreement, Share, Trust } from "./diagnostics.ts";

/** Landis and Koch's (1977) steps for kappa: up to the first is slight agreement, and from the second substantial. */
export const SLIGHT_KAPPA = 0.2;
export const SUBSTANTIAL_KAPPA = 0.6;

/** A kappa this near the people's own is as good as theirs. */
const NEAR_KAPPA = 0.05;

/** How far people agree with each other. */
export class PanelSums {
  private readonly alpha = new AlphaSums();
  private readonly choices: Choices = [0, 0, 0];
  private comparisons = 0;
  private matches = 0;

  /** One comparison's scores. Each vote weighs the same, however many others it is set against. */
  add(scores: readonly number[]): void {
    if (scores.length < 2) return;
    this.comparisons++;
    this.alpha.add(scores);
    countChoices(scores).forEach((count, choice) => {
      this.choices[choice]! += count;
      this.matches += (count * (count - 1)) / (scores.length - 1);
    });
  }

  get agreement(): PanelAgreement | null {
    if (this.comparisons < ENOUGH_TO_ESTIMATE) return null;
    const votes = sumOf(this.choices);
    const share = this.matches / votes;
    const chance = sumOf(this.choices.map((count) => (count / votes) ** 2));
    return { comparisons: this.comparisons, share, kappa: beyondChance(share, chance), alpha: this.alpha.alpha };
  }
}

/** How far a judge or a metric agrees with people. */
export class MatchSums {
  private readonly confusion = [0, 1, 2].map((): Choices => [0, 0, 0]);
  private readonly byGroup = new Map<number, Cluster>();
  private comparisons = 0;

  /** Sets each of the people's votes on one comparison against each of the other's. */
  add(group: number, people: Choices, other: Choices): void {
    const cluster = this.byGroup.get(group) ?? { matches: 0, pairs: 0 };
    this.byGroup.set(group, cluster);
    this.comparisons++;
    people.forEach((votes, row) => {
      for (const column of [0, 1, 2]) this.confusion[row]![column]! += votes * other[column]!;
      cluster.matches += votes * other[row]!;
    });
    cluster.pairs += sumOf(people) * sumOf(other);
  }

  /** `people` is the mark to reach, where it is known. */
  match(people: PanelAgreement | null): Match {
    const { confusion, comparisons } = this;
    if (comparisons === 0)
      return { trust: "unknown", comparisons, agreement: null, chance: null, kappa: null, confusion };
    const pairs = sumOf(confusion.flat());
    const chance = sumOf(confusion.map((row, at) => sumOf(row) * sumOf(confusion.map((it) => it[at]!)))) / pairs ** 2;
    const agreement = clusteredShare([...this.byGroup.values()]);
    const trust = comparisons < ENOUGH_TO_ESTIMATE ? "unknown" : trustOf(agreement, chance, people?.kappa ?? null);
    return { trust, comparisons, agreement, chance, kappa: beyondChance(agreement.share, chance), confusion };
  }
}

function beyondChance(share: number, chance: number): number | null {
  return chance > 1 - EPSILON ? null : (share - chance) / (1 - chance);
}

/** Goes by kappa: where one model is far ahead, always naming it agrees with people most of the time. */
function trustOf({ share, low, high }: Share, chance: number, peopleKappa: number | null): Trust {
  const kappa = beyondChance(share, chance);
  if (kappa === null) return "unknown";
  const isAboveChance = low > chance;
  if (!isAboveChance && beyondChance(high, chance)! >= 2 * SLIGHT_KAPPA) return "unknown";
  if (!isAboveChance || kappa < SLIGHT_KAPPA) return "poor";
  // People who hardly agree with each other are no mark to reach.
  const hasMark = peopleKappa !== null && peopleKappa >= SLIGHT_KAPPA;
  return kappa >= (hasMark ? peopleKappa - NEAR_KAPPA : SUBSTANTIAL_KAPPA) ? "good" : "fair";
}

interface Cluster {
  matches: number;
  pairs: number;
}

/** Korn and Graubard (1998): Clopper and Pearson's interval, for as many independent votes as the clusters are worth. */
function clusteredShare(clusters: readonly Cluster[]): Share {
  const pairs = sumOf(clusters.map((cluster) => cluster.pairs));
  const share = sumOf(clusters.map((cluster) => cluster.matches)) / pairs;
  const count = clusters.length;
  if (count < 2) return { share, low: 0, high: 1 };
  const squares = sumOf(clusters.map((cluster) => (cluster.matches - share * cluster.pairs) ** 2));
  const variance = (squares * count) / (count - 1) / pairs ** 2;
  const independent = squares < EPSILON ? count : Math.min(pairs, (share * (1 - share)) / variance);
  const worth = independent * Math.min(1, (1.96 / studentFactor(count - 1)) ** 2);
  const [hits, misses] = [worth * share, worth * (1 - share)];
  return {
    share,
    low: share === 0 ? 0 : betaQuantile(TAIL, hits, misses + 1),
    high: share === 1 ? 1 : 1 - betaQuantile(TAIL, misses, hits + 1),
  };
}
