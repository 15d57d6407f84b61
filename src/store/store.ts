import { openSqlite } from "./sqlite-store.ts";
import type { Store } from "./store-contract.ts";

export type { Store };

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Opens a SQLite file or a PostgreSQL URL, creating or migrating its tables. Any number of processes may do so. */
export async function openStore(location: string): Promise<Store> {
  return isPostgresUrl(location) ? (await import("./postgres-store.ts")).openPostgres(location) : openSqlite(location);
}
