import { early } from "../radius.ts";
import { countByRater, gatherByItem, type Ranking } from "../ranking.ts";
import { ENOUGH_TO_ESTIMATE } from "../rule.ts";
import { PanelSums } from "./agreement-sums.ts";
import { type Comparison, comparisonsOf, countChoices, sumOf } from "./comparisons.ts";
import type { Concern, PanelAgreement, PanelTrust, RaterTrust } from "./diagnostics.ts";
import { byLength, byPosition, measureLean, rescoreVotes, shownLean, sumRescored } from "./leans.ts";
import type { Study } from "./study.ts";

/** A rater is hasty whose usual time is under this share of the other raters', or under the seconds below. */
const HASTY_SHARE = 0.25;
const HASTY_SECONDS = 1.5;
const FEWEST_TIMED = 5;

/** In a panel no larger than this, a rater is contrary who agrees less than the rest by so many standard errors. */
const SMALL_PANEL = 5;
const CONTRARY_ERRORS = 2.5;

/** Pairs of votes on one comparison by two raters, and how many of those chose alike. */
interface Pairs {
  pairs: number;
  matches: number;
}

/** One rater's pairs with those who are not left out, and how many of their votes had any. */
interface Overlap extends Pairs {
  votes: number;
}

export function panelTrust(study: Study): PanelTrust {
  const { evidence, votes } = study;
  const cast = evidence.raters.some(({ leftOut }) => leftOut)
    ? evidence.votes.filter(({ rater }) => rater !== null)
    : votes;
  const votesOf = countByRater(cast);
  const position = evidence.asShown ? byPosition(cast, evidence.models.length) : () => null;
  const rescored = rescoreVotes(cast, position);
  const positions = sumRescored(rescored, evidence.raters.length, (rater) => rater);
  const times = evidence.raters.map((): number[] => []);
  for (const { rater, seconds } of cast) if (seconds !== undefined) times[rater!]!.push(seconds);
  const { overlaps, agreement } = findOverlaps(study, cast === votes ? study.items : gatherByItem(cast));
  const kept = overlaps.filter((_, rater) => !evidence.raters[rater]!.leftOut);
  const all = { pairs: sumOf(kept.map(({ pairs }) => pairs)), matches: sumOf(kept.map(({ matches }) => matches)) };
  const paces = times.map(medianSeconds);
  // Each rater's pace weighs the same, or a hasty one, who casts the most votes, would set the standard.
  const usualPace = upperMedian(
    paces.filter((pace, rater): pace is number => pace !== null && !evidence.raters[rater]!.leftOut),
  );
  // Among many raters some stand out by chance, so a concern needs this much more, in squared standard errors.
  const allowance = 2 * Math.log(Math.max(1, votesOf.size / SMALL_PANEL));

  const each = evidence.raters.map(({ name, leftOut }, rater): RaterTrust => {
    const own = overlaps[rater]!;
    // The total has each pair twice, once for each of its raters.
    const rest = leftOut ? all : { pairs: all.pairs - 2 * own.pairs, matches: all.matches - 2 * own.matches };
    const withRest = own.votes < ENOUGH_TO_ESTIMATE / 2 ? null : own.matches / own.pairs;
    const amongRest = rest.pairs < 2 * ENOUGH_TO_ESTIMATE ? null : rest.matches / rest.pairs;
    const seconds = paces[rater]!;
    const lean = shownLean(positions[rater]!);
    const concerns: Concern[] = [];
    // A share of n votes has a standard error of at most a half over the root of n.
    const clearGap = 0.5 * Math.sqrt((CONTRARY_ERRORS ** 2 + allowance) / own.votes);
    if (withRest !== null && amongRest !== null && amongRest - withRest > clearGap) concerns.push("contrary");
    if (seconds !== null && seconds < Math.max(HASTY_SECONDS, HASTY_SHARE * (usualPace ?? 0))) concerns.push("hasty");
    const { sum, squares } = positions[rater]!;
    if (sum ** 2 > early(squares) ** 2 + allowance * squares) concerns.push("position");
    const votes = votesOf.get(rater) ?? 0;
    return { rater, name, votes, leftOut: Boolean(leftOut), withRest, amongRest, seconds, position: lean, concerns };
  });
  return {
    agreement,
    position: measureLean(cast === votes ? rescored : rescoreVotes(votes, position)),
    length: evidence.items ? measureLean(rescoreVotes(votes, byLength(evidence))) : null,
    seconds: medianSeconds(times.filter((_, rater) => !evidence.raters[rater]!.leftOut).flat()),
    each: each
      .filter(({ votes, leftOut }) => votes > 0 || leftOut)
      .sort((a, b) => b.votes - a.votes || (a.name < b.name ? -1 : 1)),
  };
}

export function panelAgreement({ items, keepsOrder }: Study): PanelAgreement | null {
  const sums = new PanelSums();
  for (const votes of items) {
    if (votes.length > 1) for (const { scores } of comparisonsOf(votes, keepsOrder).values()) sums.add(scores);
  }
  return sums.agreement;
}

/** Each rater's overlap, and from the same pass the agreement of those who are not left out. */
function findOverlaps(
  { evidence: { raters }, keepsOrder }: Study,
  items: readonly Ranking[][],
): { overlaps: Overlap[]; agreement: PanelAgreement | null } {
  const panel = new PanelSums();
  const overlaps = raters.map((): Overlap => ({ pairs: 0, matches: 0, votes: 0 }));
  const isKept = (rater: number): boolean => !raters[rater]!.leftOut;
  // A file may hold several votes by one rater on a comparison. Agreeing with oneself does not count.
  const ownChoices = new Int32Array(3 * raters.length);
  const pairsHere = new Float64Array(raters.length);

  function addComparison({ raters: voters, scores }: Comparison): void {
    const kept = scores.filter((_, at) => isKept(voters[at]!));
    panel.add(kept);
    const choices = countChoices(kept);
    const total = sumOf(choices);
    voters.forEach((rater, at) => {
      if (isKept(rater)) ownChoices[3 * rater + 1 - scores[at]!]!++;
    });
    voters.forEach((rater, at) => {
      const others = total - ownChoices[3 * rater]! - ownChoices[3 * rater + 1]! - ownChoices[3 * rater + 2]!;
      const choice = 1 - scores[at]!;
      overlaps[rater]!.pairs += others;
      overlaps[rater]!.matches += choices[choice]! - ownChoices[3 * rater + choice]!;
      if (others > 0) pairsHere[rater]!++;
    });
    for (const rater of voters) ownChoices.fill(0, 3 * rater, 3 * rater + 3);
  }

  for (const votes of items) {
    if (votes.length < 2) continue;
    for (const comparison of comparisonsOf(votes, keepsOrder).values()) {
      if (comparison.scores.length > 1) addComparison(comparison);
    }
    // The many comparisons of one ranking are one vote's worth.
    for (const { rater } of votes) if (pairsHere[rater!]!-- > 0) overlaps[rater!]!.votes++;
    for (const { rater } of votes) pairsHere[rater!] = 0;
  }
  return { overlaps, agreement: panel.agreement };
}

function medianSeconds(times: readonly number[]): number | null {
  return times.length < FEWEST_TIMED ? null : upperMedian(times);
}

function upperMedian(values: readonly number[]): number | null {
  return Float64Array.from(values).sort()[values.length >> 1] ?? null;
}
