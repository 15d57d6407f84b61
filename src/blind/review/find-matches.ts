import { scanItems } from "../../store/items.ts";
import type { Database, DatasetRow } from "../../store/schema.ts";
import type { History, Item } from "../../table/table.ts";
import type { Review } from "./review.ts";
import { FLAGS, type Flag, type Matches } from "./reviewed-item.ts";

const MOST_TAGS = 500;

export interface Search {
  /** A pattern to seek in the raters' notes, with what `searchItems` found for it. */
  words?: { pattern: RegExp; inItems: number[] };
  tag?: string;
  flag?: Flag;
}

/** The positions of the items whose texts hold the pattern. */
export async function searchItems(
  db: Database,
  dataset: DatasetRow,
  pattern: RegExp,
  signal: AbortSignal,
): Promise<number[]> {
  const found: number[] = [];
  await scanItems(db, dataset, ({ position, item }) => holds(item, pattern) && found.push(position), signal);
  return found;
}

/** All the positions at once, so that a list holds still while votes come and any server can give its pages. */
export function findMatches({ index, flagged, notes }: Review, { words, tag, flag }: Search): Matches {
  let positions = index.inFileOrder;
  if (tag !== undefined) positions = positions.filter((position) => index.facts[position]!.tag === tag);
  if (words) {
    const found = new Set(words.inItems);
    for (const { item, note } of notes) if (words.pattern.test(note)) found.add(item);
    positions = positions.filter((position) => found.has(position));
  }
  const having = (wanted: Flag): number[] => positions.filter((position) => flagged[wanted].has(position));
  return {
    positions: flag ? having(flag) : positions,
    items: index.facts.length,
    flags: Object.fromEntries(FLAGS.map((each) => [each, having(each).length])) as Matches["flags"],
    tags: index.tags.slice(0, MOST_TAGS),
  };
}

function holds(item: Item, pattern: RegExp): boolean {
  const has = (text: History | null | undefined): boolean =>
    typeof text === "string" ? pattern.test(text) : (text?.some((turn) => pattern.test(turn.text)) ?? false);
  const { id, prompt, tag, context, history, references, answers, answerContexts = {}, answerHistories = {} } = item;
  // An image's path is no text of the answer's, and would tell its model.
  const byModel = [item.images ? {} : answers, answerContexts, answerHistories];
  return (
    [id, prompt, tag, context, history].some(has) ||
    references.some(has) ||
    byModel.some((texts) => Object.values(texts).some(has))
  );
}
