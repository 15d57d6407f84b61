import { TastetestError } from "../errors.ts";
import { assembleSummary } from "./assemble-summary.ts";
import { buildLeaderboard, checkBordaPoints } from "./leaderboard.ts";
import { passesPanelGuard } from "./panel-guard.ts";
import { closing, early } from "./radius.ts";
import { indexOf, type Place, type Ranking } from "./ranking.ts";
import { type Decision, decide, isDecided } from "./rule.ts";
import type { Summary, Vote } from "./summary.ts";

/** The sums are kept for every pair of models, so memory grows with the square of their number. */
export const MOST_MODELS = 1000;

export interface SummarizeOptions {
  /** States that the number of votes was fixed before anyone saw a result, which allows a narrower interval. */
  final?: boolean;
  /** Borda points for each place, best first. By default 5, 2, 1 for three models, else K - 1 down to 0. */
  points?: number[];
}

/** Votes with their names turned into indexes. */
export interface IndexedVotes {
  models: readonly string[];
  raters: readonly string[];
  rankings: readonly Ranking[];
}

/** The verdict of the votes given, all of which count, with the figures that go beside it. */
export function summarize(votes: Iterable<Vote>, options: SummarizeOptions = {}): Summary {
  return summarizeIndexed(indexVotes(votes), options);
}

export function summarizeIndexed({ models, raters, rankings }: IndexedVotes, options: SummarizeOptions): Summary {
  if (options.points && models.length > 0) checkBordaPoints(options.points, models.length);

  const leaderboard = buildLeaderboard(models, rankings, models.length > 0 ? options.points : undefined);
  const margins = leaderboard.margins();
  const radius = options.final ? closing : early;
  const decision: Decision =
    models.length < 2
      ? { status: options.final ? "inconclusive" : "undecided", leader: 0, levelWith: [] }
      : decide(margins, leaderboard.standing, radius);
  const expectedRaters = raters.length;
  const held = isDecided(decision) && !passesPanelGuard(decision, rankings, models.length, expectedRaters);
  return assembleSummary({
    raters,
    expectedRaters,
    rankings,
    counted: rankings,
    margins,
    radius,
    leaderboard,
    decision,
    held,
  });
}

function indexVotes(votes: Iterable<Vote>): IndexedVotes {
  const models = new Map<string, number>();
  const raters = new Map<string, number>();
  const items = new Map<string, number>();
  const groups = new Map<string, number>();
  const groupOfItem: (number | undefined)[] = [];
  const rankings: Ranking[] = [];
  for (const vote of votes) {
    const places = placesOf(vote, models, rankings.length);
    const item = indexOf(items, String(vote.item));
    if (vote.group) groupOfItem[item] = indexOf(groups, String(vote.group));
    rankings.push({ item, group: item, rater: indexOf(raters, String(vote.rater ?? "")), places });
  }
  for (const ranking of rankings) ranking.group = groupOfItem[ranking.item] ?? groups.size + ranking.item;
  return { models: [...models.keys()], raters: [...raters.keys()], rankings };
}

function placesOf(vote: Vote, models: Map<string, number>, index: number): Place[] {
  const refuse = (fault: string): never => {
    throw new TastetestError("bad_input", `Vote ${index + 1} ${fault}.`);
  };
  if (vote?.item === undefined || vote.item === null) refuse("has no `item`");
  if (typeof vote.ranks !== "object" || vote.ranks === null) refuse("has no `ranks`, such as { a: 1, b: 2 }");
  const flagged = vote.unacceptable ?? [];
  if (!Array.isArray(flagged)) refuse("needs a list of models as `unacceptable`");

  const shown = flagged.length > 0 ? [...new Set([...Object.keys(vote.ranks), ...flagged])] : Object.keys(vote.ranks);
  if (shown.length === 0) refuse("ranks no model");
  const places = shown.map((name): Place => {
    const unacceptable = flagged.includes(name);
    const rank = unacceptable ? 0 : vote.ranks[name]!;
    if (!Number.isFinite(rank)) refuse(`needs a number as the rank of ${JSON.stringify(name)}`);
    return { model: indexOf(models, name), rank, unacceptable };
  });
  if (models.size > MOST_MODELS) {
    throw new TastetestError("too_large", `The votes name more than ${MOST_MODELS} models, which is the limit.`);
  }
  return places;
}
