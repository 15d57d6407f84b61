import { modelsOf } from "../store/datasets.ts";
import type { DatasetRow } from "../store/schema.ts";
import { createMasker } from "./masking/create-masker.ts";

const MOST_KEPT = 100;

/** By the list of models. Making a masker takes longer than all the rest of a ballot. */
const maskers = new Map<string, (text: string) => string>();

export function maskerOf(dataset: DatasetRow): (text: string) => string {
  const masker = maskers.get(dataset.models) ?? createMasker(modelsOf(dataset));
  if (maskers.size >= MOST_KEPT) maskers.clear();
  maskers.set(dataset.models, masker);
  return masker;
}
