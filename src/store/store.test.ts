import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "./sqlite-connection.ts";
import { openStore } from "./store.ts";

function newPath() {
  const folder = mkdtempSync(join(tmpdir(), "tastetest-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "test.db");
}
async function open(path) {
  const store = await openStore(path);
  onTestFinished(store.close);
  return store;
}
const insert = (db, name, value = "") => db.insertInto("settings").values({ name, value }).execute();
const names = async ({ db }) =>
  (await db.selectFrom("settings").select("name").orderBy("name").execute()).map(({ name }) => name);

test("a commit waits for the disk", async () => {
  const store = await open(newPath());
  const { rows } = await store.write((db) => sql`select * from pragma_synchronous, pragma_journal_mode`.execute(db));
  expect(rows).toMatchObject([{ synchronous: 2, journal_mode: "wal" }]);
});

test("a job that fails leaves nothing, and takes none of its neighbours with it", async () => {
  const store = await open(newPath());
  const failing = async (db) => {
    await insert(db, "b");
    throw new Error("no");
  };
  const results = await Promise.allSettled([
    store.write((db) => insert(db, "a")),
    store.write(failing),
    store.write((db) => insert(db, "c")),
  ]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(await names(store)).toEqual(["a", "c"]);
});

test("a write waits for another's lock while reads go on", async () => {
  const path = newPath();
  const [first, second] = [await open(path), await open(path)];
  let finish;
  const long = first.write(async (db) => {
    await insert(db, "a");
    await new Promise((resolve) => {
      finish = resolve;
    });
  });
  await expect.poll(() => finish).toBeDefined();
  const waiting = second.write((db) => insert(db, "b"));
  expect(await Promise.race([waiting, setTimeout(50, "still waiting")])).toBe("still waiting");
  expect(await names(second)).toEqual([]);
  finish();
  await Promise.all([long, waiting]);
  expect(await names(first)).toEqual(["a", "b"]);
});

test("a file that cannot grow acknowledges only what it holds, and works again once it can", async () => {
  const store = await open(newPath());
  await store.write((db) => sql`pragma max_page_count = 1`.execute(db));
  const [small, large] = await Promise.allSettled([
    store.write((db) => insert(db, "a")),
    store.write((db) => insert(db, "b", "x".repeat(1_000_000))),
  ]);
  expect(large.reason).toMatchObject({ code: "unavailable", message: expect.stringContaining("Free some disk space") });
  expect(await names(store)).toEqual(small.status === "fulfilled" ? ["a"] : []);
  await store.write((db) => sql`pragma max_page_count = 100000`.execute(db));
  await store.write((db) => insert(db, "b", "x".repeat(1_000_000)));
  expect(await names(store)).toContain("b");
});

test("a database from a newer version is refused untouched", async () => {
  const path = newPath();
  const newer = connect(path);
  newer.exec("create table future (x); pragma user_version = 99");
  newer.close();
  const before = readFileSync(path);
  await expect(openStore(path)).rejects.toThrow("written by a newer tastetest (format 99");
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a file that is no database is refused untouched", async () => {
  const path = newPath();
  writeFileSync(path, "question,a,b\n".repeat(100));
  await expect(openStore(path)).rejects.toThrow("is not a database");
  expect(readFileSync(path, "utf8")).toBe("question,a,b\n".repeat(100));
});
