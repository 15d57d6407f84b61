import { countOf, grouped } from "../count.ts";
import type { ItemJudgement } from "../metrics/judgement.ts";
import type { JudgedMetric } from "../metrics/metric.ts";
import { MISSING_ANSWER } from "../metrics/skip-reason.ts";
import type { Table } from "../table/table.ts";
import { type JudgeVote, summarizeJudge } from "../verdict/summarize-judge.ts";
import type { Summary } from "../verdict/summary.ts";
import { describeNotice, pairOf } from "../verdict/wording.ts";
import { type Bilingual, inEachLanguage } from "./bilingual.ts";
import { checkWinRateGate } from "./check-gate.ts";
import type { ComparisonResult, MetricJudgements, WinRates } from "./evaluation.ts";
import { meaningOf } from "./japanese-meanings.ts";
import { NOT_NEEDED, votesOf } from "./judge-votes.ts";
import type { FreshPart } from "./metric-part.ts";
import type { EvaluationPlan } from "./plan-evaluation.ts";
import { findGaps, type Unscored } from "./score-warnings.ts";
import type { TableSamples } from "./table-samples.ts";

/** Tallies one pairwise metric's judgements as the votes of one rater, the judge. */
export function comparisonPart(
  table: Table,
  samples: TableSamples,
  { baseline, untilVerdict }: EvaluationPlan,
  metric: JudgedMetric,
  { judge, signature, byItem }: MetricJudgements,
): FreshPart {
  const { items, models } = table;
  const votes = byItem.map((judgements, item) => votesOf(items[item]!, judgements, models));
  const count = (status: string): number =>
    byItem.reduce((sum, judgements) => sum + judgements.filter((each) => each.status === status).length, 0);
  const failed = count("failed");
  const summarize = (given: JudgeVote[]): Summary =>
    summarizeJudge(given, { models, baseline, judge, whole: !untilVerdict, failed });
  const summary = summarize(votes.flat());
  const tags = samples.tags.map(({ tag, sample }) => {
    const {
      verdict,
      votes: judged,
      models: figures,
    } = summarize(Array.from(sample.items, (item) => votes[item]!).flat());
    const points = figures.filter((model) => model.votes > 0).map(({ name, points }) => [name, points]);
    return {
      tag,
      judged,
      leader: verdict.leader,
      clear: verdict.status === "winner",
      points: Object.fromEntries(points),
    };
  });

  const meaning = meaningOf(metric);
  const comparison: ComparisonResult = {
    ...summary,
    signature,
    meaning: meaning.en,
    skipped: count("skipped"),
    failed,
    ...(baseline !== null && { winRates: winRatesOf(summary, models, baseline) }),
    tags,
  };
  const spared = byItem.filter((judgements) => judgements.some(isSpared)).length;
  return {
    part: {
      name: metric.name,
      meaning,
      comparison,
      gaps: findGaps(table, unjudgedIn(table, byItem)),
      warnings: summary.notices
        .filter(({ kind }) => kind === "orderDependent")
        .map((notice) => inEachLanguage((language) => describeNotice(notice, language))),
      notes: spared > 0 ? [stoppedEarly(metric.name, items.length - spared, items.length)] : [],
    },
    checkGate(gate) {
      const rival = baseline ?? models.find((model) => model !== gate.model)!;
      const pair = [models.indexOf(gate.model), models.indexOf(rival)];
      const ofPair = byItem.map((all) =>
        all.filter((each) => pair.includes(each.model) && pair.includes(each.baseline!)),
      );
      return checkWinRateGate(gate, models, rival, summary, [...unjudgedIn(table, ofPair)]);
    },
    bounds: metric.scale,
  };
}

function isSpared(judgement: ItemJudgement): boolean {
  return judgement.status === "skipped" && judgement.reason === NOT_NEEDED;
}

/** A missing answer is put down to the model that lacks it, and anything else to both. */
function* unjudgedIn({ items, models }: Table, byItem: readonly ItemJudgement[][]): Generator<Unscored> {
  for (const [item, judgements] of byItem.entries()) {
    for (const judgement of judgements) {
      if (judgement.status === "scored" || isSpared(judgement)) continue;
      for (const model of [judgement.baseline!, judgement.model]) {
        if (judgement.reason === MISSING_ANSWER && typeof items[item]!.answers[models[model]!] === "string") continue;
        yield [item, model, judgement.status === "failed", judgement.reason];
      }
    }
  }
}

function winRatesOf(summary: Summary, models: readonly string[], baseline: string): Record<string, WinRates> {
  const rivals = models.filter((model) => model !== baseline);
  return Object.fromEntries(
    rivals.map((model) => {
      const { wins = 0, losses = 0, ties = 0 } = pairOf(summary, model, baseline) ?? {};
      const judged = wins + losses + ties;
      const share = (part: number): number | null => (judged > 0 ? part / judged : null);
      return [model, { judged, candidateWinRate: share(wins), baselineWinRate: share(losses), tieRate: share(ties) }];
    }),
  );
}

function stoppedEarly(metric: string, judged: number, items: number): Bilingual {
  return {
    en: `${metric} had its verdict after ${grouped(judged)} of ${countOf(items, "item")}, taken in shuffled order. A win rate at an early stop runs a little high, so go by its interval.`,
    ja: `${metric} は、無作為な順で${grouped(items)}件中${grouped(judged)}件を判定した時点で結論が出ました。途中で止めた勝率はやや高めに出るため、区間をご覧ください。`,
  };
}
