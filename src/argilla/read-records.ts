import { TastetestError } from "../errors.ts";
import type { Argilla } from "./client.ts";
import type { ArgillaDataset, ArgillaRecord } from "./layout.ts";

/** Argilla's largest. */
const PAGE_SIZE = 1000;

/** Every record once. `keep` takes what is wanted of each, so that only a page of answers is held at a time. */
export async function readRecords<Kept>(
  argilla: Argilla,
  dataset: ArgillaDataset,
  { responses }: { responses: boolean },
  keep: (record: ArgillaRecord) => Kept,
): Promise<Kept[]> {
  const path = `/datasets/${dataset.id}/records?limit=${PAGE_SIZE}${responses ? "&include=responses" : ""}`;
  const kept = new Map<string, Kept>();
  let expected: number | undefined;
  for (let offset = 0; offset < (expected ?? 1); offset += PAGE_SIZE) {
    const { items, total } = await argilla.call<{ items: ArgillaRecord[]; total: number }>(
      "GET",
      `${path}&offset=${offset}`,
    );
    // Pages are cut by position, so a record that is deleted meanwhile would hide another.
    if (total < (expected ?? 0)) throw movedError();
    expected = total;
    for (const record of items) kept.set(record.id, keep(record));
  }
  if (kept.size !== expected) throw movedError();
  return [...kept.values()];
}

function movedError(): TastetestError {
  return new TastetestError("unavailable", "Argilla's records changed while they were being read. Try again.");
}
