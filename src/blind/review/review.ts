import { hash } from "node:crypto";
import { readItemChanges, readSkipNotes, readVoteSeconds } from "../../store/review.ts";
import type { Database, DatasetRow } from "../../store/schema.ts";
import { readEvaluation, watchItems } from "../../store/scores.ts";
import type { Store } from "../../store/store.ts";
import { readVotes } from "../../store/votes.ts";
import { findDisputedItems } from "../../verdict/diagnostics/disputed-items.ts";
import { type Evidence, planEvidence } from "../../verdict/diagnostics/evidence.ts";
import { currentVotes } from "../../verdict/summarize-plan.ts";
import { readPlan } from "../summarize-dataset.ts";
import { type ItemIndex, readItemIndex } from "./item-index.ts";
import type { Flag } from "./reviewed-item.ts";
import { readScoring, type Scoring } from "./scoring.ts";

const MOST_DATASETS_KEPT = 4;

/** Every kind of evidence on one dataset. Items go by position. */
export interface Review {
  index: ItemIndex;
  scoring: Scoring;
  evidence: Evidence;
  flagged: Record<Flag, Set<number>>;
  /** Left with votes and with skips. */
  notes: { item: number; note: string }[];
}

export type ReadReview = (dataset: DatasetRow) => Promise<Review>;

/**
 * Keeps each part of a review until the database shows that it has changed. So a vote does not have the items or
 * the scores read again, and a change made through another server is seen at once.
 */
export function createReviewReader(store: Store): ReadReview {
  const { db } = store;
  const indexes = createCache<ItemIndex>();
  const scorings = createCache<Scoring>();
  const reviews = createCache<Review>();

  return async (dataset) => {
    const { id } = dataset;
    const changes = (await readItemChanges(db, id)) ?? (await store.write((writer) => watchItems(writer, id), id));
    const evaluation = await readEvaluation(db, id);
    const itemState = `${dataset.createdAt} ${dataset.itemCount} ${changes}`;
    const scoreState = `${itemState} ${hash("sha1", evaluation ?? "")}`;
    return reviews(id, `${scoreState} ${dataset.revision}`, async () => {
      const index = await indexes(id, itemState, () => readItemIndex(db, dataset));
      const scoring = await scorings(id, scoreState, () =>
        readScoring(db, dataset, evaluation && JSON.parse(evaluation)),
      );
      return assembleReview(db, dataset, index, scoring);
    });
  };
}

function createCache<Value>(): (datasetId: number, state: string, read: () => Promise<Value>) => Promise<Value> {
  const kept = new Map<number, { state: string; value: Promise<Value> }>();
  return (datasetId, state, read) => {
    const last = kept.get(datasetId);
    const value = last?.state === state ? last.value : read();
    kept.delete(datasetId);
    kept.set(datasetId, { state, value });
    if (kept.size > MOST_DATASETS_KEPT) kept.delete(kept.keys().next().value!);
    value.catch(() => kept.delete(datasetId));
    return value;
  };
}

async function assembleReview(db: Database, dataset: DatasetRow, index: ItemIndex, scoring: Scoring): Promise<Review> {
  const seconds = await readVoteSeconds(db, dataset);
  const voteNotes = currentVotes(await readVotes(db, dataset, ["item", "note", "replaces"])).flatMap(
    ({ item, note }) => (note === null ? [] : { item, note: JSON.parse(note) as string }),
  );
  const notes = [...voteNotes, ...(await readSkipNotes(db, dataset.id))];
  const { metrics, judges, unsure } = scoring;
  const evidence = { ...planEvidence(await readPlan(db, dataset), seconds), items: index.facts, metrics, judges };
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
