import { mean, sumMargins } from "./pair-sums.ts";
import { countByRater, type Ranking } from "./ranking.ts";
import { type Decision, ENOUGH_TO_ESTIMATE, EPSILON, isDecided, LEVEL_MARGIN, rivalsOf } from "./rule.ts";

export interface HeavyRaters {
  raters: number[];
  /** Their part of the counted votes, together. */
  share: number;
}

/** Those who cast so many of the votes that their own taste could pass for the panel's. */
export function findHeavyRaters(counted: readonly Ranking[], expectedRaters: number): HeavyRaters {
  const counts = [...countByRater(counted)];
  const total = counts.reduce((sum, [, votes]) => sum + votes, 0);
  const heavy = counts.filter(([, votes]) => votes / total > Math.max(1 / 3, 1.5 / expectedRaters) + EPSILON);
  return {
    raters: heavy.map(([rater]) => rater),
    share: heavy.reduce((share, [, votes]) => share + votes / total, 0),
  };
}

/** Whether a decision is a verdict that the other raters' votes bear out, once the heavy raters' are set aside. */
export function passesPanelGuard(
  decision: Decision,
  counted: readonly Ranking[],
  modelCount: number,
  expectedRaters: number,
): boolean {
  if (!isDecided(decision)) return false;
  const heavy = findHeavyRaters(counted, expectedRaters).raters;
  if (heavy.length === 0) return true;

  const others = counted.filter(({ rater }) => rater === null || !heavy.includes(rater));
  if (others.every(({ rater }) => rater === null)) return false;
  const margins = sumMargins(others, modelCount);
  if (decision.status === "winner") {
    return rivalsOf(decision.leader, modelCount)
      .map((rival) => margins(decision.leader, rival))
      .every(({ sum, squares }) => sum > 1.645 * Math.sqrt(Math.max(squares, 4)));
  }
  return decision.levelWith
    .map((rival) => margins(decision.leader, rival))
    .every((sums) => sums.count >= ENOUGH_TO_ESTIMATE && Math.abs(mean(sums)) < LEVEL_MARGIN);
}
