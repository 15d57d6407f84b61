import { TastetestError } from "../errors.ts";
import { updateSkipNote } from "../store/ballots.ts";
import { readDataset } from "../store/datasets.ts";
import { readItem } from "../store/items.ts";
import type { BallotRow, VoteRow } from "../store/schema.ts";
import { decodePlaces, encodePlaces, insertVote, selectVote } from "../store/votes.ts";
import type { Ballot, BallotVote, Briefing, Receipt } from "./ballot.ts";
import { placesOfVote, voteOfPlaces } from "./places.ts";
import { drawBallot, settleBallot } from "./scheduler.ts";
import { type RaterKey, readSeat, requireOpen, requireOwnBallot, type Seat } from "./seat.ts";
import type { Services } from "./services.ts";
import { progressOf, showBallot } from "./show-ballot.ts";
import { writeAtSeat } from "./sitting.ts";

/** `rater` is null for someone who holds the invite and has not joined yet. */
export async function readBriefing({ store }: Services, datasetId: number, rater: number | null): Promise<Briefing> {
  const seat = rater === null ? null : await readSeat(store.db, { datasetId, rater });
  const dataset = seat?.dataset ?? (await readDataset(store.db, datasetId));
  return {
    question: dataset.question,
    guidelines: dataset.guidelines,
    closed: dataset.closed === 1,
    rater: seat && { name: seat.rater.name, lastBallot: seat.rater.lastBallot },
    progress: progressOf(dataset, seat?.rater ?? { voted: 0, skipped: 0 }),
  };
}

/** The rater's open ballot, or their next. Null when they have seen every item. */
export function nextBallot(services: Services, key: RaterKey): Promise<Ballot | null> {
  return writeAtSeat(services, { ...key, next: true }, (seat) => drawAndShow(seat, services));
}

/** One of the rater's ballots, with what they made of it. */
export async function readBallot({ store }: Services, key: RaterKey, id: string): Promise<Ballot> {
  const seat = await readSeat(store.db, key);
  const ballot = await requireOwnBallot(seat, id);
  const shown = showBallot(seat, ballot, await readItem(seat.db, key.datasetId, ballot.item));
  if (ballot.skipped) shown.skipped = true;
  if (ballot.skipped && ballot.skipNote) shown.note = JSON.parse(ballot.skipNote);
  const vote = await latestVote(seat, ballot);
  if (vote) shown.vote = { ...voteOfPlaces(ballot, decodePlaces(vote.places)), note: JSON.parse(vote.note ?? '""') };
  return shown;
}

/** Resolves once the vote is on disk. A vote on a ballot that has one replaces it. */
export function castVote(
  services: Services,
  key: RaterKey,
  id: string,
  vote: BallotVote,
  { next = false } = {},
): Promise<Receipt> {
  return writeAtSeat(services, { ...key, ballot: id, next }, async (seat) => {
    const { db, dataset, rater } = seat;
    const ballot = await requireOwnBallot(seat, id);
    const places = encodePlaces(placesOfVote(ballot, vote));
    const note = encodeNote(vote.note);
    const earlier = await latestVote(seat, ballot);
    // A vote sent again because its reply was lost is already stored, even if the test has closed since.
    if (earlier?.places !== places || earlier.note !== note) {
      requireOpen(dataset);
      const position = dataset.voteCount++;
      const now = services.now();
      await insertVote(db, {
        datasetId: dataset.id,
        position,
        item: ballot.item,
        rater: rater.number,
        places,
        note,
        replaces: ballot.vote,
        seconds: (now - ballot.createdAt) / 1000,
        createdAt: now,
      });
      await settleBallot(seat, ballot, { vote: position, skipped: 0 });
      if (!earlier) rater.voted++;
      rater.skipped -= ballot.skipped;
      dataset.revision++;
    }
    return next ? { next: await drawAndShow(seat, services) } : {};
  });
}

export function skipBallot(
  services: Services,
  key: RaterKey,
  id: string,
  { next = false, note = "" } = {},
): Promise<Receipt> {
  return writeAtSeat(services, { ...key, ballot: id, next }, async (seat) => {
    const ballot = await requireOwnBallot(seat, id);
    if (ballot.vote !== null) {
      throw new TastetestError("conflict", "You have voted on this ballot. Send another vote to change that one.");
    }
    if (!ballot.skipped) {
      requireOpen(seat.dataset);
      await settleBallot(seat, ballot, { vote: null, skipped: 1 });
      seat.rater.skipped++;
      seat.dataset.revision++;
    }
    const skipNote = encodeNote(note);
    if (skipNote !== ballot.skipNote) {
      if (next) requireOpen(seat.dataset);
      await updateSkipNote(seat.db, id, skipNote);
      seat.known.ballots.delete(id);
    }
    return next ? { next: await drawAndShow(seat, services) } : {};
  });
}

function encodeNote(note = ""): string | null {
  return note.trim() ? JSON.stringify(note) : null;
}

async function drawAndShow(seat: Seat, services: Services): Promise<Ballot | null> {
  requireOpen(seat.dataset);
  const drawn = await drawBallot(seat, services);
  return drawn && showBallot(seat, drawn.ballot, drawn.item);
}

async function latestVote({ db }: Seat, { datasetId, vote }: BallotRow): Promise<VoteRow | undefined> {
  return vote === null ? undefined : (await selectVote(db, { datasetId, position: vote }))[0];
}
