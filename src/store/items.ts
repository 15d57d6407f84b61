import type { Item } from "../table/table.ts";
import { readPages } from "./pages.ts";
import type { Database, DatasetRow, SlotRow } from "./schema.ts";

export interface StoredItem {
  position: number;
  rowNumber: number;
  item: Item;
}

const ROWS_PER_INSERT = 250;

export async function readItem(db: Database, datasetId: number, position: number): Promise<Item> {
  const { content } = await db
    .selectFrom("items")
    .select("content")
    .where("datasetId", "=", datasetId)
    .where("position", "=", position)
    .executeTakeFirstOrThrow();
  return JSON.parse(content);
}

/** In the order of the shuffle, so that an item's index is its position. */
export function readItems(db: Database, dataset: DatasetRow): Promise<StoredItem[]> {
  return readPages(dataset.itemCount, 1000, async (from, before) => {
    const rows = await db
      .selectFrom("items")
      .select(["position", "rowNumber", "content"])
      .where("datasetId", "=", dataset.id)
      .where("position", ">=", from)
      .where("position", "<", before)
      .orderBy("position")
      .execute();
    return rows.map(({ content, ...place }): StoredItem => ({ ...place, item: JSON.parse(content) }));
  });
}

/** In the order of the shuffle. */
export function readSlots<Column extends keyof SlotRow>(
  db: Database,
  dataset: DatasetRow,
  columns: Column[],
): Promise<Pick<SlotRow, Column>[]> {
  return readPages(
    dataset.itemCount,
    5000,
    (from, before) =>
      db
        .selectFrom("slots")
        .select(columns)
        .where("datasetId", "=", dataset.id)
        .where("position", ">=", from)
        .where("position", "<", before)
        .orderBy("position")
        .$castTo<Pick<SlotRow, Column>>()
        .execute() as Promise<Pick<SlotRow, Column>[]>,
  );
}

export async function insertItems(db: Database, items: readonly (StoredItem & { slot: SlotRow })[]): Promise<void> {
  for (let from = 0; from < items.length; from += ROWS_PER_INSERT) {
    const chunk = items.slice(from, from + ROWS_PER_INSERT);
    const rows = chunk.map(({ position, rowNumber, item, slot }) => ({
      datasetId: slot.datasetId,
      position,
      rowNumber,
      content: JSON.stringify(item),
    }));
    await db.insertInto("items").values(rows).execute();
    await db
      .insertInto("slots")
      .values(chunk.map(({ slot }) => slot))
      .execute();
  }
}

export async function updateItem(db: Database, datasetId: number, position: number, item: Item): Promise<void> {
  await db
    .updateTable("items")
    .set({ content: JSON.stringify(item) })
    .where("datasetId", "=", datasetId)
    .where("position", "=", position)
    .execute();
}

export async function updateSlot(
  db: Database,
  datasetId: number,
  position: number,
  changes: Partial<SlotRow>,
): Promise<void> {
  await db
    .updateTable("slots")
    .set(changes)
    .where("datasetId", "=", datasetId)
    .where("position", "=", position)
    .execute();
}
