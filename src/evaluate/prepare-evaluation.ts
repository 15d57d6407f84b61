import { chooseSettings } from "../metrics/choose-settings.ts";
import { createScorer } from "../metrics/create-scorer.ts";
import { scoresOfJudgements } from "../metrics/judged-scores.ts";
import { isJudged } from "../metrics/metric.ts";
import type { MetricScores } from "../metrics/score-column.ts";
import { scoreCustom } from "../metrics/score-custom.ts";
import type { Table } from "../table/table.ts";
import { computedWarnings } from "./answer-warnings.ts";
import { assembleEvaluation, type RunRemarks } from "./assemble-evaluation.ts";
import type { EvaluationRun, JudgingBill, Progress } from "./evaluation.ts";
import type { FreshPart, MetricPart } from "./metric-part.ts";
import { planEvaluation, type RunOptions } from "./plan-evaluation.ts";
import { scorePart } from "./score-part.ts";
import { scoreTable } from "./score-table.ts";
import { gateWarnings } from "./score-warnings.ts";
import { sampleTable } from "./table-samples.ts";

/** An evaluation that has been checked and priced, and has cost nothing yet. */
export interface PreparedEvaluation<Run = EvaluationRun> {
  /** Only where a judge has work to do. */
  bill?: JudgingBill;
  /** Progress is counted in judgements where there are any, else in items. */
  run(onProgress?: Progress): Promise<Run>;
}

/** A run, with what it takes to assemble its evaluation again beside other metrics. */
export interface RunInParts extends EvaluationRun {
  parts: MetricPart[];
  remarks: RunRemarks;
}

export async function prepareEvaluation(
  table: Table,
  options: RunOptions = {},
): Promise<PreparedEvaluation<RunInParts>> {
  const { judge, signal } = options;
  const plan = planEvaluation(table, options);
  const settings = chooseSettings(table.items, plan.metrics, options);
  const scorer = await createScorer(settings);
  const judging = plan.metrics.some(isJudged)
    ? await (await import("./prepare-judging.ts")).prepareJudging(table, plan, judge!, signal)
    : undefined;

  async function run(onProgress?: Progress): Promise<RunInParts> {
    const computed = await scoreTable(table, settings, scorer, {
      ...options,
      onProgress: judging ? undefined : onProgress,
    });
    const judgements = (await judging?.run(onProgress)) ?? [];
    const samples = sampleTable(table.items);
    const ofComputed = computedWarnings(table, settings);
    const scores: MetricScores[] = [];
    const fresh = new Map<string, FreshPart>();
    for (const metric of plan.metrics) {
      const judged = judgements.find((each) => each.metric === metric.name);
      if (metric.kind === "pairwise") {
        const { comparisonPart } = await import("./comparison-part.ts");
        fresh.set(metric.name, comparisonPart(table, samples, plan, metric, judged!));
      } else {
        if (metric.kind === "custom") scores.push(await scoreCustom(metric, table.items, table.models, signal));
        else scores.push(judged ? scoresOfJudgements(judged, table.models.length) : computed.shift()!);
        const source = { metric, scores: scores.at(-1)!, corpus: scorer.corpus(metric.name), judge: judged?.judge };
        fresh.set(metric.name, scorePart(table, samples, plan.baseline, source));
      }
      const { warnings } = fresh.get(metric.name)!.part;
      if (judged) warnings.unshift(...judging!.warnings);
      if (metric.kind === "computed") warnings.unshift(...ofComputed);
    }

    const parts = [...fresh.values()].map(({ part }) => part);
    const remarks: RunRemarks = {
      baseline: plan.baseline,
      notes: plan.notes,
      warnings: plan.gates.flatMap((gate) => gateWarnings(gate, fresh.get(gate.metric)!.bounds)),
      gates: plan.gates.map((gate) => ({ require: gate.text, ...fresh.get(gate.metric)!.checkGate(gate) })),
    };
    return { table, scores, judgements, parts, remarks, ...assembleEvaluation(table, samples, parts, remarks) };
  }
  return { bill: judging?.bill, run };
}
