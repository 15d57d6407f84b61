import type { Item } from "../table/table.ts";
import type { CustomMetric, MetricFunctionResult } from "./metric.ts";
import type { Score } from "./score.ts";
import { type MetricScores, ScoreColumnWriter } from "./score-column.ts";
import { contextOf, skipReason } from "./skip-reason.ts";

/**
 * Runs a user's function on one answer after another. It stands apart from the scorer because a function cannot be
 * sent to a thread and may be asynchronous.
 */
export async function scoreCustom(
  metric: CustomMetric,
  items: readonly Item[],
  models: readonly string[],
  signal?: AbortSignal,
): Promise<MetricScores> {
  const writers = models.map(() => new ScoreColumnWriter(items.length));
  for (const [row, item] of items.entries()) {
    signal?.throwIfAborted();
    for (const [index, model] of models.entries()) writers[index]!.write(row, await scoreAnswer(metric, item, model));
  }
  return { metric: metric.name, signature: `${metric.name}|custom`, columns: writers.map(({ column }) => column) };
}

async function scoreAnswer(metric: CustomMetric, item: Item, model: string): Promise<Score> {
  const reason = skipReason(metric.inputs, item, model);
  if (reason) return { status: "skipped", reason };
  const given = item.answerContexts ? { ...item, context: contextOf(item, model) } : item;
  try {
    return toScore(await metric.score(item.answers[model]!, given), metric);
  } catch (error) {
    return {
      status: "failed",
      reason: `the function threw: ${error instanceof Error ? error.message : String(error)}`,
    };
  }
}

function toScore(result: MetricFunctionResult, { scale }: CustomMetric): Score {
  if (result === null) return { status: "skipped", reason: "the function returned null" };
  const { score: value, reason } = typeof result === "object" ? result : { score: result, reason: undefined };
  const score = typeof value === "boolean" ? Number(value) : value;
  if (!Number.isFinite(score)) {
    const shown = typeof score === "string" ? "a string" : String(score);
    return { status: "failed", reason: `the function returned ${shown}, not a finite number` };
  }
  const inRange = score >= (scale.min ?? score) && score <= (scale.max ?? score);
  if (!inRange || (scale.binary && score !== scale.min && score !== scale.max)) {
    return { status: "failed", reason: `the function returned ${score}, which is off its scale` };
  }
  return { status: "scored", score, reason: reason === undefined ? undefined : String(reason) };
}
