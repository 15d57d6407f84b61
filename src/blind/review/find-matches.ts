import { scanItems } from "../../store/review.ts";
import type { Database, DatasetRow } from "../../store/schema.ts";
import type { History, Item } from "../../table/table.ts";
import type { Review } from "./review.ts";
import { FLAGS, type Flag, type Matches } from "./reviewed-item.ts";

const MOST_TAGS = 500;

export interface Search {
  /** Sought in the items' texts and in the raters' notes. */
  pattern: RegExp | null;
  tag?: string;
  flag?: Flag;
  signal?: AbortSignal;
}

/** All the positions at once, so that a list holds still while votes come and any server can give its pages. */
export async function findMatches(db: Database, dataset: DatasetRow, review: Review, search: Search): Promise<Matches> {
  const { pattern, tag, flag, signal } = search;
  const { index, flagged, notes } = review;
  let positions = index.inFileOrder;
  if (tag !== undefined) positions = positions.filter((position) => index.facts[position]!.tag === tag);
  if (pattern) {
    const found = new Set(notes.filter(({ note }) => pattern.test(note)).map(({ item }) => item));
    await scanItems(db, dataset, ({ position, item }) => holds(item, pattern) && found.add(position), signal);
    positions = positions.filter((position) => found.has(position));
  }
  const having = (wanted: Flag): number[] => positions.filter((position) => flagged[wanted].has(position));
  return {
    positions: flag ? having(flag) : positions,
    items: dataset.itemCount,
    flags: Object.fromEntries(FLAGS.map((each) => [each, having(each).length])) as Matches["flags"],
    tags: index.tags.slice(0, MOST_TAGS),
  };
}

function holds(item: Item, pattern: RegExp): boolean {
  const has = (text: History | null | undefined): boolean =>
    typeof text === "string" ? pattern.test(text) : (text?.some((turn) => pattern.test(turn.text)) ?? false);
  const { id, prompt, tag, context, history, references, answers, answerContexts = {}, answerHistories = {} } = item;
  // A picture's path is no text of the answer's, and would tell its model.
  const byModel = [item.images ? {} : answers, answerContexts, answerHistories];
  return (
    [id, prompt, tag, context, history].some(has) ||
    references.some(has) ||
    byModel.some((texts) => Object.values(texts).some(has))
  );
}
