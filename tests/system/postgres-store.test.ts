import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { Client } from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { deleteDataset } from "../../src/blind/delete-dataset.ts";
import { importTable } from "../../src/blind/import-table.ts";
import { rememberAddress } from "../../src/blind/links.ts";
import { storedReplies } from "../../src/store/replies.ts";
import { openStore } from "../../src/store/store.ts";
import { createApi, csvOf, inColumnOrder } from "../support/api.ts";
import { createBlindTest, numberedTable } from "../support/blind-test.ts";
import { askAbout, copyFixture, readAnswers } from "../support/format-1.ts";
import { freePort, startPostgres } from "../support/postgres.ts";
import { holdWrite, insertSetting, openForTest, settingNames, testStore } from "../support/store-suite.ts";
import { readStoredRows } from "../support/stored-rows.ts";
import { createFolder } from "../support/tastetest.ts";
import { testThreadedResults } from "../support/threaded-results-suite.ts";

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

async function query(url, text) {
  const client = new Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

// First, as PostgreSQL takes longer to stop for each database that it has to flush.
test("a paid reply that comes while PostgreSQL is down is stored once it is back", async () => {
  const replies = storedReplies(await openForTest(postgres.createDatabase()));
  const reply = { request: "r", sample: 0, content: "{}" };
  await postgres.stop();
  const saving = replies.save(reply);
  const meanwhile = await Promise.race([saving.catch(String), setTimeout(100, "still waiting")]);
  await postgres.start();
  await saving;
  expect([meanwhile, await replies.read(["r"])]).toEqual(["still waiting", [reply]]);
});

// A locale that sorts "a" before "B", as most servers' do.
testStore(() => postgres.createDatabase("-T", "template0", "--locale-provider", "icu", "--icu-locale", "en"));
describe("results", () => testThreadedResults(() => postgres.createDatabase()));

test("one dataset's writes do not wait for another's", async () => {
  const store = await openForTest(postgres.createDatabase());
  const finish = await holdWrite(store, "a", 1);
  await store.write((db) => insertSetting(db, "b"), 2);
  expect(await settingNames(store)).toEqual(["b"]);
  await finish();
});

test("an import and a deletion wait for their own dataset's votes, and for no other's", async () => {
  const store = await openForTest(postgres.createDatabase());
  const services = { store, now: Date.now, random: Math.random };
  const add = (name) => importTable(services, numberedTable(1), { workspace: "default", name });
  const { dataset } = await add("busy");
  const finish = await holdWrite(store, "a", dataset.id);
  const waiting = add("busy");

  const twice = await Promise.all([add("other"), add("other")]);
  expect(twice.map(({ isNew }) => isNew).sort()).toEqual([false, true]);
  await deleteDataset(services, twice[0].dataset.id);
  await rememberAddress(services, "http://127.0.0.1:1");
  expect(await Promise.race([waiting, "still waiting"])).toBe("still waiting");
  await finish();
  expect(await waiting).toMatchObject({ isNew: false, added: 0 });
});

test("votes that come together on a new dataset read only their own slots", async () => {
  const blind = await createBlindTest(numberedTable(2000), {}, postgres.createDatabase());
  onTestFinished(blind.remove);
  const [{ "QUERY PLAN": plan }] = await blind.services.store.write((db) =>
    db
      .selectFrom("slots")
      .selectAll()
      .where("datasetId", "=", 1)
      .where("position", "in", [3, 5, 8])
      .explain("json", sql`analyze`),
  );
  expect(plan[0].Plan).toMatchObject({ "Actual Rows": 3 });
  expect(plan[0].Plan.Filter).toBeUndefined();
  // Counting again for each page of items would take longer than storing them.
  const counted = sql`select analyze_count from pg_stat_user_tables where relname = 'slots'`;
  expect((await counted.execute(blind.services.store.db)).rows).toEqual([{ analyze_count: 1 }]);
});

test("a commit waits for the disk though the server's default is not to", async () => {
  const store = await openForTest(`${postgres.createDatabase()}?options=-c%20synchronous_commit%3Doff`);
  const show = async (db) => (await sql`show synchronous_commit`.execute(db)).rows[0].synchronous_commit;
  expect([await show(store.db), await store.write(show)]).toEqual(["off", "on"]);
});

test("a database from a newer version, another program's, or one that cannot hold Japanese is refused", async () => {
  const [newer, taken] = [postgres.createDatabase(), postgres.createDatabase()];
  await query(newer, "create view tastetest_format as select 99 as user_version");
  await expect(openStore(newer)).rejects.toThrow("written by a newer tastetest (format 99");
  await query(taken, "create table settings (theirs text)");
  await expect(openStore(taken)).rejects.toThrow("another program's tables");
  expect((await query(taken, "select from pg_tables where schemaname = 'public'")).rowCount).toBe(1);
  await expect(openStore(postgres.createDatabase("-T", "template0", "-E", "LATIN1"))).rejects.toThrow("as LATIN1");
});

test("format 1 goes from SQLite to PostgreSQL and back with every row, and work goes on there", async () => {
  const folder = createFolder(postgres.createDatabase());
  onTestFinished(folder.remove);
  const fixture = copyFixture(folder);
  expect(await folder.run(["restore", fixture])).toMatchObject({ status: 0 });
  expect(await folder.run(["backup", "back.db"])).toMatchObject({ status: 0 });
  const rows = await readStoredRows(fixture);
  expect(await readStoredRows(folder.store)).toEqual(rows);
  expect(await readStoredRows(join(folder.path, "back.db"))).toEqual(rows);
  expect(await askAbout(folder)).toEqual(readAnswers().said);

  const server = await folder.serve(["blind", folder.write("new.csv", csvOf(3, ["a", "b"]))]);
  expect(await (await createApi(server).join()).rate(3, inColumnOrder)).toHaveLength(3);
  const api = createApi({ ...server, invite: rows.tokens.find(({ role }) => role === "invite").token });
  const countVotes = async () =>
    (await api.call("GET", "/api/workspaces/default/datasets/jokes/summary", server.ownerToken)).body.votes;
  await (await api.join()).rate(2, inColumnOrder);
  expect(await countVotes()).toBe(26);
  expect(await folder.run(["restore", "back.db", "--replace"])).toMatchObject({ status: 0 });
  expect(await countVotes()).toBe(24);
});

test("a wrong URL gets a message that names the cause and not the password", async () => {
  const folder = createFolder();
  const { password, host } = new URL(postgres.url);
  for (const [url, status, cause] of [
    [`postgres://tastetest:${password}x@${host}/postgres`, 3, "refused the sign-in"],
    [`postgres://tastetest:${password}@${host}/absent`, 3, "no such database"],
    [`postgres://tastetest:${password}@127.0.0.1:${await freePort()}/postgres`, 3, "cannot be reached"],
    [`postgres://tastetest:${password}#@${host}/postgres`, 2, "%23"],
    [`mysql://tastetest:${password}@${host}/postgres`, 2, "must look like"],
  ]) {
    const result = await folder.run(["list"], { TASTETEST_DATABASE_URL: url });
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
    expect(result.stderr).not.toContain(password);
  }
  await folder.remove();
});
