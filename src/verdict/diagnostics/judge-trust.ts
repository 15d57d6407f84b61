import { compare, forEachPair, gatherByItem, type Ranking } from "../ranking.ts";
import { ENOUGH_TO_ESTIMATE, EPSILON } from "../rule.ts";
import { meanOf } from "../scores/sample.ts";
import { meanOrderAgreement } from "../summarize-judge.ts";
import { MatchSums, PanelSums } from "./agreement-sums.ts";
import { type Comparison, comparisonsOf, countChoices, pairKey, sumOf } from "./comparisons.ts";
import type { JudgeTrust, Match, PanelAgreement } from "./diagnostics.ts";
import type { JudgeEvidence } from "./evidence.ts";
import { byPosition, leanOf, longerOf, measureLean, ObservationMeans, rescoreVotes } from "./leans.ts";
import type { Study } from "./study.ts";

/** A comparison that both people and the judge voted on, with the judge's scores for its first side. */
type Shared = [people: Comparison, judge: number[]];

/** A judge's votes, by item. */
export type JudgedItems = ReadonlyMap<number, Ranking[]>;

export function judgedItems({ votes }: JudgeEvidence): JudgedItems {
  return new Map(gatherByItem(votes).map((gathered) => [gathered[0]!.item, gathered]));
}

export function judgeTrust(study: Study, judge: JudgeEvidence, judged: JudgedItems): JudgeTrust {
  return {
    name: judge.name,
    ...matchJudge(study, judged),
    sides: study.sides,
    orderAgreement: judge.asShown ? agreementOfOrders(judged) : meanOrderAgreement(judge.votes),
    position: judge.asShown
      ? measureLean(rescoreVotes(judge.votes, byPosition(judge.votes, study.evidence.models.length)))
      : null,
    length: compareOnLength(study, judged),
    lead: compareOnLead(study, judged),
  };
}

/** The people's own agreement is taken on the same comparisons, so that the two figures can stand side by side. */
export function matchJudge(study: Study, judged: JudgedItems): Match & { people: PanelAgreement | null } {
  const [matches, panel] = [new MatchSums(), new PanelSums()];
  for (const [{ group, scores }, judgeScores] of sharedComparisons(study, judged)) {
    matches.add(group, countChoices(scores), countChoices(judgeScores));
    panel.add(scores);
  }
  return { ...matches.match(panel.agreement), people: panel.agreement };
}

export function* sharedComparisons(
  { items, keepsOrder }: Pick<Study, "items" | "keepsOrder">,
  judged: JudgedItems,
): Generator<Shared> {
  for (const votes of items) {
    const judgeVotes = judged.get(votes[0]!.item);
    if (!judgeVotes) continue;
    const judgements = comparisonsOf(judgeVotes, keepsOrder);
    for (const [key, comparison] of comparisonsOf(votes, keepsOrder)) {
      const judgement = judgements.get(key);
      if (!judgement) continue;
      yield [comparison, judgement.a === comparison.a ? judgement.scores : judgement.scores.map((score) => -score)];
    }
  }
}

/** Over the comparisons that it made both ways round. */
function agreementOfOrders(judged: JudgedItems): number | null {
  const shares: number[] = [];
  for (const votes of judged.values()) {
    const byOrder = new Map<number, [number[], number[]]>();
    for (const { places } of votes) {
      forEachPair(places, (first, second) => {
        const key = pairKey(first.model, second.model);
        const orders = byOrder.get(key) ?? [[], []];
        byOrder.set(key, orders);
        if (first.model < second.model) orders[0].push(compare(first, second));
        else orders[1].push(compare(second, first));
      });
    }
    for (const [oneWay, otherWay] of byOrder.values()) {
      const others = countChoices(otherWay);
      if (oneWay.length === 0 || otherWay.length === 0) continue;
      shares.push(meanOf(oneWay.map((score) => others[1 - score]! / otherWay.length)));
    }
  }
  return shares.length === 0 ? null : meanOf(shares);
}

/** People may like long answers too, and that is their taste. Only a judge's liking them more is a bias. */
function compareOnLength(study: Study, judged: JudgedItems): JudgeTrust["length"] {
  if (!study.evidence.items) return null;
  const [judge, people, gap] = [new ObservationMeans(), new ObservationMeans(), new ObservationMeans()];
  for (const [{ item, group, a, b, scores }, judgeScores] of sharedComparisons(study, judged)) {
    const longer = longerOf(study.evidence, item, a, b);
    if (longer === 0) continue;
    judge.add(group, longer * meanOf(judgeScores));
    people.add(group, longer * meanOf(scores));
    gap.add(group, (longer * (meanOf(judgeScores) - meanOf(scores))) / 2);
  }
  const { items, clear } = leanOf(gap.sums);
  if (items < ENOUGH_TO_ESTIMATE) return null;
  return { judge: leanOf(judge.sums).share, people: leanOf(people.sums).share, items, clear };
}

function compareOnLead(study: Study, judged: JudgedItems): JudgeTrust["lead"] {
  if (!study.lead) return null;
  const [leader, rival] = study.lead;
  const judge: number[] = [];
  const people: number[] = [];
  for (const [{ a, b, scores }, judgeScores] of sharedComparisons(study, judged)) {
    if (pairKey(a, b) !== pairKey(leader, rival)) continue;
    const sign = a === leader ? 1 : -1;
    judge.push(sign * meanOf(judgeScores));
    people.push(sign * meanOf(scores));
  }
  if (judge.length < ENOUGH_TO_ESTIMATE) return null;
  return {
    items: judge.length,
    correlation: correlationOf(judge, people),
    judge: (1 + meanOf(judge)) / 2,
    people: (1 + meanOf(people)) / 2,
  };
}

/** Pearson's. Null where either never varies. */
function correlationOf(first: readonly number[], second: readonly number[]): number | null {
  const moment = (x: readonly number[], y: readonly number[]): number =>
    sumOf(x.map((value, at) => value * y[at]!)) - sumOf(x) * meanOf(y);
  const spread = moment(first, first) * moment(second, second);
  return spread < EPSILON ? null : moment(first, second) / Math.sqrt(spread);
}
