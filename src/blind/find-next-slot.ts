import type { SlotRow } from "../store/schema.ts";
import { selectFirstSlots, selectNextSlot } from "../store/slots.ts";
import type { Front, Seat } from "./seat.ts";

interface Found {
  slot: SlotRow;
  content: string;
}

/** The slot with the lowest turn among those that the rater has not seen. The caller must give them its ballot. */
export async function findNextSlot(seat: Seat): Promise<Found | undefined> {
  const { db, rater, known } = seat;
  if (known.draws > 1 && known.front === undefined) known.front = await readFront(seat);
  const inFront = known.front && takeFromFront(seat, known.front);
  if (inFront) return inFront;

  const [found] = await selectNextSlot(db, rater);
  if (!found) return undefined;
  const { content, ...slot } = found;
  known.front?.items.get(slot.position)?.seenBy.add(rater.number);
  return { slot, content: content! };
}

/** One query for a whole sitting, where one for each ballot would hold the dataset's lock for as many round trips. */
async function readFront({ db, dataset, known }: Seat): Promise<Front> {
  const turn = Math.min(...Array.from(known.raters.values(), ({ nextTurn }) => nextTurn));
  const rows = await selectFirstSlots(db, { datasetId: dataset.id, turn, count: known.draws });
  const items: Front["items"] = new Map();
  for (const { content, seenBy, ...slot } of rows) {
    known.slots.set(slot.position, slot);
    items.set(slot.position, { content: content!, seenBy: new Set(seenBy?.split(",").map(Number)) });
  }
  return { items, lastTurn: rows.at(-1)?.turn ?? 0 };
}

function takeFromFront({ rater, known }: Seat, { items, lastTurn }: Front): Found | undefined {
  let first: SlotRow | undefined;
  for (const [position, { seenBy }] of items) {
    const slot = known.slots.get(position)!;
    if (slot.turn !== null && slot.turn <= (first?.turn ?? lastTurn) && !seenBy.has(rater.number)) first = slot;
  }
  if (!first) return undefined;
  const { content, seenBy } = items.get(first.position)!;
  seenBy.add(rater.number);
  return { slot: first, content };
}
