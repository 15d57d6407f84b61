import type { EvaluationRun } from "../evaluate/evaluation.ts";
import type { MetricScores } from "../metrics/score-column.ts";
import type { Table } from "../table/table.ts";
import { distributionOf } from "../ui/evaluation/distribution.ts";
import { historyOf } from "../ui/items/scored-items.ts";
import type { PackedColumn, ReportLists } from "./report-data.ts";
import { dataBlocks, reportHtml } from "./report-html.ts";

/** An evaluation with every answer and score, as the chunks of one file that opens offline. */
export function evaluationHtml(run: EvaluationRun, { title }: { title: string }): Promise<Iterable<string>> {
  const { evaluation, scores } = run;
  const distributions = scores.map(({ metric, columns }) => distributionOf(columns, evaluation.metrics[metric]!.scale));
  return reportHtml({ title, evaluation, distributions }, itemBlocks(run));
}

function* itemBlocks({ table, scores }: EvaluationRun): Generator<string> {
  yield* dataBlocks("items", itemsOf(table));
  yield* dataBlocks("answers", answersOf(table));
  yield* dataBlocks("contexts", contextsOf(table));
  yield* dataBlocks("columns", packedColumns(scores));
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
