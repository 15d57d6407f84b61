/** The most answers on one ballot. */
export const BALLOT_SIZE = 5;

export const DEFAULT_RATERS = 3;

/** More items tell more than more raters on the same items, so items are repeated only where they are few. */
export function defaultVotesPerItem(items: number, expectedRaters: number): number {
  if (items < 50) return expectedRaters;
  return items < 100 ? Math.min(expectedRaters, 3) : 1;
}

/** Whether an item gets a second rater though the plan has one vote for each, so that agreement can be measured. */
export function getsSecondRater(position: number, votesPerItem: number, expectedRaters: number): boolean {
  return votesPerItem === 1 && expectedRaters >= 2 && position < 300 && position % 10 === 9;
}

/** Two raters' skips take an item out of the plan, or one's where only one is expected. */
export function hasLeftPlan(skips: number, expectedRaters: number): boolean {
  return skips >= Math.min(2, expectedRaters);
}

/** The share of ballots on which two given models meet. */
export function meetingRate(modelCount: number): number {
  return Math.min(1, (BALLOT_SIZE * (BALLOT_SIZE - 1)) / (modelCount * (modelCount - 1)));
}

/** The smallest win rate that the test finds four times in five, or null where not even a clean sweep is sure to. */
export function detectableWinRate(observations: number, modelCount: number, votesPerItem: number): number | null {
  const met = observations * (1 - (1 - meetingRate(modelCount)) ** votesPerItem);
  const margin = Math.sqrt(7.4 / met);
  return margin < 1 ? (1 + margin) / 2 : null;
}
