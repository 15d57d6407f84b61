import type { Evaluation } from "../evaluate/evaluation.ts";
import type { DatasetRow } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import { diagnose } from "../verdict/diagnostics/diagnose.ts";
import type { Diagnostics } from "../verdict/diagnostics/diagnostics.ts";
import type { Summary } from "../verdict/summary.ts";
import { deleteDataset } from "./delete-dataset.ts";
import { findMatches, type Search } from "./review/find-matches.ts";
import { createReviewReader, type Review } from "./review/review.ts";
import { type ItemRequest, reviewItems } from "./review/review-items.ts";
import type { Matches, ReviewedItem } from "./review/reviewed-item.ts";
import { summarizeDataset } from "./summarize-dataset.ts";

/** What the results page shows beside the summary. */
export interface Diagnosis {
  diagnostics: Diagnostics;
  evaluation?: Evaluation;
}

/** All that goes through a dataset whole. Only plain data goes in and out, so that a server can have a thread do it. */
export interface Results {
  summarize(dataset: DatasetRow): Promise<Summary>;
  diagnose(dataset: DatasetRow, summary: Summary): Promise<Diagnosis>;
  findMatches(dataset: DatasetRow, search: Search): Promise<Matches>;
  reviewItems(dataset: DatasetRow, request: ItemRequest): Promise<ReviewedItem[]>;
  exportWorkbook(dataset: DatasetRow, sheet: "items" | "votes" | "skips"): Promise<Uint8Array>;
  delete(dataset: DatasetRow): Promise<void>;
}

export function createResults(store: Store): Results {
  const { db } = store;
  const readReview = createReviewReader(store);
  const diagnosed = new WeakMap<Review, Diagnostics>();
  return {
    summarize: (dataset) => summarizeDataset({ store }, dataset),
    async diagnose(dataset, summary) {
      const review = await readReview(dataset);
      if (!diagnosed.has(review)) diagnosed.set(review, diagnose(summary, review.evidence));
      return { diagnostics: diagnosed.get(review)!, evaluation: review.scoring.evaluation };
    },
    findMatches: async (dataset, search) => findMatches(await readReview(dataset), search),
    reviewItems: async (dataset, request) =>
      reviewItems(db, dataset, await readReview(dataset, { mayLag: true }), request),
    async exportWorkbook(dataset, sheet) {
      const { exportDataset } = await import("./export-dataset.ts");
      const { xlsxBytes } = await import("../files/xlsx-bytes.ts");
      return xlsxBytes([(await exportDataset(db, dataset))[sheet]], `${sheet}.xlsx`);
    },
    delete: (dataset) => deleteDataset({ store }, dataset.id),
  };
}
