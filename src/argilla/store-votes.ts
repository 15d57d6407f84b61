import { rankAmong } from "../blind/places.ts";
import { modelsOf } from "../store/datasets.ts";
import { insertRows } from "../store/insert-rows.ts";
import { readRaters } from "../store/raters.ts";
import type { Database, DatasetRow, VoteRow } from "../store/schema.ts";
import { readSlots, updateSlot } from "../store/slots.ts";
import { encodePlaces, readVotes, WITHDRAWN } from "../store/votes.ts";
import type { ArgillaTest, SubmittedVote } from "./read-test.ts";

export interface VoteChanges {
  added: number;
  changed: number;
  /** Votes that an earlier pull stored, and that have since been discarded, made drafts or deleted. */
  withdrawn: number;
}

interface Source {
  test: ArgillaTest<unknown>;
  /** Where each of the test's items is stored. */
  positions: readonly number[];
  /** Rater numbers by Argilla's user id. New raters are added to it. */
  userIds: Map<string, number>;
  now: number;
}

type Cast = Pick<VoteRow, "item" | "rater">;

/** Makes the current votes of the raters who came from Argilla equal to those that they have submitted there. */
export async function storeVotes(
  db: Database,
  dataset: DatasetRow,
  source: Source,
): Promise<VoteChanges & { dataset: DatasetRow }> {
  const { test, positions, userIds } = source;
  await addRaters(db, dataset.id, source);
  const pulled = new Set(userIds.values());
  const keyOf = ({ item, rater }: Cast): string => `${item} ${rater}`;
  const stored = await readVotes(db, dataset, ["item", "rater", "places", "note"]);
  const latest = new Map(
    stored.item.map((item, position) => {
      const vote = {
        position,
        item,
        rater: stored.rater[position]!,
        places: stored.places[position],
        note: stored.note[position],
      };
      return [keyOf(vote), vote];
    }),
  );
  const unmatched = new Map([...latest].filter(([, { rater, places }]) => pulled.has(rater) && places !== WITHDRAWN));

  const models = modelsOf(dataset);
  const rows: VoteRow[] = [];
  const append = (row: Omit<VoteRow, "datasetId" | "position" | "seconds">): number =>
    rows.push({ datasetId: dataset.id, position: dataset.voteCount + rows.length, seconds: null, ...row });
  for (const [index, { models: shown, votes }] of test.items.entries()) {
    const indexes = shown.map((name) => models.indexOf(name));
    for (const vote of votes) {
      const cast: Cast = { item: positions[index]!, rater: userIds.get(vote.userId)! };
      const [places, note] = [placesOf(vote, indexes), vote.note && JSON.stringify(vote.note)];
      const earlier = unmatched.get(keyOf(cast));
      unmatched.delete(keyOf(cast));
      if (earlier?.places === places && earlier.note === note) continue;
      append({ ...cast, places, note, replaces: earlier?.position ?? null, createdAt: vote.time });
    }
  }
  const withdrawn = [...unmatched.values()];
  for (const { item, rater, position } of withdrawn) {
    append({ item, rater, places: WITHDRAWN, note: null, replaces: position, createdAt: source.now });
  }
  await insertRows(db, "votes", rows, (row) => row);

  const added = rows.filter(({ replaces }) => replaces === null);
  await updateCounts(db, dataset, added, withdrawn);
  return {
    dataset: {
      ...dataset,
      voteCount: dataset.voteCount + rows.length,
      verdict: withdrawn.length > 0 ? null : dataset.verdict,
    },
    added: added.length,
    changed: rows.length - added.length - withdrawn.length,
    withdrawn: withdrawn.length,
  };
}

async function addRaters(db: Database, datasetId: number, { test, userIds, now }: Source): Promise<void> {
  const first = (await readRaters(db, datasetId)).length;
  const fresh = [...test.raters].filter(([userId]) => !userIds.has(userId));
  for (const [offset, [userId]] of fresh.entries()) userIds.set(userId, first + offset);
  await insertRows(db, "raters", fresh, ([userId, name]) => ({
    datasetId,
    number: userIds.get(userId)!,
    name,
    served: 0,
    voted: 0,
    skipped: 0,
    nextTurn: 0,
    createdAt: now,
  }));
}

/** Argilla keeps ties as they were entered, as 1-1-2 or 3-3-3. */
function placesOf({ places }: SubmittedVote, models: readonly number[]): string {
  const entered = places.map((place, index) => ({ ...place, model: models[index]! }));
  return encodePlaces(entered.map((place) => ({ ...place, rank: rankAmong(entered, place) })));
}

async function updateCounts(
  db: Database,
  dataset: DatasetRow,
  added: readonly Cast[],
  withdrawn: readonly Cast[],
): Promise<void> {
  const changesBy = (key: keyof Cast): Map<number, number> => {
    const changes = new Map<number, number>();
    for (const vote of added) changes.set(vote[key], (changes.get(vote[key]) ?? 0) + 1);
    for (const vote of withdrawn) changes.set(vote[key], (changes.get(vote[key]) ?? 0) - 1);
    return changes;
  };
  const slots = await readSlots(db, dataset, ["votes"]);
  for (const [item, change] of changesBy("item"))
    await updateSlot(db, dataset.id, item, { votes: slots.votes[item]! + change });
  for (const [rater, change] of changesBy("rater")) {
    await db
      .updateTable("raters")
      .set((column) => ({ served: column("served", "+", change), voted: column("voted", "+", change) }))
      .where("datasetId", "=", dataset.id)
      .where("number", "=", rater)
      .execute();
  }
}
