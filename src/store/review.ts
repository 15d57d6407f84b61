import type { Item } from "../table/table.ts";
import { readPulledVotesAt } from "./argilla.ts";
import { readItemRange, type StoredItem } from "./items.ts";
import { readPages } from "./pages.ts";
import type { Database, DatasetRow } from "./schema.ts";
import type { ItemScores } from "./scores.ts";

const ITEMS_PER_PAGE = 500;

/** Shows `visit` every item, holding a page of them at a time, and lets other requests through between pages. */
export async function scanItems(
  db: Database,
  dataset: DatasetRow,
  visit: (stored: StoredItem) => void,
  signal?: AbortSignal,
): Promise<void> {
  await readPages(dataset.itemCount, ITEMS_PER_PAGE, async (from, before) => {
    if (!signal?.aborted) for (const stored of await readItemRange(db, dataset.id, from, before)) visit(stored);
    return [];
  });
}

/** Undefined until `watchItems` has started the count. */
export async function readItemChanges(db: Database, datasetId: number): Promise<number | undefined> {
  const query = db.selectFrom("evaluations").select("itemChanges").where("datasetId", "=", datasetId);
  return (await query.executeTakeFirst())?.itemChanges;
}

export async function readItemsAt(db: Database, datasetId: number, positions: number[]): Promise<Map<number, Item>> {
  const rows = await db
    .selectFrom("items")
    .select(["position", "content"])
    .where("datasetId", "=", datasetId)
    .where("position", "in", positions)
    .execute();
  return new Map(rows.map(({ position, content }) => [position, JSON.parse(content)]));
}

export async function readScoresAt(
  db: Database,
  datasetId: number,
  positions: number[],
): Promise<Map<number, ItemScores>> {
  const rows = await db
    .selectFrom("scores")
    .select(["item", "content"])
    .where("datasetId", "=", datasetId)
    .where("item", "in", positions)
    .execute();
  return new Map(rows.map(({ item, content }) => [item, JSON.parse(content)]));
}

/** What a rater last did with an item. */
interface RaterResponse {
  item: number;
  rater: number;
  /** Null for a skip. */
  places: string | null;
  note: string | null;
}

export async function readResponsesAt(db: Database, datasetId: number, positions: number[]): Promise<RaterResponse[]> {
  const rows = await db
    .selectFrom("ballots")
    .leftJoin("votes", (join) =>
      join.onRef("votes.datasetId", "=", "ballots.datasetId").onRef("votes.position", "=", "ballots.vote"),
    )
    .select(["ballots.item", "ballots.rater", "ballots.skipped", "ballots.skipNote", "votes.places", "votes.note"])
    .where("ballots.datasetId", "=", datasetId)
    .where("ballots.item", "in", positions)
    .orderBy("ballots.rater")
    .execute();
  const pulled = await readPulledVotesAt(db, datasetId, positions);
  return [...pulled.map((vote) => ({ ...vote, skipped: 0, skipNote: null })), ...rows]
    .filter(({ places, skipped }) => places !== null || skipped === 1)
    .map(({ item, rater, places, note, skipNote }) => ({
      item,
      rater,
      places,
      note: JSON.parse((places === null ? skipNote : note) ?? "null"),
    }));
}

export async function readSkipNotes(db: Database, datasetId: number): Promise<{ item: number; note: string }[]> {
  const rows = await db
    .selectFrom("ballots")
    .select(["item", "skipNote"])
    .where("datasetId", "=", datasetId)
    .where("skipped", "=", 1)
    .where("skipNote", "is not", null)
    .execute();
  return rows.map(({ item, skipNote }) => ({ item, note: JSON.parse(skipNote!) }));
}

/** From a ballot's being handed out to each vote on it, by the vote's position. */
export function readVoteSeconds(db: Database, dataset: DatasetRow): Promise<number[]> {
  return readPages(dataset.voteCount, 2000, async (from, before) => {
    const rows = await db
      .selectFrom("votes")
      .innerJoin("ballots", (join) =>
        join
          .onRef("ballots.datasetId", "=", "votes.datasetId")
          .onRef("ballots.item", "=", "votes.item")
          .onRef("ballots.rater", "=", "votes.rater"),
      )
      .select(["votes.createdAt as cast", "ballots.createdAt as handedOut"])
      .where("votes.datasetId", "=", dataset.id)
      .where("votes.position", ">=", from)
      .where("votes.position", "<", before)
      .orderBy("votes.position")
      .execute();
    return rows.map(({ cast, handedOut }) => (cast - handedOut) / 1000);
  });
}

/** Shows `visit` every item's scores, a page at a time. */
export async function scanScores(
  db: Database,
  dataset: DatasetRow,
  visit: (position: number, scores: ItemScores) => void,
): Promise<void> {
  await readPages(dataset.itemCount, ITEMS_PER_PAGE, async (from, before) => {
    const rows = await db
      .selectFrom("scores")
      .select(["item", "content"])
      .where("datasetId", "=", dataset.id)
      .where("item", ">=", from)
      .where("item", "<", before)
      .execute();
    for (const { item, content } of rows) visit(item, JSON.parse(content));
    return [];
  });
}
