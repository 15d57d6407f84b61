import type { Item, Table } from "../table/table.ts";
import { modelsOf } from "./datasets.ts";
import { insertRows } from "./insert-rows.ts";
import { scanRows } from "./pages.ts";
import { prepare } from "./prepare.ts";
import type { Database, DatasetRow, SlotRow } from "./schema.ts";

export interface StoredItem {
  position: number;
  rowNumber: number;
  item: Item;
}

const selectItem = prepare((db, { datasetId, position }: { datasetId: number; position: number }) =>
  db.selectFrom("items").select("content").where("datasetId", "=", datasetId).where("position", "=", position),
);

export async function readItem(db: Database, datasetId: number, position: number): Promise<Item> {
  const [row] = await selectItem(db, { datasetId, position });
  return JSON.parse(row!.content);
}

export async function readItemsAt(db: Database, datasetId: number, positions: number[]): Promise<Map<number, Item>> {
  const rows = await db
    .selectFrom("items")
    .select(["position", "content"])
    .where("datasetId", "=", datasetId)
    .where("position", "in", positions)
    .execute();
  return new Map(rows.map(({ position, content }) => [position, JSON.parse(content)]));
}

/** In the order of the shuffle, so that an item's index is its position. */
export async function readItems(db: Database, dataset: DatasetRow): Promise<StoredItem[]> {
  const items: StoredItem[] = [];
  await scanItems(db, dataset, (stored) => items.push(stored));
  return items;
}

export function scanItems(
  db: Database,
  { id, itemCount }: DatasetRow,
  visit: (stored: StoredItem) => void,
  signal?: AbortSignal,
): Promise<void> {
  return scanRows(
    db.selectFrom("items").select(["position", "rowNumber", "content"]).where("datasetId", "=", id),
    { position: "position", count: itemCount, signal },
    ({ position, rowNumber, content }) => visit({ position, rowNumber, item: JSON.parse(content) }),
  );
}

/** The table that was stored, in the order of its files, with each row's position in the shuffle. */
export function tableOf(dataset: DatasetRow, stored: readonly StoredItem[]): { table: Table; positions: number[] } {
  const rows = stored.toSorted((a, b) => a.rowNumber - b.rowNumber);
  const table: Table = {
    models: modelsOf(dataset),
    items: rows.map(({ item }) => item),
    stableIds: dataset.stableIds === 1,
    baseline: dataset.baseline ?? undefined,
    files: [],
    warnings: [],
  };
  return { table, positions: rows.map(({ position }) => position) };
}

export async function insertItems(db: Database, items: readonly (StoredItem & { slot: SlotRow })[]): Promise<void> {
  await insertRows(db, "items", items, ({ position, rowNumber, item, slot }) => ({
    datasetId: slot.datasetId,
    position,
    rowNumber,
    content: JSON.stringify(item),
  }));
  await insertRows(db, "slots", items, ({ slot }) => slot);
}

export async function updateItem(db: Database, datasetId: number, position: number, item: Item): Promise<void> {
  await db
    .updateTable("items")
    .set({ content: JSON.stringify(item) })
    .where("datasetId", "=", datasetId)
    .where("position", "=", position)
    .execute();
}
