import type { History, Item } from "./table.ts";

type ItemKey = (item: Item) => string;

/** Ways to tell items apart without ids, plainest first. A later one is for prompts that repeat. */
export const PROMPT_KEYS: ItemKey[] = [
  (item) => item.prompt,
  // Each model may have written its own side of the conversation.
  (item) => JSON.stringify([item.prompt, userTurns(item.history)]),
  (item) => JSON.stringify([item.prompt, item.history]),
  (item) => JSON.stringify([item.prompt, item.history, item.context || undefined]),
];

function userTurns(history: History = []): History {
  return typeof history === "string" ? history || [] : history.filter(({ role }) => role === "user");
}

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
 * One item from the rows that describe it, each with some of its answers. A part's context or history of `""` says that
 * its models were given none; an undefined one says nothing.
 */
export function mergeItems(parts: Item[], missing: Item["answers"]): Item {
  const item: Item = { id: parts[0]!.id, prompt: "", references: [], answers: { ...missing } };
  let context: string | undefined;
  let contextsDiffer = false;
  for (const part of parts) {
    item.prompt ||= part.prompt;
    if (part.tag) item.tag ??= part.tag;
    if (part.group) item.group ??= part.group;
    if (part.references.length > 0) item.references = [...new Set([...item.references, ...part.references])];
    Object.assign(item.answers, part.answers);
    context ??= part.context;
    contextsDiffer ||= part.answerContexts !== undefined || (part.context ?? context) !== context;
  }
  if (contextsDiffer) item.answerContexts = contextsByModel(parts, Object.keys(missing));
  else if (context) item.context = context;
  if (parts.some(({ history, answerHistories }) => history || answerHistories)) {
    Object.assign(item, mergeHistories(parts, Object.keys(missing)));
  }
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

function mergeHistories(parts: Item[], models: string[]): Pick<Item, "history" | "answerHistories"> {
  const stated = new Map<string, History>();
  for (const { answers, answerHistories, history } of parts) {
    for (const model of Object.keys(answers)) {
      const own = answerHistories?.[model] ?? history;
      if (own !== undefined) stated.set(model, own);
    }
  }
  const shared = parts.find(({ answers, history }) => history && Object.keys(answers).length === 0)?.history;
  if (new Set(Array.from(stated.values(), (history) => JSON.stringify(history))).size > 1) {
    return { answerHistories: Object.fromEntries(models.map((model) => [model, stated.get(model) ?? shared ?? ""])) };
  }
  const history = [...stated.values()][0] || shared;
  return history ? { history } : {};
}

export function numberItems(items: Item[]): void {
  for (const [at, item] of items.entries()) item.id = String(at + 1);
}
