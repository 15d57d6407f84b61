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

export const selectSlot = prepare((db, { datasetId, position }: Pick<SlotRow, "datasetId" | "position">) =>
  db.selectFrom("slots").selectAll().where("datasetId", "=", datasetId).where("position", "=", position),
);

/** The slot with the lowest turn among those that the rater has had no ballot for. */
export const selectNextSlot = prepare((db, { datasetId, number, nextTurn }: RaterRow) =>
  db
    .selectFrom("slots")
    .selectAll()
    .where("datasetId", "=", datasetId)
    .where("turn", ">=", nextTurn)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("ballots")
            .select("ballots.item")
            .where("ballots.datasetId", "=", datasetId)
            .whereRef("ballots.item", "=", "slots.position")
            .where("ballots.rater", "=", number),
        ),
      ),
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
