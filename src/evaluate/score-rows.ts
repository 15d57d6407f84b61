import type { Value } from "../files/csv-text.ts";
import type { Sheet } from "../files/sheet.ts";
import type { Choice, Judgement } from "../metrics/judgement.ts";
import type { Score } from "../metrics/score.ts";
import { scoreAt } from "../metrics/score-column.ts";
import type { Evaluation, EvaluationRun } from "./evaluation.ts";
import { judgedColumns } from "./judgement-rows.ts";

/** A judged line has more. A pairwise one has `baseline`, and `choice` in place of `score`. */
export type ScoreRecord = { item: string; model: string; metric: string; baseline?: string } & (Score | JudgedLine);

type JudgedLine = { status: "scored"; explanation: string; confidence: number; samples: number } & (
  | { score: number }
  | { choice: Choice; orderDependent?: true }
);

/** Every score by item, model and metric: the lines of `--out scores.jsonl`. */
export function* scoreRecords({ table: { items, models }, scores, judgements }: EvaluationRun): Generator<ScoreRecord> {
  const unjudged = scores.filter(({ metric }) => !judgements.some((judged) => judged.metric === metric));
  for (const [row, { id: item }] of items.entries()) {
    for (const [at, model] of models.entries()) {
      for (const { metric, columns } of unjudged) yield { item, model, metric, ...scoreAt(columns[at]!, row) };
      for (const { metric, byItem } of judgements) {
        for (const judgement of byItem[row]!.filter((each) => each.model === at)) {
          const baseline = judgement.baseline === undefined ? {} : { baseline: models[judgement.baseline] };
          yield { item, model, ...baseline, metric, ...toLine(judgement) };
        }
      }
    }
  }
}

function toLine(judgement: Judgement): Score | JudgedLine {
  if (judgement.status !== "scored") return { status: judgement.status, reason: judgement.reason };
  const { status, explanation, confidence, samples } = judgement;
  if ("score" in judgement) return { status, score: judgement.score, explanation, confidence, samples };
  const { choice, orderDependent } = judgement;
  return { status, choice, ...(orderDependent && { orderDependent }), explanation, confidence, samples };
}

/**
 * A row for each answer and a column for each of its scores, to sort and pivot. A cell with no score is empty.
 * `withChoices` adds the pairwise judgements, for a file that cannot give them a sheet of their own.
 */
export function scoreSheet(run: EvaluationRun, withChoices = false): Sheet {
  const { scores } = run;
  const { items, models } = run.table;
  const judged = judgedColumns(run, withChoices);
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
          ...judged.cells(row, at),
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
    ...judged.header,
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
