import { ROUNDING } from "../scores/mean-interval.ts";
import { MatchSums } from "./agreement-sums.ts";
import { comparisonsOf, countChoices } from "./comparisons.ts";
import type { MetricTrust } from "./diagnostics.ts";
import type { MetricEvidence } from "./evidence.ts";
import type { Study } from "./study.ts";

/** Whether the answer that a metric scores higher is the one that people prefer. Both answers must have a score. */
export function metricTrust({ items, keepsOrder }: Study, metric: MetricEvidence): MetricTrust {
  const matches = new MatchSums();
  let preferences = 0;
  let tied = 0;
  for (const votes of items) {
    for (const { item, group, a, b, scores } of comparisonsOf(votes, keepsOrder).values()) {
      const [forA, , forB] = countChoices(scores);
      const [first, second] = [metric.score(item, a), metric.score(item, b)];
      if (first === null || second === null || forA + forB === 0) continue;
      preferences += forA + forB;
      if (Math.abs(first - second) <= ROUNDING) tied += forA + forB;
      else matches.add(group, [forA, 0, forB], first > second ? [1, 0, 0] : [0, 0, 1]);
    }
  }
  return { name: metric.name, ...matches.match(null), tied: preferences === 0 ? null : tied / preferences };
}
