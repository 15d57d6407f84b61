import { sql } from "kysely";
import { isPostgres } from "./dialect.ts";
import { prepare } from "./prepare.ts";
import { type Columns, readColumns } from "./read-columns.ts";
import type { Database, DatasetRow, RaterRow, SlotRow } from "./schema.ts";

/** In the order of the shuffle. */
export function readSlots<Column extends keyof SlotRow>(
  db: Database,
  dataset: DatasetRow,
  columns: Column[],
): Promise<Columns<Pick<SlotRow, Column>>> {
  return readColumns(db, "slots", { datasetId: dataset.id, count: dataset.itemCount }, columns);
}

/** Call this after adding items. Until it knows how many slots a dataset has, PostgreSQL reads them all to find a few. */
export async function analyzeSlots(db: Database): Promise<void> {
  if (isPostgres(db)) await sql`analyze slots`.execute(db);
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

/** A dataset's slots in the order of their turns, from one turn on, each with its item's content. */
const slotsFrom = (db: Database, datasetId: number, turn: number) =>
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
    .where("turn", ">=", turn)
    .orderBy("turn");

/** `seenBy` lists the raters who have had a ballot for the slot, with commas between. */
export const selectFirstSlots = prepare(
  (db, { datasetId, turn, count }: Record<"datasetId" | "turn" | "count", number>) =>
    slotsFrom(db, datasetId, turn)
      .select(({ selectFrom }) =>
        selectFrom("ballots")
          .select(sql<string | null>`string_agg(cast(rater as text), ',')`.as("raters"))
          .where("ballots.datasetId", "=", datasetId)
          .whereRef("ballots.item", "=", "slots.position")
          .as("seenBy"),
      )
      .limit(count),
);

/** The slot with the lowest turn among those that the rater has had no ballot for. */
export const selectNextSlot = prepare((db, { datasetId, number, nextTurn }: RaterRow) =>
  slotsFrom(db, datasetId, nextTurn)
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
