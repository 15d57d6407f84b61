import { gatherByItem, type Ranking } from "../ranking.ts";
import type { Summary } from "../summary.ts";
import { comparisonsOf, type KeepsOrder } from "./comparisons.ts";
import type { Sides } from "./diagnostics.ts";
import type { Evidence, TimedRanking } from "./evidence.ts";

/** The evidence, laid out as every diagnostic reads it. */
export interface Study {
  evidence: Evidence;
  /** The votes that people cast and that are not left out, and the same gathered by item. */
  votes: readonly TimedRanking[];
  items: readonly Ranking[][];
  /** The leader and its closest rival. */
  lead: [number, number] | null;
  sides: Sides;
  keepsOrder: KeepsOrder;
}

export function studyOf({ models, verdict }: Summary, evidence: Evidence): Study {
  const votes = keptVotes(evidence);
  const items = gatherByItem(votes);
  const { leader, rival } = verdict;
  const lead: Study["lead"] =
    leader === null || rival === null ? null : [evidence.models.indexOf(leader), evidence.models.indexOf(rival)];
  const common = { evidence, votes, items, lead };
  // Kappa hangs on which answer is called the first. Where a file fixes that, it is the kappa that others report.
  if (models.length > 2 && hasFixedSides(evidence, items)) return { ...common, sides: "shown", keepsOrder: () => true };

  const names = models.map(({ name }) => name);
  const places = evidence.models.map((name) => names.indexOf(name));
  const sides: Sides = names.length === 2 ? [names[0]!, names[1]!] : "ranked";
  return { ...common, sides, keepsOrder: (first, second) => places[first]! < places[second]! };
}

export function keptVotes({ votes, raters }: Evidence): readonly TimedRanking[] {
  const isKept = ({ rater }: Ranking): boolean => rater !== null && !raters[rater]!.leftOut;
  return votes.every(isKept) ? votes : votes.filter(isKept);
}

/** Whether the votes came from a file of pairs in which everyone saw each comparison the same way round. */
function hasFixedSides({ asShown, firstUnvoted, votes }: Evidence, items: readonly Ranking[][]): boolean {
  if (!asShown || firstUnvoted !== undefined || votes.some(({ places }) => places.length > 2)) return false;
  return items.every(
    (votes) =>
      votes.length < 2 ||
      [...comparisonsOf(votes, () => true).values()].every(({ aFirst, scores }) => aFirst === scores.length),
  );
}
