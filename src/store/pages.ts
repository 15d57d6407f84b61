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
