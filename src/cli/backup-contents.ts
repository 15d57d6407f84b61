import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { countOf, grouped } from "../count.ts";
import { keptSecret } from "../files/home.ts";
import type { Secrets } from "../store/backup.ts";
import type { RowCounts } from "../store/copy-tables.ts";
import { warn } from "./output.ts";

/** Votes in Argilla mean nothing without its secret. The owner token is left out, as a new one does as well. */
const BACKED_UP = ["argilla-secret"];

export function readSecrets(home: string): Secrets {
  const present = BACKED_UP.filter((name) => existsSync(join(home, name)));
  return Object.fromEntries(present.map((name) => [name, readFileSync(join(home, name), "utf8").trim()]));
}

/** Never in the place of one that the home folder has. */
export function restoreSecrets(home: string, secrets: Secrets): void {
  for (const name of BACKED_UP) {
    const secret = secrets[name];
    if (!secret || keptSecret(home, name, () => secret) === secret) continue;
    warn(
      `${join(home, name)} differs from the backup's, and was kept. To get the backup's, move it away and restore again.`,
    );
  }
}

export function describeCounts(counts: RowCounts): string {
  const { datasets = 0, items = 0, votes = 0, replies = 0 } = counts;
  const paid = `${grouped(replies)} stored ${replies === 1 ? "reply" : "replies"}`;
  return `${countOf(datasets, "dataset")}, ${countOf(items, "item")}, ${countOf(votes, "vote")} and ${paid}`;
}
