import { gatherByItem } from "../ranking.ts";
import { comparisonsOf, sumOf } from "./comparisons.ts";
import type { Evidence } from "./evidence.ts";
import { judgedItems, sharedComparisons } from "./judge-trust.ts";
import { keptVotes } from "./study.ts";

/** With many models nearly every item has some pair that is seen both ways, so it takes this share of its pairs. */
const DISPUTED_SHARE = 1 / 3;

/** Indexes of items. To disagree is to prefer opposite answers: a tie contradicts nobody. */
export interface DisputedItems {
  ratersDisagree: Set<number>;
  /** Any judge, with the balance of the people's votes. */
  judgeDisagrees: Set<number>;
}

export function findDisputedItems(evidence: Evidence): DisputedItems {
  const items = gatherByItem(keptVotes(evidence));
  const keepsOrder = (): boolean => true;
  const judged = (evidence.judges ?? []).map(judgedItems);
  const isDisputed = (pairs: readonly boolean[]): boolean =>
    pairs.length > 0 && pairs.filter(Boolean).length >= DISPUTED_SHARE * pairs.length;

  const disputed: DisputedItems = { ratersDisagree: new Set(), judgeDisagrees: new Set() };
  for (const votes of items) {
    const { item } = votes[0]!;
    const shared = [...comparisonsOf(votes, keepsOrder).values()].filter(({ scores }) => scores.length > 1);
    if (isDisputed(shared.map(({ scores }) => scores.includes(1) && scores.includes(-1)))) {
      disputed.ratersDisagree.add(item);
    }
    for (const judge of judged) {
      const both = [...sharedComparisons({ items: [votes], keepsOrder }, judge)];
      if (isDisputed(both.map(([people, scores]) => sumOf(people.scores) * sumOf(scores) < 0))) {
        disputed.judgeDisagrees.add(item);
      }
    }
  }
  return disputed;
}
