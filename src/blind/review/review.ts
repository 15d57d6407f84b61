import { hash } from "node:crypto";
import { readSkips } from "../../store/responses.ts";
import type { Database, DatasetRow } from "../../store/schema.ts";
import { readEvaluation, readItemChanges, watchItems } from "../../store/scores.ts";
import type { Store } from "../../store/store.ts";
import { readVotes } from "../../store/votes.ts";
import { findDisputedItems } from "../../verdict/diagnostics/disputed-items.ts";
import { type Evidence, planEvidence } from "../../verdict/diagnostics/evidence.ts";
import { readPlan } from "../summarize-dataset.ts";
import { type ItemIndex, readItemIndex } from "./item-index.ts";
import type { Flag } from "./reviewed-item.ts";
import { readScoring, type Scoring } from "./scoring.ts";

const MOST_DATASETS_KEPT = 4;
/** A review that may lag is good for this many times as long as it took to read. */
const LAG_PER_READING = 20;

/** Every kind of evidence on one dataset. Items go by position. */
export interface Review {
  index: ItemIndex;
  scoring: Scoring;
  evidence: Evidence;
  flagged: Record<Flag, Set<number>>;
  /** Left with votes and with skips. */
  notes: { item: number; note: string }[];
}

/** With `mayLag`, the latest votes may be missing: for a reader who scrolls through a large test as they come. */
type ReviewReader = (dataset: DatasetRow, options?: { mayLag?: boolean }) => Promise<Review>;

/**
 * Keeps each part of a review until the database shows that it has changed. So a vote does not have the items or
 * the scores read again, and a change made through another server is seen at once.
 */
export function createReviewReader(store: Store): ReviewReader {
  const { db } = store;
  const indexes = createCache<ItemIndex>();
  const scorings = createCache<Scoring>();
  const reviews = createCache<{ review: Review; recentUntil: number }>();

  async function stateOfItems({ id, createdAt, itemCount }: DatasetRow): Promise<string> {
    const changes = (await readItemChanges(db, id)) ?? (await store.write((writer) => watchItems(writer, id), id));
    return `${createdAt} ${itemCount} ${changes}`;
  }

  async function readReview(dataset: DatasetRow, { mayLag = false } = {}): Promise<Review> {
    const { id } = dataset;
    const itemState = await stateOfItems(dataset);
    const evaluation = await readEvaluation(db, id);
    const scoreState = `${itemState} ${hash("sha1", evaluation ?? "")}`;
    const index = await indexes.read(id, itemState, () => readItemIndex(db, dataset));
    const scoring = await scorings.read(id, scoreState, () =>
      readScoring(db, dataset, evaluation && JSON.parse(evaluation)),
    );
    const last = mayLag ? await reviews.latest(id) : undefined;
    if (last?.review.scoring === scoring && performance.now() < last.recentUntil) return last.review;
    const { review } = await reviews.read(id, `${scoreState} ${dataset.revision}`, async () => {
      const started = performance.now();
      const review = await assembleReview(db, dataset, index, scoring);
      return { review, recentUntil: started + LAG_PER_READING * (performance.now() - started) };
    });
    return review;
  }

  return readReview;
}

interface Cache<Value> {
  /** The value kept for this state of the dataset, or else a new one. */
  read(datasetId: number, state: string, make: () => Promise<Value>): Promise<Value>;
  latest(datasetId: number): Promise<Value> | undefined;
}

function createCache<Value>(): Cache<Value> {
  const kept = new Map<number, { state: string; value: Promise<Value> }>();
  return {
    read(datasetId, state, make) {
      const last = kept.get(datasetId);
      const value = last?.state === state ? last.value : make();
      kept.delete(datasetId);
      kept.set(datasetId, { state, value });
      if (kept.size > MOST_DATASETS_KEPT) kept.delete(kept.keys().next().value!);
      value.catch(() => kept.delete(datasetId));
      return value;
    },
    latest: (datasetId) => kept.get(datasetId)?.value,
  };
}

async function assembleReview(db: Database, dataset: DatasetRow, index: ItemIndex, scoring: Scoring): Promise<Review> {
  const plan = await readPlan(db, dataset);
  const { note: voteNotes, seconds } = await readVotes(db, dataset, ["note", "seconds"]);
  const replaced = new Set(plan.votes.map(({ replaces }) => replaces));
  const notes: Review["notes"] = [];
  voteNotes.forEach((text, position) => {
    if (text !== null && !replaced.has(position))
      notes.push({ item: plan.votes[position]!.item, note: JSON.parse(text) });
  });
  for (const { item, note } of await readSkips(db, dataset)) if (note !== null) notes.push({ item, note });
  const { metrics, judges, unsure } = scoring;
  const evidence = { ...planEvidence(plan, seconds), items: index.facts, metrics, judges };
  const rejecting = evidence.votes.filter(
    ({ rater, places }) =>
      rater !== null && !evidence.raters[rater]!.leftOut && places.some((place) => place.unacceptable),
  );
  const flagged = {
    ...findDisputedItems(evidence),
    lowConfidence: unsure,
    unacceptable: new Set(rejecting.map(({ item }) => item)),
    notes: new Set(notes.map(({ item }) => item)),
  };
  return { index, scoring, evidence, flagged, notes };
}
