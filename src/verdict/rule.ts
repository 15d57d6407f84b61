import { mean, type PairSums, type Sums } from "./pair-sums.ts";
import { closing, early, type Radius } from "./radius.ts";
import { range } from "./ranking.ts";
import type { PairOutcome, VerdictStatus } from "./summary.ts";

/** Stored with each recorded verdict. Raise it whenever the rule could conclude otherwise from the same votes. */
export const RULE_VERSION = 1;

/** Margins within this are level: win rates from 40 to 60%. */
export const LEVEL_MARGIN = 0.2;
export const EPSILON = 1e-9;

/** The fewest observations from which a margin is taken at its face value. */
export const ENOUGH_TO_ESTIMATE = 20;

export interface Decision {
  status: VerdictStatus;
  leader: number;
  /** With `level`, the rivals that the leader has not beaten; else empty. */
  levelWith: number[];
}

function halfWidth({ count, squares }: Sums, radius: Radius): number {
  return count === 0 ? Number.POSITIVE_INFINITY : radius(squares) / count;
}

/** The margin and its interval as win rates, 0 to 1. */
export function winRateOf(sums: Sums, radius: Radius): { winRate: number; low: number; high: number } {
  const rate = (margin: number): number => (1 + Math.max(-1, Math.min(1, margin))) / 2;
  const reach = halfWidth(sums, radius);
  return { winRate: rate(mean(sums)), low: rate(mean(sums) - reach), high: rate(mean(sums) + reach) };
}

function isBeaten(sums: Sums, radius: Radius): boolean {
  return mean(sums) - halfWidth(sums, radius) > EPSILON;
}

function isLevel(sums: Sums, radius: Radius): boolean {
  return Math.abs(mean(sums)) + halfWidth(sums, radius) < LEVEL_MARGIN - EPSILON;
}

/** How a model stands against one rival, whatever the other models do. */
export function outcomeOf(sums: Sums, radius: Radius): PairOutcome {
  if (isBeaten(sums, radius)) return "better";
  if (isBeaten({ ...sums, sum: -sums.sum }, radius)) return "worse";
  return isLevel(sums, radius) ? "level" : "open";
}

export function isDecided({ status }: { status: VerdictStatus }): boolean {
  return status === "winner" || status === "level";
}

export function rivalsOf(model: number, modelCount: number): number[] {
  return range(modelCount).filter((rival) => rival !== model);
}

/**
 * The models whose worst margin, against the rivals that they have met, is the largest. More than one is a dead heat.
 * They come in the order of `standing`, which lists every model.
 */
export function findLeaders(margins: PairSums, standing: readonly number[]): number[] {
  const worst = standing.map((model) => {
    const met = standing.map((rival) => margins(model, rival)).filter(({ count }) => count > 0);
    return met.length === 0 ? Number.NEGATIVE_INFINITY : Math.min(...met.map(mean));
  });
  const best = Math.max(...worst);
  return standing.filter((_, place) => worst[place]! >= best - EPSILON);
}

export function decide(margins: PairSums, standing: readonly number[], radius: Radius): Decision {
  // In a dead heat the conclusion must not hang on which of the leaders is looked at.
  const decisions = findLeaders(margins, standing).map((leader): Decision => {
    const unbeaten = standing.filter((rival) => rival !== leader && !isBeaten(margins(leader, rival), radius));
    if (unbeaten.length === 0) return { status: "winner", leader, levelWith: [] };
    if (unbeaten.every((rival) => isLevel(margins(leader, rival), radius))) {
      return { status: "level", leader, levelWith: unbeaten };
    }
    return { status: radius === closing ? "inconclusive" : "undecided", leader, levelWith: [] };
  });
  return decisions.find(isDecided) ?? decisions[0]!;
}

/** Roughly how many more observations would settle every open rival, were the votes to go on as they have. */
export function observationsNeeded(
  margins: PairSums,
  leader: number,
  modelCount: number,
  radius: Radius,
): number | null {
  const open = rivalsOf(leader, modelCount)
    .map((rival) => margins(leader, rival))
    .filter((sums) => !isBeaten(sums, radius) && !isLevel(sums, radius));
  if (open.length === 0 || open.some(({ count }) => count < ENOUGH_TO_ESTIMATE)) return null;
  return Math.max(...open.map(observationsToSettle));
}

function observationsToSettle(sums: Sums): number {
  const margin = Math.abs(mean(sums));
  // One of the two is at least 0.1, so this ends within a few thousand steps.
  const wanted = Math.max(margin, LEVEL_MARGIN - margin);
  let total = sums.count + 1;
  while (early((sums.squares * total) / sums.count) / total >= wanted) total++;
  return total - sums.count;
}
