import { assembleSummary } from "./assemble-summary.ts";
import { buildLeaderboard } from "./leaderboard.ts";
import { type PairSums, sumMargins } from "./pair-sums.ts";
import { findHeavyRaters, passesPanelGuard } from "./panel-guard.ts";
import { hasLeftPlan, meetingRate } from "./plan.ts";
import { closing, early, type Radius } from "./radius.ts";
import type { Ranking } from "./ranking.ts";
import { type Decision, decide, findLeaders, isDecided, RULE_VERSION } from "./rule.ts";
import { countWhoCame, type RaterCounts, suggestRaters } from "./small-panel.ts";
import type { Notice, Progress, Summary } from "./summary.ts";

/** A blind test whose items are served in a shuffled order that was fixed before the first vote. */
export interface Plan {
  models: readonly string[];
  /** In the order of the shuffle. A ranking's `item` is an index into this. */
  items: readonly PlannedItem[];
  /** A rater who is left out has `leftOut` set to 1. */
  raters: readonly (RaterCounts & { name: string; leftOut?: number })[];
  /** Every vote in the order of storing, replaced ones included. */
  votes: readonly StoredRanking[];
  points: readonly number[] | null;
  progress: Omit<Progress, "suggestedRaters">;
  /** Where the test stood when every planned vote was first in: the one look that may use the closing radius. */
  closingLook: { votes: number; items: number } | null;
  recorded: RecordedVerdict | null;
}

export interface PlannedItem {
  group: number;
  skips: number;
  /** Where all the answers are the same: the models that a ballot would show. They tie, and nobody is asked. */
  identical: readonly number[] | null;
  /** False for those ties, and for items with fewer than two answers. */
  ratable: boolean;
}

export interface StoredRanking extends Ranking {
  /** The index of the vote that this one replaced. */
  replaces: number | null;
}

export interface RecordedVerdict extends Decision {
  rule: number;
  /** How many votes had been stored. */
  votes: number;
}

/** Which of a plan's votes count, and whose. */
interface Count extends Gaps {
  /** Those that were not replaced, and the same without the raters who are left out. */
  cast: Ranking[];
  votes: Ranking[];
  ties: Ranking[];
  /** The votes and the ties, and those of them that are in the verdict. */
  rankings: Ranking[];
  counted: Ranking[];
  panel: Plan["raters"];
  leftOut: string[];
  /** Those who are left out are no longer expected, unless others have taken their places. */
  stillExpected(raters: number): number;
}

/** What the rule makes of a plan. */
interface Look {
  radius: Radius;
  now: Decision;
  /** At the closing look, where that has passed unread. */
  earlier: Decision | null;
  /** Those of the two that would be a verdict but for the panel guard, and the first that passes it. */
  looks: Decision[];
  passes(expectedRaters: number): Decision | undefined;
  verdict: Decision | undefined;
}

export function countVotes(plan: Plan): Count {
  const cast = currentVotes(plan.votes);
  // An item that only a left-out rater voted on is served to nobody else for now, so later votes do not wait for it.
  const gaps = findGaps(plan, cast);
  const panel = plan.raters.filter(({ leftOut }) => !leftOut);
  const leftOut = plan.raters.filter(({ leftOut }) => leftOut).map(({ name }) => name);
  const votes = leftOut.length > 0 ? withoutLeftOut(plan, cast) : cast;
  const ties = identicalTies(plan, gaps.firstUnvoted);
  const rankings = [...votes, ...ties];
  const isCounted = ({ item }: Ranking): boolean => item < gaps.firstUnvoted;
  const counted = rankings.every(isCounted) ? rankings : rankings.filter(isCounted);
  const stillExpected = (raters: number): number =>
    Math.max(1, raters - leftOut.length, Math.min(raters, countWhoCame(panel)));
  return { ...gaps, cast, votes, ties, rankings, counted, panel, leftOut, stillExpected };
}

/** `margins` are those of the counted votes. `standing` only settles who is named first in a dead heat. */
export function takeLook(plan: Plan, count: Count, margins: PairSums, standing: readonly number[]): Look {
  const { models, progress, recorded } = plan;
  // Whom to leave out is chosen with the votes in view, so such a test has no look that was fixed in advance.
  const closingLook = count.leftOut.length > 0 ? null : plan.closingLook;
  const atClosingLook = closingLook?.votes === plan.votes.length && progress.votesLeft === 0;
  const radius = atClosingLook ? closing : early;
  const now = decide(margins, standing, radius);
  // The closing look is taken whenever the rule is next read, so that the verdict does not hang on when that is.
  const earlier = recorded || atClosingLook || !closingLook ? null : decideAtClosingLook(plan, standing);
  const looks = [earlier, now].filter((look): look is Decision => look !== null && isDecided(look));
  const passes = (expectedRaters: number): Decision | undefined =>
    looks.find((look) => passesPanelGuard(look, count.counted, models.length, count.stillExpected(expectedRaters)));
  return { radius, now, earlier, looks, passes, verdict: recorded ?? passes(progress.expectedRaters) };
}

