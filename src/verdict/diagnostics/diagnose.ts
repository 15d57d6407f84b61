import { sumMargins } from "../pair-sums.ts";
import { gatherByItem, type Ranking, range } from "../ranking.ts";
import { ENOUGH_TO_ESTIMATE, findLeaders } from "../rule.ts";
import type { Summary } from "../summary.ts";
import type { Diagnostics, Match, TagFigures } from "./diagnostics.ts";
import type { Evidence } from "./evidence.ts";
import { type JudgedItems, judgedItems, judgeTrust, matchJudge } from "./judge-trust.ts";
import { leanOf } from "./leans.ts";
import { metricTrust } from "./metric-trust.ts";
import { panelAgreement, panelTrust } from "./panel-trust.ts";
import { type Study, studyOf } from "./study.ts";
import { traceLead } from "./trail.ts";

const MOST_TAGS = 50;

/** Whether the raters, judges and metrics can be trusted. `summary` is that of the people's votes in `evidence`. */
export function diagnose(summary: Summary, evidence: Evidence): Diagnostics {
  const study = studyOf(summary, evidence);
  const { judges = [], metrics = [] } = evidence;
  const judged = judges.map(judgedItems);
  return {
    raters: panelTrust(study),
    judges: judges.map((judge, at) => judgeTrust(study, judge, judged[at]!)),
    metrics: metrics.map((metric) => metricTrust(study, metric)),
    tags: votesByTag(evidence).map(([tag, votes]) => tagFigures(tag, votes, study, judged)),
    trail: traceLead(summary, study),
  };
}

/** With the ties for identical answers, which count in a win rate. The tags with the most votes come first. */
function votesByTag({ votes, raters, items }: Evidence): [string, Ranking[]][] {
  const byTag = new Map<string, Ranking[]>();
  for (const vote of items ? votes : []) {
    const tag = items![vote.item]?.tag;
    if (!tag || raters[vote.rater!]?.leftOut) continue;
    const others = byTag.get(tag);
    if (others) others.push(vote);
    else byTag.set(tag, [vote]);
  }
  return [...byTag]
    .sort(([a, first], [b, second]) => second.length - first.length || (a < b ? -1 : 1))
    .slice(0, MOST_TAGS);
}

function tagFigures(tag: string, rankings: Ranking[], whole: Study, judged: readonly JudgedItems[]): TagFigures {
  const { models, metrics = [] } = whole.evidence;
  const votes = rankings.filter(({ rater }) => rater !== null);
  const study = { ...whole, votes, items: gatherByItem(votes) };
  const margins = sumMargins(rankings, models.length);
  const leaders = findLeaders(margins, range(models.length));
  const lead = study.lead && margins(...study.lead);
  const shareOf = ({ comparisons, agreement }: Match): number | null =>
    comparisons < ENOUGH_TO_ESTIMATE / 2 ? null : agreement!.share;
  return {
    tag,
    items: study.items.length,
    votes: votes.length,
    leader: leaders.length === 1 ? models[leaders[0]!]! : null,
    lead: lead && lead.count > 0 ? leanOf(lead) : null,
    raters: panelAgreement(study)?.share ?? null,
    judges: judged.map((items) => shareOf(matchJudge(study, items))),
    metrics: metrics.map((metric) => shareOf(metricTrust(study, metric))),
  };
}
