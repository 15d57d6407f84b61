import type { DatasetRow } from "../../store/schema.ts";
import { createMasker, type Masker } from "./create-masker.ts";
import type { Party } from "./phrasing.ts";

const MOST_KEPT = 100;

/** By the list of models. Making a masker takes longer than all the rest of a ballot. */
const maskers: Record<Party, Map<string, Masker>> = { writer: new Map(), addressee: new Map() };

export function maskerOf({ models }: Pick<DatasetRow, "models">, party: Party): Masker {
  const kept = maskers[party];
  if (!kept.has(models)) {
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(models, createMasker(JSON.parse(models), party));
  }
  return kept.get(models)!;
}
