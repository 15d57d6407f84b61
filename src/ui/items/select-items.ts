import { literal } from "../../literal.ts";
import { STATUS } from "../../metrics/score-column.ts";
import type { ReportedJudgement } from "./reported-judgement.ts";
import { type AnsweredItem, historyOf, type ScoredItems, type ScoredMetric, type Selection } from "./scored-items.ts";

/** Finds the words as typed, in any letter case and across any spacing. Null with nothing to find. */
export function searchPattern(search: string): RegExp | null {
  const words = literal(search.trim());
  return words ? new RegExp(words.replace(/\s+/g, "\\s+"), "i") : null;
}

export function modelsOf({ ranking }: ScoredItems, { pair }: Pick<Selection, "pair">): number[] {
  return pair ?? ranking;
}

/** What answers are compared by: the score or, where 0 is best, its distance from 0. */
export function comparedValue({ columns, direction }: ScoredMetric, model: number, item: number): number {
  const value = columns[model]!.values[item]!;
  return direction === "zero" ? Math.abs(value) : value;
}

/** The models with an item's lowest and highest compared value, and the gap between them. Null where none was scored. */
export function extremesOf(
  metric: ScoredMetric,
  models: number[],
  item: number,
): { lowest: number; highest: number; gap: number | null } | null {
  const at = (model: number): number => comparedValue(metric, model, item);
  let [lowest, highest, scored] = [-1, -1, 0];
  for (const model of models) {
    if (metric.columns[model]!.statuses[item] !== STATUS.scored) continue;
    if (scored === 0 || at(model) <= at(lowest)) lowest = model;
    if (scored === 0 || at(model) > at(highest)) highest = model;
    scored++;
  }
  if (scored === 0) return null;
  return { lowest, highest, gap: scored > 1 ? at(highest) - at(lowest) : null };
}

/** An item's judgements of the models on show. */
export function judgementsOf(
  { judgements }: ScoredMetric,
  { pair }: Pick<Selection, "pair">,
  item: number,
): ReportedJudgement[] {
  const all = judgements?.[item] ?? [];
  return all.filter(({ model, baseline = model }) => !pair || (pair.includes(model) && pair.includes(baseline)));
}

/** Every item's index, in the order asked for. Ties keep the file's order, and items that lack the scores come last. */
export function sortItems(table: ScoredItems, selection: Pick<Selection, "metric" | "order" | "pair">): number[] {
  const { order } = selection;
  const indexes = table.items.map((_, index) => index);
  if (order === "file") return indexes;
  const metric = table.metrics[selection.metric]!;
  const models = modelsOf(table, selection);
  const asScored: ScoredMetric = { ...metric, direction: "none" };
  const keys = Float64Array.from(indexes, (item) => {
    if (order === "leastConfident") {
      const judgements = judgementsOf(metric, selection, item);
      return -Math.min(...judgements.map((each) => (each.status === "scored" ? each.confidence : Infinity)));
    }
    const extremes = extremesOf(order === "lowest" || order === "highest" ? asScored : metric, models, item);
    if (!extremes) return -Infinity;
    const { lowest, highest, gap } = extremes;
    if (order === "lowest") return -metric.columns[lowest]!.values[item]!;
    if (order === "highest") return metric.columns[highest]!.values[item]!;
    if (gap === null) return -Infinity;
    const ahead = metric.direction === "lower" || metric.direction === "zero" ? lowest : highest;
    return order === "gap" || ahead === models[order === "firstAhead" ? 0 : 1] ? gap : -gap;
  });
  return indexes.sort((a, b) => (keys[a] === keys[b] ? 0 : keys[a]! > keys[b]! ? -1 : 1));
}

/** Those of `indexes` that have the tag, and the search's words in their own texts or the chosen models'. */
export function filterItems(
  table: ScoredItems,
  indexes: number[],
  selection: Pick<Selection, "search" | "tag" | "pair">,
): number[] {
  const { tag } = selection;
  const pattern = searchPattern(selection.search);
  const models = modelsOf(table, selection);
  const has = (text: string | null | undefined): boolean => !!text && pattern!.test(text);
  const matches = (item: AnsweredItem): boolean =>
    has(item.prompt) ||
    models.some((model) => has(item.answers[model]) || has(item.answerContexts?.[model])) ||
    item.references.some(has) ||
    has(item.id) ||
    has(item.tag) ||
    has(item.context) ||
    has(historyOf(item));
  return indexes.filter((index) => {
    const item = table.items[index]!;
    return (tag === null || item.tag === tag) && (!pattern || matches(item));
  });
}
