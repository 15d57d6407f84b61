import type { Item } from "../table/table.ts";

/**
 * For each item of a file, the index of the stored item that it is, or undefined if it is new. Never by position: by
 * id, or else by prompt and context. Among rows that share those, equal answers are paired first.
 */
export function matchItems(
  stored: readonly Item[],
  incoming: readonly Item[],
  models: readonly string[],
  byId: boolean,
): (number | undefined)[] {
  const matches = incoming.map((): number | undefined => undefined);
  const unmatched = new Set(stored.keys());
  const withAnswers = (item: Item): string => JSON.stringify([asked(item), models.map((name) => item.answers[name])]);
  for (const keyOf of byId ? [(item: Item): string => item.id] : [withAnswers, asked]) {
    if (unmatched.size === 0) break;
    const candidates = new Map<string, number[]>();
    for (const index of [...unmatched].reverse()) {
      const key = keyOf(stored[index]!);
      if (!candidates.get(key)?.push(index)) candidates.set(key, [index]);
    }
    incoming.forEach((item, row) => {
      matches[row] ??= candidates.get(keyOf(item))?.pop();
      unmatched.delete(matches[row] ?? -1);
    });
  }
  return matches;
}

/** What changed of the text that a rater may have seen, if anything did. Filling in a missing answer changes none. */
export function findShownChange(before: Item, after: Item, models: readonly string[]): string | undefined {
  if (before.prompt !== after.prompt) return "the prompt";
  if (asked(before) !== asked(after)) return "the context";
  const changed = models.find(
    (name) =>
      before.answers[name] !== null &&
      (before.answers[name] !== after.answers[name] || before.answerContexts?.[name] !== after.answerContexts?.[name]),
  );
  return changed === undefined ? undefined : `the answer of "${changed}"`;
}

function asked({ prompt, context, history }: Item): string {
  return JSON.stringify([prompt, context, history]);
}
