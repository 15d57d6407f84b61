import type { Value } from "../files/csv-text.ts";
import type { Sheet } from "../files/sheet.ts";
import type { Score } from "../metrics/score.ts";
import { scoreAt } from "../metrics/score-column.ts";
import type { Evaluation, EvaluationRun } from "./evaluation.ts";

export type ScoreRecord = { item: string; model: string; metric: string } & Score;

/** Every score by item, model and metric: the lines of `--out scores.jsonl`. */
export function* scoreRecords({ table, scores }: EvaluationRun): Generator<ScoreRecord> {
  for (const [item, { id }] of table.items.entries()) {
    for (const [at, model] of table.models.entries()) {
      for (const { metric, columns } of scores) yield { item: id, model, metric, ...scoreAt(columns[at]!, item) };
    }
  }
}

/** A row for each answer and a column for each of its scores, to sort and pivot. A cell with no score is empty. */
export function scoreSheet({ table: { items, models }, scores }: EvaluationRun): Sheet {
  const labels = (["tag", "group"] as const).filter((label) => items.some((item) => item[label]));
  const references = items.reduce((most, item) => Math.max(most, item.references.length), 0);
  const referenceHeaders = Array.from({ length: references }, (_, at) =>
    at === 0 ? "reference" : `reference_${at + 1}`,
  );

  function* rows(): Generator<Value[]> {
    for (const [row, item] of items.entries()) {
      for (const [at, model] of models.entries()) {
        const own = scores.map(({ columns }) => scoreAt(columns[at]!, row));
        const reasons = own.flatMap(({ status, reason }, metric) =>
          reason ? `${scores[metric]!.metric}${status === "scored" ? "" : ` ${status}`}: ${reason}` : [],
        );
        yield [
          item.id,
          model,
          ...labels.map((label) => item[label] ?? null),
          ...own.map((score) => (score.status === "scored" ? score.score : null)),
          reasons.join("; "),
          item.prompt,
          ...referenceHeaders.map((_, reference) => item.references[reference] ?? null),
          item.answers[model] ?? null,
        ];
      }
    }
  }
  const header = [
    "item",
    "model",
    ...labels,
    ...scores.map(({ metric }) => metric),
    "reasons",
    "prompt",
    ...referenceHeaders,
    "answer",
  ];
  return { name: "scores", header, rows: { [Symbol.iterator]: rows } };
}

/** A row for each metric and model, best first. */
export function figureSheet({ metrics }: Evaluation): Sheet {
  const keys = ["mean", "low", "high", "corpus", "scored", "skipped", "failed"] as const;
  const rows = Object.entries(metrics).flatMap(([metric, { ranking, models, leader, clear, signature }]) =>
    ranking.map((model): Value[] => [
      metric,
      model,
      ...keys.map((key) => models[model]![key] ?? null),
      model !== leader ? null : clear ? "clear" : "too close to call",
      signature,
    ]),
  );
  return { name: "summary", header: ["metric", "model", ...keys, "lead", "signature"], rows };
}
