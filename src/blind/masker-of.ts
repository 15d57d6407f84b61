import { modelsOf } from "../store/datasets.ts";
import type { DatasetRow } from "../store/schema.ts";
import { createMasker, type Masker } from "./masking/create-masker.ts";
import type { Party } from "./masking/language.ts";

const MOST_KEPT = 100;

/** By the list of models. Making a masker takes longer than all the rest of a ballot. */
const maskers: Record<Party, Map<string, Masker>> = { writer: new Map(), addressee: new Map() };

export function maskerOf(dataset: DatasetRow, party: Party): Masker {
  const kept = maskers[party];
  if (!kept.has(dataset.models)) {
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(dataset.models, createMasker(modelsOf(dataset), party));
  }
  return kept.get(dataset.models)!;
}
