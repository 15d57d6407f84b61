import { setImmediate } from "node:timers/promises";

/** Reads rows by ranges of position, and lets other requests through between the ranges. */
export async function readPages<Row>(
  count: number,
  pageSize: number,
  read: (from: number, before: number) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let from = 0; from < count; from += pageSize) {
    if (from > 0) await setImmediate();
    for (const row of await read(from, Math.min(count, from + pageSize))) rows.push(row);
  }
  return rows;
}

/** Gives a long list a page at a time, and lets other requests through between the pages. */
export async function* inPages<Entry>(entries: readonly Entry[], pageSize: number): AsyncGenerator<Entry[]> {
  for (let from = 0; from < entries.length; from += pageSize) {
    if (from > 0) await setImmediate();
    yield entries.slice(from, from + pageSize);
  }
}
