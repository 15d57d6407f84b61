import type { Sums } from "../pair-sums.ts";
import { early } from "../radius.ts";
import { scoreOf } from "../ranking.ts";
import { winRateOf } from "../rule.ts";
import type { Summary } from "../summary.ts";
import { pairOf } from "../wording.ts";
import type { TrailPoint } from "./diagnostics.ts";
import type { Study } from "./study.ts";

const MOST_POINTS = 100;

/** Replays the votes that now count, in the order in which they were cast. It ends at the summary's own figures. */
export function traceLead(summary: Summary, { evidence, lead }: Study): TrailPoint[] {
  if (!lead) return [];
  const { raters, firstUnvoted = Number.POSITIVE_INFINITY } = evidence;
  const counted = evidence.votes.filter(({ item, rater }) => item < firstUnvoted && !raters[rater!]?.leftOut);
  const step = Math.ceil(counted.length / (MOST_POINTS - 1));
  const byGroup = new Map<number, { total: number; count: number }>();
  const sums: Sums = { count: 0, sum: 0, squares: 0 };
  const trail: TrailPoint[] = [];
  let votes = 0;
  for (const { group, rater, places } of counted) {
    const score = scoreOf(places, lead[0], lead[1]);
    if (score !== null) {
      const seen = byGroup.get(group) ?? { total: 0, count: 0 };
      const before = seen.count === 0 ? 0 : seen.total / seen.count;
      byGroup.set(group, { total: seen.total + score, count: seen.count + 1 });
      const after = (seen.total + score) / (seen.count + 1);
      sums.count = byGroup.size;
      sums.sum += after - before;
      sums.squares += after ** 2 - before ** 2;
    }
    if (rater === null || ++votes % step !== 0 || sums.count === 0) continue;
    const { winRate, low, high } = winRateOf(sums, early);
    trail.push({ votes, share: winRate, low, high });
  }
  const now = pairOf(summary, evidence.models[lead[0]]!, evidence.models[lead[1]]!);
  if (!now?.items) return [];
  return [...trail.filter((point) => point.votes < votes), { votes, share: now.winRate, low: now.low, high: now.high }];
}
