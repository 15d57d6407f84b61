import type { Progress } from "./summary.ts";

export interface RaterCounts {
  voted: number;
  skipped: number;
}

/** What a test with no verdict may be waiting for. */
export interface Wait {
  raters: readonly RaterCounts[];
  progress: Omit<Progress, "suggestedRaters">;
  plannedItems: number;
  /** Whether there would be a verdict but for the panel guard. */
  held: boolean;
  /** How many have skipped the item that later votes are waiting for. */
  skipsAtGap: number;
  /** Whether, with so many raters expected, the guard would stand in the way of a verdict. */
  guardBinds(expectedRaters: number): boolean;
}

/** Someone who left after a few votes, under a quarter of the keenest rater's, has not really come. */
export function countWhoCame(raters: readonly RaterCounts[]): number {
  const most = raters.reduce((most, { voted }) => Math.max(most, voted), 0);
  return raters.filter(({ voted }) => voted > 0 && 4 * voted >= most).length;
}

export function countWhoFinished(raters: readonly RaterCounts[], plannedItems: number): number {
  return raters.filter(({ voted, skipped }) => voted > 0 && voted + skipped >= plannedItems).length;
}

/** Where those who have come cannot end the wait by themselves: the number of expected raters that would end it. */
export function suggestRaters({ raters, progress, plannedItems, held, skipsAtGap, guardBinds }: Wait): number | null {
  const { expectedRaters, votesLeft, closed } = progress;
  const came = countWhoCame(raters);
  const finished = countWhoFinished(raters, plannedItems);
  let suggested: number;
  if (came < expectedRaters && (held || (votesLeft > 0 && (finished > 0 || skipsAtGap >= came)))) suggested = came;
  // Everybody came but some stopped halfway, and the owner has given up on them or the rest can do no more.
  else if (closed && votesLeft > 0 && finished > 0) suggested = finished;
  else if (held && (closed || finished > 0)) suggested = came;
  else return null;

  suggested = Math.min(suggested, expectedRaters - 1);
  while (suggested > 1 && guardBinds(suggested)) suggested--;
  return suggested > 0 ? suggested : null;
}
