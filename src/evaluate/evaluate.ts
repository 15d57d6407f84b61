import { chooseSettings } from "../metrics/choose-settings.ts";
import { createScorer } from "../metrics/create-scorer.ts";
import type { MetricScores } from "../metrics/score-column.ts";
import { scoreCustom } from "../metrics/score-custom.ts";
import type { Table } from "../table/table.ts";
import { assembleEvaluation } from "./assemble-evaluation.ts";
import type { Evaluation, EvaluationRun } from "./evaluation.ts";
import { type EvaluateOptions, planEvaluation } from "./plan-evaluation.ts";
import { scoreTable } from "./score-table.ts";

/** Scores every model in the table and says which is ahead: what `tastetest eval --json` prints. */
export async function evaluate(table: Table, options: EvaluateOptions = {}): Promise<Evaluation> {
  return (await runEvaluation(table, options)).evaluation;
}

/** As `evaluate`, and also gives each answer's scores. */
export async function runEvaluation(table: Table, options: EvaluateOptions = {}): Promise<EvaluationRun> {
  const plan = planEvaluation(table, options);
  const settings = chooseSettings(table.items, plan.metrics, options);
  const scorer = await createScorer(settings);
  const computed = await scoreTable(table, settings, scorer, options);
  const scores: MetricScores[] = [];
  for (const metric of plan.metrics) {
    scores.push(metric.kind === "custom" ? await scoreCustom(metric, table.items, table.models) : computed.shift()!);
  }
  return { table, evaluation: assembleEvaluation(table, plan, scores, scorer.corpus), scores };
}
