import type { Item } from "../table/table.ts";
import type { MetricInput } from "./metric.ts";

/** The reason of a score that is skipped because the model gave no answer, as opposed to an empty one. */
export const MISSING_ANSWER = "missing answer";

/** How the reason begins where the reference is there but cannot be used. */
export const BROKEN_REFERENCE = "broken reference";

/** The part of an item that computed metrics read. */
export type ScorableItem = Pick<Item, "references" | "answers">;

/** Why a metric with these inputs cannot score this model's answer, if it cannot. */
export function skipReason(
  inputs: readonly MetricInput[],
  item: ScorableItem & Partial<Item>,
  model: string,
): string | undefined {
  const lacking = inputs.find((input) => !hasInput(input, item, model));
  if (lacking) return `no ${lacking}`;
  return typeof item.answers[model] === "string" ? undefined : MISSING_ANSWER;
}

/** A blank reference is no reference. */
export function referencesOf(item: Pick<Item, "references">): string[] {
  return item.references.every(isFilled) ? item.references : item.references.filter(isFilled);
}

export function hasInput(input: MetricInput, item: ScorableItem & Partial<Item>, model: string): boolean {
  if (input === "reference") return item.references.some(isFilled);
  return isFilled((input === "prompt" ? item.prompt : contextOf(item, model)) ?? "");
}

/** The context that this model was given: its own, or else the item's. */
export function contextOf({ answerContexts = {}, context }: Partial<Item>, model: string): string | undefined {
  return Object.hasOwn(answerContexts, model) ? answerContexts[model] : context;
}

function isFilled(text: string): boolean {
  const first = text.charCodeAt(0);
  // The first character nearly always tells, at a fraction of the cost of the search.
  return (first > 0x20 && first < 0x7f) || /\S/.test(text);
}
