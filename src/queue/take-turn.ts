import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Pool } from "pg";
import type { Endpoint } from "../providers/endpoint.ts";
import { gapFor } from "../providers/pacer.ts";

/** A worker that has stalled for longer books again, or its calls would all start at once, in the turns of others. */
const LATEST_START_MS = 1000;

const NOW = "(extract(epoch from statement_timestamp()) * 1e6)::bigint";
/** A turn is worth nothing after a crash, so its commit does not wait for the disk. */
const BOOK_TURN = `
  insert into paces (endpoint, "nextStart") values ($1, ${NOW} + $2::bigint)
  on conflict (endpoint) do update set "nextStart" = greatest(paces."nextStart", ${NOW}) + $2::bigint
  returning "nextStart" - $2::bigint - ${NOW} as wait, set_config('synchronous_commit', 'off', true)`;

/**
 * Waits for the next start that a model's rate limit allows, over all workers and runs, by the database's clock.
 * BullMQ's own limit is one for a whole queue, and lets a window's calls go in a burst.
 */
export async function takeTurn(pool: Pool, { spec, address }: Endpoint, rpm: number): Promise<void> {
  const endpoint = hash("sha256", JSON.stringify([spec, address]), "base64url");
  for (;;) {
    const asked = performance.now();
    const { rows } = await pool.query<{ wait: number }>(BOOK_TURN, [endpoint, Math.ceil(gapFor(rpm) * 1000)]);
    const wait = rows[0]!.wait / 1000;
    await sleep(wait);
    if (performance.now() - asked - wait <= LATEST_START_MS) return;
  }
}