/** The summary of a planned test, and the verdict to record if this look is the first to reach one. */
export function summarizePlan(plan: Plan): { summary: Summary; reached: RecordedVerdict | null } {
  const { models, progress, recorded } = plan;
  const count = countVotes(plan);
  const { cast, votes, ties, rankings, counted, panel, leftOut, stillExpected } = count;
  const { firstUnvoted, plannedItems, unvotedItems, skippedItems, passedOver } = count;
  const came = countWhoCame(panel);
  const leaderboard = buildLeaderboard(models, rankings, plan.points ?? undefined);
  const margins = counted === rankings ? leaderboard.margins() : sumMargins(counted, models.length);
  const { radius, now, earlier, looks, passes, verdict } = takeLook(plan, count, margins, leaderboard.standing);
  const held = !verdict && looks.length > 0;
  const reachedAt = recorded?.votes ?? (verdict === earlier ? plan.closingLook!.votes : plan.votes.length);

  const suggestedRaters = verdict
    ? null
    : suggestRaters({
        raters: panel,
        progress,
        plannedItems,
        held,
        skipsAtGap: plan.items[firstUnvoted]?.skips ?? 0,
        guardBinds: (raters) => findHeavyRaters(counted, stillExpected(raters)).raters.length > 0 && !passes(raters),
      });

  const notices: Notice[] = [];
  const leaders = findLeaders(margins, leaderboard.standing);
  const leaderChanged = verdict && ![verdict.leader, ...verdict.levelWith].some((model) => leaders.includes(model));
  const outdated = verdict && (leaderChanged || verdict.status !== now.status);
  if (leaderChanged) notices.push({ kind: "leaderChanged", leader: models[now.leader]! });
  if (leftOut.length > 0) notices.push({ kind: "leftOut", names: leftOut, votes: cast.length - votes.length });
  if (suggestedRaters !== null && came < progress.expectedRaters) {
    notices.push({ kind: "smallPanel", expected: progress.expectedRaters, came, closed: progress.closed });
  }
  if (passedOver > 0) notices.push({ kind: "passedOver", items: passedOver });
  if (counted.length < rankings.length) notices.push({ kind: "waiting", votes: rankings.length - counted.length });
  if (skippedItems > 0) notices.push({ kind: "skipped", items: skippedItems });
  if (ties.length > 0) notices.push({ kind: "identical", items: ties.length });

  const summary = assembleSummary({
    raters: plan.raters.map(({ name }) => name),
    expectedRaters: stillExpected(progress.expectedRaters),
    rankings,
    counted,
    margins,
    radius,
    leaderboard,
    decision: verdict ?? looks[0] ?? now,
    held,
    notices,
    plan: {
      progress: { ...progress, suggestedRaters },
      unvotedItems,
      decidedAt: outdated ? withoutLeftOut(plan, currentVotes(plan.votes.slice(0, reachedAt))).length : undefined,
      itemsPerObservation: 1 / meetingRate(models.length),
    },
  });
  return { summary, reached: verdict && !recorded ? { ...verdict, rule: RULE_VERSION, votes: reachedAt } : null };
}

function withoutLeftOut({ raters }: Plan, votes: readonly Ranking[]): Ranking[] {
  return votes.filter(({ rater }) => rater === null || !raters[rater]!.leftOut);
}

/** Leaves out the votes that a later one replaced, and the rows with no places, which only take a vote back. */
export function currentVotes<Vote extends { replaces: number | null; places?: readonly unknown[] }>(
  votes: readonly Vote[],
): Vote[] {
  const replaced = new Uint8Array(votes.length);
  for (const { replaces } of votes) if (replaces !== null) replaced[replaces] = 1;
  return votes.filter(({ places }, index) => !replaced[index] && places?.length !== 0);
}

interface Gaps {
  /** Quick votes may favour one model, so only the items before this one count towards the verdict. */
  firstUnvoted: number;
  plannedItems: number;
  unvotedItems: number;
  skippedItems: number;
  /** In a closed test: items that went out but got no vote. None can come now, so the later votes do not wait. */
  passedOver: number;
}

export function findGaps({ items, progress }: Plan, votes: readonly Ranking[]): Gaps {
  const voted = new Uint8Array(items.length);
  for (const { item } of votes) voted[item] = 1;
  const waitFrom = progress.closed ? voted.lastIndexOf(1) : 0;
  const gaps: Gaps = { firstUnvoted: items.length, plannedItems: 0, unvotedItems: 0, skippedItems: 0, passedOver: 0 };
  items.forEach(({ ratable, skips }, position) => {
    if (hasLeftPlan(skips, progress.expectedRaters)) gaps.skippedItems++;
    else if (ratable) {
      gaps.plannedItems++;
      if (voted[position]) return;
      gaps.unvotedItems++;
      if (position < waitFrom) gaps.passedOver++;
      else gaps.firstUnvoted = Math.min(gaps.firstUnvoted, position);
    }
  });
  return gaps;
}

/** A tie for each item before `end` whose answers are all the same. */
export function identicalTies({ items }: Plan, end: number): Ranking[] {
  const ties: Ranking[] = [];
  for (let item = 0; item < end; item++) {
    const { identical, group } = items[item]!;
    const places = identical?.map((model) => ({ model, rank: 1, unacceptable: false }));
    if (places) ties.push({ item, group, rater: null, places });
  }
  return ties;
}

function decideAtClosingLook(plan: Plan, standing: readonly number[]): Decision | null {
  if (!plan.closingLook) return null;
  const votes = currentVotes(plan.votes.slice(0, plan.closingLook.votes));
  const margins = sumMargins([...votes, ...identicalTies(plan, plan.closingLook.items)], plan.models.length);
  return decide(margins, standing, closing);
}
