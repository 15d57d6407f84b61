import { countOf } from "../count.ts";
import { TastetestError } from "../errors.ts";
import { addUsage } from "../providers/bill.ts";
import type { CallResult, Reply } from "../providers/caller.ts";
import { runPool } from "../providers/run-pool.ts";
import { afterReasoning } from "../table/after-reasoning.ts";
import type { AnswerDetail, ColumnFigures, Generation } from "./generation.ts";
import type { GenerationPlan } from "./plan-generation.ts";
import { readAnswer } from "./read-answer.ts";

type PlannedColumn = GenerationPlan["columns"][number];

/** Enough to keep any caller busy while some calls wait for another try, without a promise for every item at once. */
const CALLS_AHEAD = 512;
const MOST_REASONS = 3;

export async function runGeneration(
  { table, columns, callers, warnings }: GenerationPlan,
  onProgress?: (done: number, total: number, failed: number) => void,
  signal?: AbortSignal,
): Promise<Generation> {
  const total = columns.length * table.items.length;
  const results = columns.map((): CallResult[] => []);
  let [done, failed] = [0, 0];
  let outage: TastetestError | undefined;

  async function answer({ caller, requests }: PlannedColumn, row: number): Promise<CallResult> {
    const request = requests[row];
    if (!request) return { status: "failed", kind: "refused", reason: "not called: the item has no prompt" };
    try {
      return await caller.call(request, signal);
    } catch (error) {
      // When one service is down, the answers so far and the other models' are still worth having.
      if (!(error instanceof TastetestError) || error.code !== "unavailable") throw error;
      outage ??= error;
      return { status: "failed", kind: "overloaded", reason: error.message.replace(/\.$/, "") };
    }
  }

  // Item by item, so that a cap leaves whole rows to compare.
  async function fill(cell: number): Promise<void> {
    const [row, at] = [Math.floor(cell / columns.length), cell % columns.length];
    const result = await answer(columns[at]!, row);
    results[at]![row] = result;
    if (result.status === "failed") failed++;
    onProgress?.(++done, total, failed);
  }
  await runPool(total, (_, running) => running < CALLS_AHEAD, fill);
  if (outage && failed === total) throw outage;

  const byColumn = <Value>(make: (results: CallResult[], column: PlannedColumn) => Value): Record<string, Value> =>
    Object.fromEntries(columns.map((column, at) => [column.name, make(results[at]!, column)]));
  const cellOf = (result: CallResult): string | null => (result.status === "replied" ? readAnswer(result) : null);
  const items = table.items.map((item, row) => ({
    ...item,
    answers: { ...item.answers, ...byColumn((column) => cellOf(column[row]!)) },
  }));
  return {
    table: { ...table, models: [...table.models, ...columns.map(({ name }) => name)], items },
    models: byColumn((column, { caller }) => figuresOf(caller.model.spec, column)),
    details: byColumn((column) => column.map(detailOf)),
    usage: addUsage(callers.map((caller) => caller.totals())),
    warnings: [...warnings, ...columns.flatMap(({ name }, at) => columnWarnings(name, results[at]!))],
  };
}

function detailOf(result: CallResult): AnswerDetail {
  if (result.status === "failed") return { status: "failed", reason: result.reason };
  const { inputTokens, outputTokens, cost } = result.usage;
  return { status: "ok", milliseconds: result.milliseconds, inputTokens, outputTokens, cost };
}

function figuresOf(model: string, results: readonly CallResult[]): ColumnFigures {
  const replies = results.filter((result) => result.status === "replied");
  const times = replies.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const quantile = (share: number): number => times[Math.ceil(share * times.length) - 1]!;
  const { inputTokens, outputTokens, cost } = addUsage(replies.map(({ usage }) => usage));
  return {
    model,
    answered: replies.length,
    failed: results.length - replies.length,
    latency: times.length > 0 ? { median: quantile(0.5), p95: quantile(0.95) } : null,
    inputTokens,
    outputTokens,
    cost: replies.length > 0 ? cost : null,
  };
}

function columnWarnings(name: string, results: readonly CallResult[]): string[] {
  const reasons = new Map<string, number>();
  for (const result of results) {
    if (result.status === "failed") reasons.set(result.reason, (reasons.get(result.reason) ?? 0) + 1);
  }
  const commonest = [...reasons].sort((a, b) => b[1] - a[1]).slice(0, MOST_REASONS);
  const tell = (test: (reply: Reply) => unknown, what: string): string[] => {
    const count = results.filter((result) => result.status === "replied" && test(result)).length;
    return count > 0 ? [`${name}: ${countOf(count, "answer")} ${what}.`] : [];
  };
  return [
    ...commonest.map(([reason, count]) => `${name}: ${countOf(count, "answer")} missing (${reason}).`),
    ...tell(({ cutOff }) => cutOff, "stopped at the limit on tokens"),
    ...tell(
      ({ text, reasoning }) => reasoning || afterReasoning(text) !== text,
      "came with reasoning, which is left out",
    ),
    ...tell((reply) => readAnswer(reply).trim() === "", "came back empty"),
  ];
}
