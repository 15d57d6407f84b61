import { prepare } from "./prepare.ts";
import { readColumns } from "./read-columns.ts";
import type { Database, DatasetRow, RaterRow, SlotRow } from "./schema.ts";

/** In the order of the shuffle. */
export function readSlots<Column extends keyof SlotRow>(
  db: Database,
  dataset: DatasetRow,
  columns: Column[],
): Promise<Pick<SlotRow, Column>[]> {
  return readColumns(db, "slots", { datasetId: dataset.id, count: dataset.itemCount }, columns);
}

export async function readSomeSlots(db: Database, datasetId: number, positions: readonly number[]): Promise<SlotRow[]> {
  if (positions.length === 0) return [];
  return db
    .selectFrom("slots")
    .selectAll()
    .where("datasetId", "=", datasetId)
    .where("position", "in", positions)
    .execute();
}

/** The slot with the lowest turn among those that the rater has had no ballot for, with its item's content. */
export const selectNextSlot = prepare((db, { datasetId, number, nextTurn }: RaterRow) =>
  db
    .selectFrom("slots")
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom("items")
        .select("content")
        .where("items.datasetId", "=", datasetId)
        .whereRef("items.position", "=", "slots.position")
        .as("content"),
    )
    .where("datasetId", "=", datasetId)
    .where("turn", ">=", nextTurn)
    // PostgreSQL would make a join of `not exists`, and read all of the dataset's ballots for it.
    .where(
      ({ selectFrom }) =>
        selectFrom("ballots")
          .select("ballots.item")
          .where("ballots.datasetId", "=", datasetId)
          .whereRef("ballots.item", "=", "slots.position")
          .where("ballots.rater", "=", number),
      "is",
      null,
    )
    .orderBy("turn")
    // SQLite plans the statement again each time that a limit is bound as a value.
    .limit(({ lit }) => lit(1)),
);

export const updateSlotCounts = prepare((db, { datasetId, position, votes, held, skips, turn }: SlotRow) =>
  db
    .updateTable("slots")
    .set({ votes, held, skips, turn })
    .where("datasetId", "=", datasetId)
    .where("position", "=", position),
);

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
