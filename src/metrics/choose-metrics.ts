import type { Item } from "../table/table.ts";
import type { Metric } from "./metric.ts";
import { resolveMetrics } from "./resolve-metrics.ts";
import { referencesOf, type ScorableItem } from "./skip-reason.ts";
import { parseToolCalls } from "./tools/parse-tool-calls.ts";

export interface MetricChoice {
  metrics: Metric[];
  /** What the references were found to be. */
  references: "text" | "tool calls" | "none";
  /** Why these metrics, as a clause to show the user: "the references are text". */
  reason: string;
}

const TEXT_METRICS = ["exact_match", "bleu", "chrf", "rouge"];
const FIRST_CALL_METRICS = ["tool_call_quality"];
const TRAJECTORY_METRICS = [
  "trajectory_exact_match",
  "trajectory_in_order_match",
  "trajectory_any_order_match",
  "trajectory_precision",
  "trajectory_recall",
];

/** The metrics for a table when none is named. */
export function chooseMetrics(items: readonly ScorableItem[]): MetricChoice {
  const references = items.flatMap((item) => referencesOf(item).slice(0, 1));
  if (references.length === 0) {
    return { metrics: resolveMetrics(withoutReferences(items)), references: "none", reason: "there are no references" };
  }
  if (!areToolCalls(references)) {
    return { metrics: resolveMetrics(TEXT_METRICS), references: "text", reason: "the references are text" };
  }
  const isTrajectory = (cell: string): boolean => parseToolCalls(cell).calls.length > 1;
  const hasTrajectories = references.some(isTrajectory) || items.some((item) => answersOf(item).some(isTrajectory));
  return {
    metrics: resolveMetrics(hasTrajectories ? [...FIRST_CALL_METRICS, ...TRAJECTORY_METRICS] : FIRST_CALL_METRICS),
    references: "tool calls",
    reason: "the references are tool calls",
  };
}

function withoutReferences(items: readonly ScorableItem[]): string[] {
  const answers = items.flatMap(answersOf);
  if (areToolCalls(answers)) return ["tool_call_valid", "length"];
  const likeJson = answers.filter((answer) => /^\s*(?:```json|\{|\[\s*[[{"\]])/.test(answer)).length;
  return likeJson * 4 > answers.length ? ["json_valid", "length"] : ["length"];
}

/** A cell such as `[]` says "no call" only beside cells that hold one, so it takes neither side. */
function areToolCalls(cells: string[]): boolean {
  let withCalls = 0;
  let others = 0;
  for (const cell of cells) {
    const { form, calls } = parseToolCalls(cell);
    if (calls.some((call) => call.parameters !== undefined)) withCalls++;
    else if (form !== "calls" || calls.length > 0) others++;
  }
  return withCalls > 0 && withCalls >= others;
}

function answersOf(item: Pick<Item, "answers">): string[] {
  return Object.values(item.answers).filter((answer): answer is string => Boolean(answer));
}
