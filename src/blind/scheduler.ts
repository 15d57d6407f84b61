import { randomUUID } from "node:crypto";
import { insertBallot, selectExpiredBallots, updateBallotOutcome } from "../store/ballots.ts";
import { modelsOf } from "../store/datasets.ts";
import { readItem } from "../store/items.ts";
import { rewindRaters } from "../store/raters.ts";
import type { BallotRow, SlotRow } from "../store/schema.ts";
import { readSomeSlots, updateSlotCounts } from "../store/slots.ts";
import type { Item } from "../table/table.ts";
import { BALLOT_SIZE } from "../verdict/plan.ts";
import { chooseModels, modelsWithAnswers } from "./choose-models.ts";
import { findNextSlot } from "./find-next-slot.ts";
import { requireOwnBallot, type Seat } from "./seat.ts";
import type { Services } from "./services.ts";
import { shuffle } from "./shuffle.ts";
import { turnOf, votesLeft, votesPlanned } from "./turns.ts";

/** How long an open ballot keeps its item from other raters. A vote on it counts however late it comes. */
const HOLD_TIME = 10 * 60_000;

type Counts = Pick<SlotRow, "votes" | "held" | "skips">;

/** The rater's open ballot, else a new one, else null when they have seen every item. */
export async function drawBallot(seat: Seat, services: Services): Promise<{ ballot: BallotRow; item: Item } | null> {
  const { db, dataset, rater, known } = seat;
  if (rater.served > rater.voted + rater.skipped) {
    const ballot = await requireOwnBallot(seat, rater.lastBallot!);
    return { ballot, item: await readItem(db, dataset.id, ballot.item) };
  }

  const now = services.now();
  if (!known.swept) {
    for (const expired of await selectExpiredBallots(db, { datasetId: dataset.id, now })) {
      await settleBallot(seat, expired, { vote: null, skipped: 0 });
    }
    known.swept = true;
  }
  const found = await findNextSlot(seat);
  rater.nextTurn = found?.slot.turn ?? Number.MAX_SAFE_INTEGER;
  if (!found) return null;

  const { content, slot } = found;
  const item: Item = JSON.parse(content);
  const ballot: BallotRow = {
    // Starting with the time keeps new rows together on disk.
    id: `${now.toString(36)}${randomUUID().slice(-12)}`,
    datasetId: dataset.id,
    item: slot.position,
    rater: rater.number,
    models: JSON.stringify(shuffle(pickModels(seat, item, services.random), services.random)),
    previous: rater.lastBallot,
    heldUntil: now + HOLD_TIME,
    skipped: 0,
    skipNote: null,
    vote: null,
    createdAt: now,
  };
  await insertBallot(db, ballot);
  await moveSlot(seat, slot, { votes: 0, held: 1, skips: 0 });
  rater.served++;
  rater.lastBallot = ballot.id;
  return { ballot, item };
}

/** Marks a ballot as voted on or skipped, or with neither as expired, and moves its item in the schedule to match. */
export async function settleBallot(
  seat: Seat,
  ballot: BallotRow,
  outcome: Pick<BallotRow, "vote" | "skipped">,
): Promise<void> {
  const { db, known } = seat;
  await updateBallotOutcome(db, { id: ballot.id, ...outcome });
  known.ballots.set(ballot.id, { ...ballot, ...outcome, heldUntil: null });
  const slot = known.slots.get(ballot.item) ?? (await readSomeSlots(db, ballot.datasetId, [ballot.item]))[0];
  await moveSlot(seat, slot!, {
    votes: Number(outcome.vote !== null) - Number(ballot.vote !== null),
    held: -Number(ballot.heldUntil !== null),
    skips: outcome.skipped - ballot.skipped,
  });
}

async function moveSlot({ db, dataset, known }: Seat, before: SlotRow, change: Counts): Promise<void> {
  const after: SlotRow = {
    ...before,
    votes: before.votes + change.votes,
    held: before.held + change.held,
    skips: before.skips + change.skips,
  };
  const turn = turnOf(after, dataset);
  await updateSlotCounts(db, { ...after, turn });
  known.slots.set(after.position, { ...after, turn });
  dataset.votesPlanned += votesPlanned(after, dataset) - votesPlanned(before, dataset);
  dataset.votesLeft += votesLeft(after, dataset) - votesLeft(before, dataset);

  if (turn === null || (before.turn !== null && turn >= before.turn)) return;
  // The item has moved back, perhaps to before where some raters' searches start.
  for (const rater of known.raters.values()) rater.nextTurn = Math.min(rater.nextTurn, turn);
  known.front &&= null;
  await rewindRaters(db, dataset.id, turn);
}

function pickModels({ dataset }: Seat, item: Item, random: () => number): number[] {
  const models = modelsOf(dataset);
  const available = modelsWithAnswers(item, models);
  if (models.length <= BALLOT_SIZE) return available;
  const meetings: number[] = JSON.parse(dataset.meetings ?? "[]");
  const chosen = chooseModels(available, meetings, random);
  dataset.meetings = JSON.stringify(Array.from(meetings, (count) => count ?? 0));
  return chosen;
}
