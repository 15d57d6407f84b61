import { assembleSummary } from "./assemble-summary.ts";
import { buildLeaderboard } from "./leaderboard.ts";
import { type PairSums, type Sums, sumMargins } from "./pair-sums.ts";
import { closing, early } from "./radius.ts";
import { indexOf, type Ranking, range } from "./ranking.ts";
import { decide, isDecided, outcomeOf, rivalsOf } from "./rule.ts";
import type { JudgeFigures, Notice, PairOutcome, Summary } from "./summary.ts";

/** Below this share of agreement between the two orders, most ties are the judge contradicting itself. */
export const LOW_ORDER_AGREEMENT = 0.6;

/** A judge's conclusion on one pair of answers to one item. */
export interface JudgeVote {
  item: string;
  /** Items of one group count as one observation. */
  group?: string;
  pair: readonly [string, string];
  /** One of the pair, or null for a tie. */
  winner: string | null;
  /** The share of its rounds in which both orders agreed. Absent where nothing was asked, as for identical answers. */
  orderAgreement?: number;
}

/** Which models the judge compares: every pair, or each with the baseline. */
export interface JudgedPairs {
  models: readonly string[];
  baseline?: string | null;
}

export interface JudgeRun extends JudgedPairs {
  /** The judge's name. */
  judge: string;
  /** Whether the run was to cover the whole table, and did. False where it stopped early, or might have. */
  whole: boolean;
  /** Judgements that failed. They have no vote. */
  failed: number;
}

/** The summary of a judge's votes, by the rule that people's go through. */
export function summarizeJudge(votes: readonly JudgeVote[], run: JudgeRun): Summary {
  const { models, baseline, failed } = run;
  const rankings = judgeRankings(votes, models);
  const leaderboard = buildLeaderboard(models, rankings);
  const margins = leaderboard.margins();
  const radius = run.whole && failed === 0 ? closing : early;
  const orderAgreement = meanOrderAgreement(votes);
  const tiesMeanLittle = orderAgreement !== null && orderAgreement < LOW_ORDER_AGREEMENT;
  const decision = decide(margins, leaderboard.standing, radius);

  const judge: JudgeFigures = { name: run.judge, orderAgreement };
  if (baseline) {
    const base = models.indexOf(baseline);
    const outcome = (model: number): PairOutcome => {
      const found = outcomeOf(margins(model, base), radius);
      return found === "level" && tiesMeanLittle ? "open" : found;
    };
    judge.baseline = baseline;
    judge.againstBaseline = leaderboard.standing
      .filter((model) => model !== base)
      .map((model) => ({ model: models[model]!, outcome: outcome(model) }));
  }
  const notices: Notice[] = [];
  if (failed > 0) notices.push({ kind: "judgeFailed", judgements: failed });
  if (tiesMeanLittle) notices.push({ kind: "orderDependent", orderAgreement });
  return assembleSummary({
    raters: [run.judge],
    expectedRaters: 1,
    rankings,
    counted: rankings,
    margins,
    radius,
    leaderboard,
    decision:
      decision.status === "level" && tiesMeanLittle ? { ...decision, status: "inconclusive", levelWith: [] } : decision,
    held: false,
    notices,
    judge,
  });
}

/**
 * Applies the rule as a judge's votes come in, at a cost that does not grow with their number. Judgements end in any
 * order, and the quick ones may favour one model, so each observation waits for those before it in the shuffle.
 */
export class VerdictWatch {
  /** The votes that count, in the order of the shuffle. They stop at the verdict. */
  readonly counted: JudgeVote[] = [];
  /** Whether more votes are of no use. With a baseline, that is when each model's standing against it is known. */
  settled = false;
  private readonly pairs: JudgedPairs;
  private readonly sums: Sums[][];
  private readonly waiting = new Map<number, readonly JudgeVote[]>();
  private next = 0;

  constructor(pairs: JudgedPairs) {
    this.pairs = pairs;
    this.sums = pairs.models.map(() => pairs.models.map(() => ({ count: 0, sum: 0, squares: 0 })));
  }

  /** All the votes of the item, or group of items, at this position of the shuffle, from 0. None if all failed. */
  add(position: number, votes: readonly JudgeVote[]): void {
    this.waiting.set(position, votes);
    for (; !this.settled && this.waiting.has(this.next); this.waiting.delete(this.next++)) {
      this.count(this.waiting.get(this.next)!);
    }
  }

  private count(votes: readonly JudgeVote[]): void {
    const { models, baseline } = this.pairs;
    const added = sumMargins(judgeRankings(votes, models), models.length);
    this.sums.forEach((row, model) => {
      row.forEach((sums, rival) => {
        const { count, sum, squares } = added(model, rival);
        sums.count += count;
        sums.sum += sum;
        sums.squares += squares;
      });
    });
    for (const vote of votes) this.counted.push(vote);

    const margins: PairSums = (model, rival) => this.sums[model]![rival]!;
    const base = baseline ? models.indexOf(baseline) : null;
    this.settled =
      base === null
        ? isDecided(decide(margins, range(models.length), early))
        : rivalsOf(base, models.length).every((model) => outcomeOf(margins(model, base), early) !== "open");
  }
}

/** `items` gives each item's index; one that it lacks is added. */
export function judgeRankings(
  votes: readonly JudgeVote[],
  models: readonly string[],
  items: Map<string, number> = new Map(),
): (Ranking & Pick<JudgeVote, "orderAgreement">)[] {
  const groups = new Map<string, number>();
  return votes.map(({ item, group, pair, winner, orderAgreement }) => ({
    item: indexOf(items, item),
    group: indexOf(groups, group ? `group ${group}` : `item ${item}`),
    rater: 0,
    places: pair.map((name) => ({
      model: models.indexOf(name),
      rank: winner === null || winner === name ? 1 : 2,
      unacceptable: false,
    })),
    orderAgreement,
  }));
}

export function meanOrderAgreement(votes: readonly Pick<JudgeVote, "orderAgreement">[]): number | null {
  const shares = votes.flatMap(({ orderAgreement }) => orderAgreement ?? []);
  return shares.length === 0 ? null : shares.reduce((sum, share) => sum + share) / shares.length;
}
