import type { Item } from "../table/table.ts";
import { imageOf } from "./show-item.ts";

/**
 * For each item of a file, the index of the stored item that it is, or undefined if it is new. Never by position: by
 * id, or else by prompt and context. Rows whose whole text is the same are paired even if their ids are not.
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
  for (const keyOf of byId ? [(item: Item): string => item.id, withAnswers] : [withAnswers, asked]) {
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

/**
 * A new row that has the prompt or the answers of a stored item that the file has lost is most likely that item, edited.
 * Gives the first such pair.
 */
export function findEdited(
  lost: readonly Item[],
  fresh: readonly Item[],
  models: readonly string[],
): { before: Item; after: Item } | undefined {
  if (lost.length === 0) return undefined;
  const keysOf = ({ prompt, answers }: Item): string[] => [
    JSON.stringify(prompt),
    JSON.stringify(models.map((name) => answers[name])),
  ];
  const byKey = new Map(lost.flatMap((item) => keysOf(item).map((key) => [key, item])));
  for (const after of fresh) {
    for (const key of keysOf(after)) if (byKey.has(key)) return { before: byKey.get(key)!, after };
  }
  return undefined;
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
  if (changed !== undefined) return `the answer of "${changed}"`;
  const redrawn = models.find(
    (name) => before.answers[name] !== null && imageOf(before, name) !== imageOf(after, name),
  );
  if (redrawn !== undefined) return `the image of "${redrawn}"`;
  const historyIn = ({ answerHistories }: Item, name: string): string => JSON.stringify(answerHistories?.[name]);
  const retold = models.find(
    (name) => before.answers[name] !== null && historyIn(before, name) !== historyIn(after, name),
  );
  return retold === undefined ? undefined : `the history of "${retold}"`;
}

function asked({ prompt, context, history }: Item): string {
  return JSON.stringify([prompt, context, history]);
}
