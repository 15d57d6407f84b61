import { copyFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { sql } from "kysely";
import { importTable } from "../../src/blind/import-table.ts";
import type { Services } from "../../src/blind/services.ts";
import { summarizeDataset } from "../../src/blind/summarize-dataset.ts";
import { addRater } from "../../src/blind/tokens.ts";
import { replan } from "../../src/blind/turns.ts";
import { readTable } from "../../src/files/read-table.ts";
import { readDataset } from "../../src/store/datasets.ts";
import type { Database } from "../../src/store/schema.ts";
import { openStore } from "../../src/store/store.ts";
import { encodePlaces } from "../../src/store/votes.ts";
import type { Cell } from "./feature.ts";
import { inputFile, tableFile } from "./inputs.ts";
import { inventRankings, type Kind, MODELS, RATERS } from "./invented-rows.ts";
import { createProse } from "./prose.ts";

export const DATASET = "bench";
export const VOTES_PER_ITEM = 3;
const FIRST_VOTE_AT = Date.UTC(2026, 0);

/** Gives the cell a store of its own, with a table in it. */
export async function storeTable(cell: Cell, kind: Kind): Promise<void> {
  copyIn(cell, await tableStore(cell, kind));
}

export async function storeVotes(cell: Cell): Promise<void> {
  copyIn(cell, await voteStore(cell));
}

function tableStore(cell: Cell, kind: Kind): Promise<string> {
  const options = { workspace: "default", name: DATASET, raters: RATERS, votesPerItem: VOTES_PER_ITEM + 1 };
  return inputFile(cell, `${kind}.db`, (path) =>
    withStore(path, cell, async (services) =>
      importTable(services, await readTable(await tableFile(cell, kind)), options),
    ),
  );
}

/** A test with three votes on each item, of the four that are planned, and their verdict recorded. */
export function voteStore(cell: Cell): Promise<string> {
  return inputFile(cell, "votes.db", async (path) => {
    copyFileSync(await tableStore(cell, "texts"), path);
    await withStore(path, cell, async (services) => {
      for (let rater = 0; rater < RATERS; rater++) await addRater(services, 1, `Rater ${rater}`);
      await services.store.write((db) => insertVotes(db, cell));
      await summarizeDataset(services, await readDataset(services.store.db, 1));
    });
  });
}

/** In bulk, as casting each would take longer than the rest of the matrix. */
async function insertVotes(db: Database, { size, language }: Cell): Promise<void> {
  const { random, words, text } = createProse(language, 4);
  const votes = inventRankings(VOTES_PER_ITEM * size, language).map(({ item, rater, ranks }) => {
    const first = Math.floor(MODELS.length * random());
    const shown = MODELS.map((_, place) => (first + place) % MODELS.length);
    const places = encodePlaces(shown.map((model) => ({ model, rank: ranks[MODELS[model]!]!, unacceptable: false })));
    const note = random() < 0.02 ? JSON.stringify(text(words(8))) : null;
    return [Number(item), Number(rater), places, note, JSON.stringify(shown)];
  });
  const statements = [
    sql`create temp table given as select key as position, value ->> 0 as item, value ->> 1 as rater,
      value ->> 2 as places, value ->> 3 as note, value ->> 4 as models, ${FIRST_VOTE_AT} + 400 * key as time
      from json_each(${JSON.stringify(votes)})`,
    sql`insert into votes (datasetId, position, item, rater, places, note, seconds, createdAt)
      select 1, position, item, rater, places, note, 5 + position * 7919 % 15000 / 1000.0, time + 5000 + position * 7919 % 15000 from given`,
    sql`insert into ballots (datasetId, id, item, rater, models, skipped, vote, createdAt)
      select 1, printf('%020x', position), item, rater, models, 0, position, time from given`,
    sql`update raters set served = votes, voted = votes
      from (select rater, count(*) as votes from given group by rater) where rater = number`,
    sql`update slots set votes = ${VOTES_PER_ITEM}`,
  ];
  for (const statement of statements) await statement.execute(db);
  await replan(db, { ...(await readDataset(db, 1)), voteCount: votes.length });
}

async function withStore(path: string, cell: Cell, job: (services: Services) => Promise<unknown>): Promise<void> {
  const store = await openStore(path);
  await job({ store, now: Date.now, random: createProse(cell.language, 5).random });
  await sql`pragma wal_checkpoint(truncate)`.execute(store.db);
  await store.close();
}

function copyIn({ folder }: Cell, path: string): void {
  mkdirSync(dirname(folder.store), { recursive: true });
  copyFileSync(path, folder.store);
}
