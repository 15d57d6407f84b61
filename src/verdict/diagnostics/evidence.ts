import type { Ranking } from "../ranking.ts";
import { currentVotes, findGaps, identicalTies, type Plan } from "../summarize-plan.ts";

/** Everything known of one test. Items, models and raters are indexes throughout. */
export interface Evidence {
  models: readonly string[];
  raters: readonly { name: string; leftOut?: number }[];
  /** People's votes in the order cast, with those of raters who are left out. */
  votes: readonly TimedRanking[];
  /** Whether each vote's places stand in the order in which the answers were shown. */
  asShown: boolean;
  /** Votes on items from this one on are not in the verdict yet. */
  firstUnvoted?: number;
  items?: readonly (ItemFacts | undefined)[];
  judges?: readonly JudgeEvidence[];
  metrics?: readonly MetricEvidence[];
}

export interface TimedRanking extends Ranking {
  /** From the ballot's being handed out to the first vote on it. */
  seconds?: number;
}

export interface ItemFacts {
  tag?: string;
  /** Of each model's answer, in characters. Null for a missing one. */
  lengths?: readonly (number | null)[];
}

export interface JudgeEvidence {
  name: string;
  votes: readonly (Ranking & { orderAgreement?: number })[];
  /** Whether each vote is one reply, with its places in the order shown. */
  asShown?: boolean;
}

export interface MetricEvidence {
  name: string;
  /** Higher must be better. Null where the answer was not scored. */
  score(item: number, model: number): number | null;
}

/** A stored test's votes. `seconds` is by the position of the vote that a ballot first got. */
export function planEvidence(plan: Plan, seconds: readonly (number | null)[] = []): Evidence {
  const times: (number | undefined)[] = [];
  const timed = plan.votes.map((vote, position) => {
    times[position] = vote.replaces === null ? (seconds[position] ?? undefined) : times[vote.replaces];
    const { item, group, rater, places, replaces } = vote;
    return { item, group, rater, places, replaces, seconds: times[position] };
  });
  const cast = currentVotes(timed);
  const { firstUnvoted } = findGaps(plan, cast);
  // A tie for identical answers is recorded when its item's turn comes.
  const ties = identicalTies(plan, firstUnvoted).reverse();
  const votes: TimedRanking[] = [];
  for (const vote of cast) {
    while (ties.length > 0 && ties.at(-1)!.item < vote.item) votes.push(ties.pop()!);
    votes.push(vote);
  }
  return { models: plan.models, raters: plan.raters, votes: votes.concat(ties.reverse()), asShown: true, firstUnvoted };
}
