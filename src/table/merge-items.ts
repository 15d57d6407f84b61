import { countOf } from "../count.ts";
import type { Item } from "./table.ts";

type ItemKey = (item: Item) => string;

/** Ways to tell items apart without ids, plainest first. A later one is for prompts that repeat. */
export const PROMPT_KEYS: ItemKey[] = [
  (item) => item.prompt,
  (item) => JSON.stringify([item.prompt, item.history]),
  (item) => JSON.stringify([item.prompt, item.history, item.context || undefined]),
];

/** The positions of the first two items with one key. */
export function findRepeat(items: Item[], keyOf: ItemKey): [number, number] | undefined {
  const seen = new Map<string, number>();
  for (let at = 0; at < items.length; at++) {
    const key = keyOf(items[at]!);
    const first = seen.get(key);
    if (first !== undefined) return [first, at];
    seen.set(key, at);
  }
  return undefined;
}

/** Whether two rows with one id ask different things, so that their answers cannot be compared. */
export function promptsClash(a: Item, b: Item): boolean {
  return a.prompt !== b.prompt && a.prompt !== "" && b.prompt !== "" && a.prompt.trim() !== b.prompt.trim();
}

export function missingAnswers(models: string[]): Item["answers"] {
  return Object.fromEntries(models.map((model) => [model, null]));
}

/**
 * One item from the rows that describe it, each with some of its answers. A part's context of `""` says that its models
 * were given none; an undefined one says nothing.
 */
export function mergeItems(parts: Item[], missing: Item["answers"]): Item {
  const item: Item = { id: parts[0]!.id, prompt: "", references: [], answers: { ...missing } };
  let context: string | undefined;
  let contextsDiffer = false;
  for (const part of parts) {
    item.prompt ||= part.prompt;
    if (part.history) item.history ??= part.history;
    if (part.tag) item.tag ??= part.tag;
    if (part.group) item.group ??= part.group;
    if (part.references.length > 0) item.references = [...new Set([...item.references, ...part.references])];
    Object.assign(item.answers, part.answers);
    context ??= part.context;
    contextsDiffer ||= part.answerContexts !== undefined || (part.context ?? context) !== context;
  }
  if (contextsDiffer) item.answerContexts = contextsByModel(parts, Object.keys(missing));
  else if (context) item.context = context;
  return item;
}

function contextsByModel(parts: Item[], models: string[]): Record<string, string> {
  const shared = parts.find((part) => Object.keys(part.answers).length === 0 && part.context)?.context ?? "";
  const contexts = Object.fromEntries(models.map((model) => [model, shared]));
  for (const part of parts) {
    for (const model of Object.keys(part.answers))
      contexts[model] = part.answerContexts?.[model] ?? part.context ?? shared;
  }
  return contexts;
}

/** An item has one history, so the owner should know where its models were given different ones. */
export function historyWarnings(groups: Item[][]): string[] {
  const differ = (parts: Item[]): boolean =>
    new Set(parts.flatMap(({ history }) => (history ? JSON.stringify(history) : []))).size > 1;
  const count = groups.filter((parts) => parts.some(({ history }) => history) && differ(parts)).length;
  return count > 0
    ? [`In ${countOf(count, "item")} the earlier turns differ between models; the first model's are kept.`]
    : [];
}

export function numberItems(items: Item[]): void {
  for (const [at, item] of items.entries()) item.id = String(at + 1);
}
