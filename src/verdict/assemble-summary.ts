import { raterAgreement } from "./agreement.ts";
import type { Leaderboard } from "./leaderboard.ts";
import { countOutcomes, haveMet } from "./outcomes.ts";
import { packVotes } from "./packed-votes.ts";
import { mean, type PairSums } from "./pair-sums.ts";
import { findHeavyRaters } from "./panel-guard.ts";
import type { Radius } from "./radius.ts";
import { countByRater, type Ranking } from "./ranking.ts";
import { type Decision, EPSILON, findLeaders, isDecided, observationsNeeded, winRateOf } from "./rule.ts";
import type { JudgeFigures, Notice, PairFigures, Progress, Summary, Verdict } from "./summary.ts";
import { describeNotice, describeVerdict } from "./wording.ts";

const LOW_AGREEMENT = 0.2;

export interface Findings {
  /** Names, by rater index. */
  raters: readonly string[];
  expectedRaters: number;
  /** Every vote that was not replaced. */
  rankings: readonly Ranking[];
  /** Those that count towards the verdict, and their sums. */
  counted: readonly Ranking[];
  margins: PairSums;
  radius: Radius;
  leaderboard: Leaderboard;
  decision: Decision;
  /** Whether the decision is held back until other raters bear it out. */
  held: boolean;
  /** What only the caller knows. */
  notices?: Notice[];
  judge?: JudgeFigures;
  /** For a stored dataset. */
  plan?: {
    progress: Progress;
    unvotedItems: number;
    itemsPerObservation: number;
    decidedAt?: number;
  };
}

/** Puts names, display figures and words around a decision. */
export function assembleSummary(findings: Findings): Summary {
  const { leaderboard, decision } = findings;
  const panel = [...countByRater(findings.rankings)]
    .map(([rater, votes]) => ({ name: findings.raters[rater]!, votes }))
    .sort((a, b) => b.votes - a.votes || (a.name < b.name ? -1 : 1));
  const votes = panel.reduce((sum, rater) => sum + rater.votes, 0);
  const rival = votes === 0 ? undefined : closestRival(findings);
  const agreement = rival === undefined ? null : raterAgreement(findings.rankings, decision.leader, rival);
  const notices = [...(findings.notices ?? []), ...(votes === 0 ? [] : findNotices(findings, agreement))];
  const summary: Summary = {
    verdict: nameVerdict(findings, rival),
    votes,
    raters: panel.length,
    agreement,
    warnings: notices.map((notice) => describeNotice(notice, "en")),
    notices,
    models: leaderboard.standing.map((model) => leaderboard.figures[model]!),
    pairs: listPairs(findings),
    panel,
    ...(findings.plan && { progress: findings.plan.progress }),
    ...(findings.judge && { judge: findings.judge }),
  };
  summary.verdict.sentence = describeVerdict(summary, "en");
  return summary;
}

function closestRival({ leaderboard, margins, decision: { leader } }: Findings): number | undefined {
  const margin = (rival: number): number => mean(margins(leader, rival));
  const rivals = leaderboard.standing.filter((rival) => haveMet(leaderboard.outcomes(leader, rival)));
  const counted = rivals.filter((rival) => margins(leader, rival).count > 0);
  const smallest = Math.min(...counted.map(margin));
  return counted.find((rival) => margin(rival) < smallest + EPSILON) ?? rivals[0];
}

function nameVerdict(findings: Findings, rival: number | undefined): Verdict {
  const { decision, held, margins, leaderboard, plan } = findings;
  const name = (model: number): string => leaderboard.figures[model]!.name;
  const verdict: Verdict = {
    status: held ? "undecided" : decision.status,
    leader: rival === undefined ? null : name(decision.leader),
    rival: rival === undefined ? null : name(rival),
    votesNeeded: null,
    sentence: "",
  };
  if (verdict.status === "level") verdict.among = [decision.leader, ...decision.levelWith].map(name);
  if (plan?.decidedAt !== undefined) verdict.decidedAt = plan.decidedAt;
  if (held) verdict.needsOtherRaters = true;
  if (rival === undefined) return verdict;

  const leaders = findLeaders(margins, leaderboard.standing);
  if (leaders.length > 1 && leaders.includes(decision.leader) && margins(decision.leader, rival).count > 0) {
    verdict.deadHeat = [...new Set([decision.leader, ...leaders])].map(name);
  }
  if (isDecided(decision)) return verdict;

  const needed = observationsNeeded(margins, decision.leader, leaderboard.standing.length, findings.radius);
  if (needed === null) return verdict;
  verdict.votesNeeded = Math.ceil(needed * (plan?.itemsPerObservation ?? 1) - EPSILON);
  if (plan && verdict.votesNeeded > plan.unvotedItems) verdict.itemsToAdd = verdict.votesNeeded - plan.unvotedItems;
  return verdict;
}

function listPairs({ leaderboard, rankings, counted, margins, radius }: Findings): PairFigures[] {
  const { standing, figures } = leaderboard;
  const outcomes =
    counted === rankings ? leaderboard.outcomes : countOutcomes(packVotes(counted, standing.length, "item"));
  return standing.flatMap((a, place) =>
    standing
      .slice(place + 1)
      .filter((b) => haveMet(leaderboard.outcomes(a, b)))
      .map((b) => {
        const sums = margins(a, b);
        return {
          a: figures[a]!.name,
          b: figures[b]!.name,
          items: sums.count,
          ...winRateOf(sums, radius),
          ...outcomes(a, b),
        };
      }),
  );
}

function findNotices(findings: Findings, agreement: number | null): Notice[] {
  const { figures, standing, sets, outcomes } = findings.leaderboard;
  const name = (model: number): string => figures[model]!.name;
  const notices: Notice[] = [];
  if (findings.held) {
    const { raters, share } = findHeavyRaters(findings.counted, findings.expectedRaters);
    notices.push({ kind: "heavyRaters", names: raters.map((rater) => findings.raters[rater]!).sort(), share });
  }
  if (sets.length > 1) notices.push({ kind: "neverMet", sets: sets.map((set) => set.map(name)) });
  // A plan has yet to bring every pair together, and a baseline is not meant to.
  if (!findings.plan && !findings.judge?.baseline && !isDecided(findings.decision)) {
    const [top, ...rivals] = sets[0]!;
    const unmet = rivals.filter((rival) => !haveMet(outcomes(top!, rival)));
    if (unmet.length > 0) notices.push({ kind: "unmetRivals", model: name(top!), rivals: unmet.map(name) });
  }
  if (agreement !== null && agreement < LOW_AGREEMENT) notices.push({ kind: "lowAgreement", agreement });

  const highest = Math.max(...figures.map(({ borda }) => borda ?? 0));
  const top = standing.filter((model) => (figures[model]!.borda ?? -1) > highest - EPSILON);
  if (top.length > 0 && !findLeaders(findings.margins, standing).some((leader) => top.includes(leader))) {
    notices.push({ kind: "bordaDiffers", top: top.map(name) });
  }
  return notices;
}
