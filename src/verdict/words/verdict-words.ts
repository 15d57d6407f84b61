import type { Notice, PairOutcome } from "../summary.ts";

/** More names than this in a sentence are counted instead. */
export const MOST_NAMED = 5;

/** The leader against its closest rival, in percentages ready to print. */
export interface Lead {
  leader: string;
  rival: string;
  closestOfMany: boolean;
  winRate: string;
  low: string;
  high: string;
}

/** Everything that a language must supply to word a summary. */
export interface VerdictWords {
  sentence(...clauses: string[]): string;
  counts(votes: number, raters: number): string;
  noVotes: string;
  winner(lead: Lead, poor: boolean): string;
  level(among: string[], poor: boolean): string;
  undecided(closed: boolean, votesNeeded: number | null, itemsToAdd: number | undefined): string;
  inconclusive(itemsNeeded: number | null): string;
  /** A recorded verdict for one winner, or for several that were level, which the figures no longer give. */
  decidedEarlier(votes: number, models: string[]): string;
  since(lead: Lead): string;
  neverMet: string;
  mostlyWaiting: string;
  needsOtherRaters: string;
  ahead(lead: Lead): string;
  /** Where preferences run in a circle, so that even the leader is behind one rival. */
  nearest(lead: Lead): string;
  deadHeat(leaders: string[]): string;
  panel(names: string[], unnamed: number): string;
  judgements(count: number): string;
  judgePanel(name: string): string;
  /** A judge's run that ended with no verdict. */
  judgeUndecided(itemsNeeded: number | null): string;
  /** How these models fared against the baseline. */
  against: Record<PairOutcome, (models: string[], baseline: string) => string>;
  preferred(lead: Lead): string;
  notices: { [Kind in Notice["kind"]]: (notice: Extract<Notice, { kind: Kind }>) => string };
}
