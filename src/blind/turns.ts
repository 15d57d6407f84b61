import { updateDataset } from "../store/datasets.ts";
import { rewindRaters } from "../store/raters.ts";
import type { Database, DatasetRow, SlotRow } from "../store/schema.ts";
import { readSlots, updateSlot } from "../store/slots.ts";
import { getsSecondRater, skipsToLeave } from "../verdict/plan.ts";

type Slot = Pick<SlotRow, "position" | "ratable" | "votes" | "held" | "skips">;

/** More than a dataset can have items. */
const TURNS_PER_ROUND = 2 ** 30;

/**
 * The whole schedule is this one number: a rater gets the unseen item with the lowest turn. Items go round by round in
 * the order of the shuffle; one that was skipped or abandoned drops back a round, and so comes first again; and past
 * the plan, the item with the fewest votes comes first.
 */
export function turnOf(slot: Slot, dataset: DatasetRow): number | null {
  if (!isInPlan(slot, dataset)) return null;
  const taken = slot.votes + slot.held;
  const round = taken === 1 && hasSecondRater(slot, dataset) ? 0 : taken;
  return round * TURNS_PER_ROUND + slot.position;
}

export function votesPlanned(slot: Slot, dataset: DatasetRow): number {
  if (!isInPlan(slot, dataset)) return 0;
  return hasSecondRater(slot, dataset) ? 2 : dataset.votesPerItem;
}

export function votesLeft(slot: Slot, dataset: DatasetRow): number {
  return Math.max(0, votesPlanned(slot, dataset) - slot.votes);
}

/** The closing look is spent the first time that the plan is complete, and never moves after that. */
export function closingLookOf({ closingLook, votesLeft, voteCount, itemCount }: DatasetRow): string | null {
  return closingLook ?? (votesLeft === 0 ? JSON.stringify({ votes: voteCount, items: itemCount }) : null);
}

/** Stores the dataset, with every turn and total worked out afresh. For when its items or settings have changed. */
export async function replan(db: Database, changed: DatasetRow): Promise<DatasetRow> {
  const dataset = { ...changed, ratableCount: 0, votesPlanned: 0, votesLeft: 0, revision: changed.revision + 1 };
  for (const slot of await readSlots(db, dataset, ["position", "ratable", "votes", "held", "skips", "turn"])) {
    dataset.ratableCount += slot.ratable;
    dataset.votesPlanned += votesPlanned(slot, dataset);
    dataset.votesLeft += votesLeft(slot, dataset);
    const turn = turnOf(slot, dataset);
    if (turn !== slot.turn) await updateSlot(db, dataset.id, slot.position, { turn });
  }
  dataset.closingLook = closingLookOf(dataset);
  const { id, ...columns } = dataset;
  await updateDataset(db, id, columns);
  await rewindRaters(db, id, 0);
  return dataset;
}

function isInPlan(slot: Slot, dataset: DatasetRow): boolean {
  return slot.ratable === 1 && slot.skips < skipsToLeave(dataset.expectedRaters);
}

function hasSecondRater(slot: Slot, dataset: DatasetRow): boolean {
  return getsSecondRater(slot.position, dataset.votesPerItem, dataset.expectedRaters);
}
