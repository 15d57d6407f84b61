import type { EvaluationRun } from "../evaluate/evaluation.ts";
import { pairwiseJudgementsOf } from "../evaluate/judgement-rows.ts";
import { scoresOfJudgements } from "../metrics/judged-scores.ts";
import type { MetricScores } from "../metrics/score-column.ts";
import type { Table } from "../table/table.ts";
import { distributionOf } from "../ui/evaluation/distribution.ts";
import { type PackedText, packText, type ReportedJudgement } from "../ui/items/reported-judgement.ts";
import { historyOf } from "../ui/items/scored-items.ts";
import { indexOf } from "../verdict/ranking.ts";
import type { PackedColumn, ReportLists } from "./report-data.ts";
import { dataBlocks, reportHtml } from "./report-html.ts";

/** An evaluation with every answer and score, as the chunks of one file that opens offline. */
export function evaluationHtml(run: EvaluationRun, { title }: { title: string }): Promise<Iterable<string>> {
  const { evaluation, scores, japanese } = run;
  const distributions = scores.map(({ metric, columns }) => {
    const { scale, judge } = evaluation.metrics[metric]!;
    return distributionOf(columns, scale, judge !== undefined);
  });
  return reportHtml({ title, evaluation: { ...evaluation, japanese }, distributions }, itemBlocks(run));
}

function* itemBlocks(run: EvaluationRun): Generator<string> {
  const { table, scores } = run;
  const instructions = new Map<string, number>();
  const standings = pairwiseJudgementsOf(run).map((judged) => scoresOfJudgements(judged, table.models.length));
  yield* dataBlocks("items", itemsOf(table));
  yield* dataBlocks("answers", answersOf(table));
  yield* dataBlocks("contexts", contextsOf(table));
  yield* dataBlocks("judgements", judgementsOf(run, instructions));
  yield* dataBlocks("instructions", instructions.keys());
  yield* dataBlocks("columns", packedColumns([...standings, ...scores]));
}

/** Adds each system message that it meets to `instructions`. */
function* judgementsOf(
  { table: { items, models }, judgements }: EvaluationRun,
  instructions: Map<string, number>,
): Generator<ReportLists["judgements"]> {
  for (const { metric, byItem, promptsOf } of judgements) {
    for (const [item, { prompt, context, answers }] of items.entries()) {
      const reported = byItem[item]!.map((judgement): ReportedJudgement => {
        if (!("replies" in judgement)) return judgement;
        const shown = models.map((name, model) =>
          model === judgement.model || model === judgement.baseline ? answers[name] : null,
        );
        const prompts = promptsOf(item, judgement).map(([system, user]): [number, PackedText] => [
          indexOf(instructions, system!.text),
          packText(user!.text, [prompt, context, ...shown]),
        ]);
        return { ...judgement, prompts };
      });
      yield [metric, reported];
    }
  }
}

function* itemsOf({ items }: Table): Generator<ReportLists["items"]> {
  for (const { id, prompt, history, context, references, tag } of items) {
    yield { id, prompt, history, context, references, tag };
  }
}

function* answersOf({ items, models }: Table): Generator<ReportLists["answers"]> {
  for (const { answers } of items) for (const model of models) yield answers[model] ?? null;
}

function* contextsOf({ items, models }: Table): Generator<ReportLists["contexts"]> {
  for (const [item, { answerContexts, answerHistories }] of items.entries()) {
    if (!answerContexts && !answerHistories) continue;
    for (const [model, name] of models.entries()) {
      const given = [historyOf({ history: answerHistories?.[name] }), answerContexts?.[name]].filter(Boolean);
      if (given.length > 0) yield [item, model, given.join("\n\n")];
    }
  }
}

function* packedColumns(scores: MetricScores[]): Generator<PackedColumn> {
  for (const { statuses, values, reasonIndexes, reasons } of scores.flatMap(({ columns }) => columns)) {
    yield {
      statuses: base64(statuses),
      values: base64(values),
      reasonIndexes: reasons.length > 1 ? base64(reasonIndexes) : "",
      reasons,
    };
  }
}

function base64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  return Buffer.from(buffer, byteOffset, byteLength).toString("base64");
}
