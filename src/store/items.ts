import type { Item } from "../table/table.ts";
import { readPages } from "./pages.ts";
import { prepare } from "./prepare.ts";
import type { Database, DatasetRow, SlotRow } from "./schema.ts";

export interface StoredItem {
  position: number;
  rowNumber: number;
  item: Item;
}

const ROWS_PER_INSERT = 250;

const selectItem = prepare((db, { datasetId, position }: { datasetId: number; position: number }) =>
  db.selectFrom("items").select("content").where("datasetId", "=", datasetId).where("position", "=", position),
);

export async function readItem(db: Database, datasetId: number, position: number): Promise<Item> {
  const [row] = await selectItem(db, { datasetId, position });
  return JSON.parse(row!.content);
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
