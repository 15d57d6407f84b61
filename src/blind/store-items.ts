import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { modelsOf } from "../store/datasets.ts";
import { insertItems, readItems, type StoredItem, updateItem } from "../store/items.ts";
import { inPages } from "../store/pages.ts";
import type { Database, DatasetRow, SlotRow } from "../store/schema.ts";
import { endScores } from "../store/scores.ts";
import { analyzeSlots, readSlots, updateSlot } from "../store/slots.ts";
import type { Item } from "../table/table.ts";
import { BALLOT_SIZE } from "../verdict/plan.ts";
import { modelsWithAnswers } from "./choose-models.ts";
import { findEdited, findShownChange, matchItems } from "./match-items.ts";
import { shuffle } from "./shuffle.ts";
import { turnOf } from "./turns.ts";

export const ITEMS_PER_PAGE = 500;

export interface Stored {
  added: number;
  changed: number;
  /** Stored items that the file no longer has. They stay. */
  absent: number;
  /** Every item now stored, in the order of the shuffle. */
  items: Item[];
}

/**
 * Brings a file's items into a dataset. New ones are shuffled among themselves and go last. `refuse` is called with
 * the first change to text that has votes.
 */
export async function storeItems(
  db: Database,
  dataset: DatasetRow,
  incoming: readonly Item[],
  random: () => number,
  refuse: (change: string) => Promise<never>,
): Promise<Stored> {
  const models = modelsOf(dataset);
  const items = (await readItems(db, dataset)).map(({ item }) => item);
  const slots = await readSlots(db, dataset, ["votes", "observation"]);
  const matches = matchItems(items, incoming, models, dataset.stableIds === 1);

  const unmatched = incoming.filter((_, row) => matches[row] === undefined);
  const matched = new Set(matches);
  const lost = items.filter((_, position) => slots.votes[position]! > 0 && !matched.has(position));
  const edited = findEdited(lost, unmatched, models);
  if (edited) {
    await refuse(
      `${findShownChange(edited.before, edited.after, models) ?? "an answer"} has changed in item ${edited.after.id}`,
    );
  }

  let changed = 0;
  for (const [row, position] of matches.entries()) {
    if (row % ITEMS_PER_PAGE === 0) await setImmediate();
    if (position === undefined) continue;
    const before = items[position]!;
    const item = { ...incoming[row]!, id: before.id };
    if (isSame(before, item)) continue;
    const change = findShownChange(before, item, models);
    if (change && slots.votes[position]! > 0) await refuse(`${change} has changed in item ${incoming[row]!.id}`);
    if (change) await withdrawBallots(db, dataset.id, position);
    await updateItem(db, dataset.id, position, item);
    await updateSlot(db, dataset.id, position, classify(item, models, random));
    items[position] = item;
    changed++;
  }

  const observationOf = numberObservations();
  for (const [position, item] of items.entries()) {
    const observation = observationOf(item, position);
    if (observation !== slots.observation[position]) await updateSlot(db, dataset.id, position, { observation });
  }

  const fresh = withFreeIds(unmatched, items);
  const first = items.length;
  const append = ([index, item]: [number, Item]): StoredItem & { slot: SlotRow } => {
    const position = items.length;
    const { ratable, identical } = classify(item, models, random);
    const observation = observationOf(item, position);
    const slot: SlotRow = {
      datasetId: dataset.id,
      position,
      observation,
      ratable,
      identical,
      votes: 0,
      held: 0,
      skips: 0,
      turn: null,
    };
    slot.turn = turnOf(slot, dataset);
    items.push(item);
    return { position, rowNumber: first + index, item, slot };
  };
  for await (const page of inPages(shuffle([...fresh.entries()], random), ITEMS_PER_PAGE)) {
    await insertItems(db, page.map(append));
  }
  if (fresh.length > 0) await analyzeSlots(db);
  if (fresh.length + changed > 0) await endScores(db, dataset.id);
  return { added: fresh.length, changed, absent: items.length - incoming.length, items };
}

function isSame(stored: Item, item: Item): boolean {
  const asStored = JSON.stringify(item);
  return asStored === JSON.stringify(stored) || isDeepStrictEqual(JSON.parse(asStored), stored);
}

function classify(item: Item, models: readonly string[], random: () => number): Pick<SlotRow, "ratable" | "identical"> {
  const answered = modelsWithAnswers(item, models);
  if (answered.length < 2) return { ratable: 0, identical: null };
  const distinct = new Set(answered.map((model) => item.images?.[models[model]!] ?? item.answers[models[model]!]));
  if (distinct.size > 1) return { ratable: 1, identical: null };
  // Only a ballot's worth of models tie. Were it all of them, these items would outweigh the others in every pair.
  return { ratable: 0, identical: JSON.stringify(shuffle(answered, random).slice(0, BALLOT_SIZE)) };
}

/** An observation takes its number from the position of its first item. Call the result in the order of the shuffle. */
function numberObservations(): (item: Item, position: number) => number {
  const groups = new Map<string, number>();
  return ({ group }, position) => {
    if (!group) return position;
    if (!groups.has(group)) groups.set(group, position);
    return groups.get(group)!;
  };
}

/** A file without ids numbers its rows from 1 again, so a new row's number may be a stored item's. */
function withFreeIds(fresh: Item[], stored: readonly Item[]): Item[] {
  const storedIds = new Set(stored.map(({ id }) => id));
  if (!fresh.some(({ id }) => storedIds.has(id))) return fresh;
  const taken = new Set([...storedIds, ...fresh.map(({ id }) => id)]);
  let number = stored.length;
  return fresh.map((item) => {
    if (!storedIds.has(item.id)) return item;
    do number++;
    while (taken.has(String(number)));
    return { ...item, id: String(number) };
  });
}

/** Takes back the open and skipped ballots of an item whose text has changed, so that no vote lands on unseen text. */
async function withdrawBallots(db: Database, datasetId: number, item: number): Promise<void> {
  const ballots = await db
    .deleteFrom("ballots")
    .where("datasetId", "=", datasetId)
    .where("item", "=", item)
    .returningAll()
    .execute();
  for (const { id, rater, previous, skipped } of ballots) {
    await db
      .updateTable("ballots")
      .set({ previous })
      .where("datasetId", "=", datasetId)
      .where("previous", "=", id)
      .execute();
    await db
      .updateTable("raters")
      .set((column) => ({
        served: column("served", "-", 1),
        skipped: column("skipped", "-", skipped),
        lastBallot: column.case("lastBallot").when(id).then(previous).else(column.ref("lastBallot")).end(),
      }))
      .where("datasetId", "=", datasetId)
      .where("number", "=", rater)
      .execute();
  }
  await updateSlot(db, datasetId, item, { held: 0, skips: 0 });
}
