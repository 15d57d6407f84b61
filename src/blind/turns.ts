import { readDataset, updateDataset } from "../store/datasets.ts";
import { readRaters, rewindRaters } from "../store/raters.ts";
import type { Database, DatasetRow, SlotRow } from "../store/schema.ts";
import { readSlots, updateSlot } from "../store/slots.ts";
import { getsSecondRater, hasLeftPlan } from "../verdict/plan.ts";
import { countWhoCame, countWhoFinished } from "../verdict/small-panel.ts";

type Slot = Pick<SlotRow, "position" | "ratable" | "votes" | "held" | "skips">;

/** More than a dataset can have items. */
const TURNS_PER_ROUND = 2 ** 30;

/** A look at no votes, which decides nothing. */
export const NO_CLOSING_LOOK = JSON.stringify({ votes: 0, items: 0 });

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
  let plannedItems = 0;
  const slots = await readSlots(db, dataset, ["ratable", "votes", "held", "skips", "turn"]);
  for (const [position, ratable] of slots.ratable.entries()) {
    const slot: Slot = {
      position,
      ratable,
      votes: slots.votes[position]!,
      held: slots.held[position]!,
      skips: slots.skips[position]!,
    };
    plannedItems += Number(isInPlan(slot, dataset));
    dataset.ratableCount += slot.ratable;
    dataset.votesPlanned += votesPlanned(slot, dataset);
    dataset.votesLeft += votesLeft(slot, dataset);
    const turn = turnOf(slot, dataset);
    if (turn !== slots.turn[position]) await updateSlot(db, dataset.id, position, { turn });
  }
  if (await isCutShort(db, dataset, plannedItems)) dataset.closingLook ??= NO_CLOSING_LOOK;
  dataset.closingLook = closingLookOf(dataset);
  const { id, ...columns } = dataset;
  await updateDataset(db, id, columns);
  await rewindRaters(db, id, 0);
  return dataset;
}

/**
 * Whether the owner is shrinking the plan to less than its raters are doing. An end that is chosen with most of its
 * votes in view is not fixed in advance, so it gets no closing look. Doing without raters who never came is allowed.
 */
async function isCutShort(db: Database, dataset: DatasetRow, plannedItems: number): Promise<boolean> {
  if (2 * dataset.votesLeft >= dataset.votesPlanned) return false;
  const stored = await readDataset(db, dataset.id);
  const fewerRaters = dataset.expectedRaters < stored.expectedRaters;
  if (!fewerRaters && dataset.votesPerItem >= stored.votesPerItem) return false;
  const raters = await readRaters(db, dataset.id);
  if (fewerRaters && countWhoCame(raters) <= dataset.expectedRaters) return false;
  return countWhoFinished(raters, plannedItems) < dataset.votesPerItem;
}

function isInPlan(slot: Slot, dataset: DatasetRow): boolean {
  return slot.ratable === 1 && !hasLeftPlan(slot.skips, dataset.expectedRaters);
}

function hasSecondRater(slot: Slot, dataset: DatasetRow): boolean {
  return getsSecondRater(slot.position, dataset.votesPerItem, dataset.expectedRaters);
}
