import { setImmediate } from "node:timers/promises";
import { type SelectQueryBuilder, sql } from "kysely";

// Each of these lets other requests through between its pages.

/** The ranges of position that cover the first `count`. */
export async function* rangesOf(count: number, pageSize: number): AsyncGenerator<[from: number, before: number]> {
  for (let from = 0; from < count; from += pageSize) {
    if (from > 0) await setImmediate();
    yield [from, Math.min(count, from + pageSize)];
  }
}

export async function* inPages<Entry>(entries: readonly Entry[], pageSize: number): AsyncGenerator<Entry[]> {
  for await (const range of rangesOf(entries.length, pageSize)) yield entries.slice(...range);
}

const ROWS_PER_PAGE = 500;

/** Shows `visit` the query's rows whose `position` is under `count`, in that order, holding a page of them at a time. */
export async function scanRows<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { position, count, signal }: { position: string; count: number; signal?: AbortSignal },
  visit: (row: Row) => void,
): Promise<void> {
  const column = sql.ref(position);
  for await (const [from, before] of rangesOf(count, ROWS_PER_PAGE)) {
    if (signal?.aborted) return;
    const page = query.where(column, ">=", from).where(column, "<", before).orderBy(column);
    for (const row of await page.execute()) visit(row);
  }
}
