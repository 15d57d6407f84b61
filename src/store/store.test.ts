import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { insertSetting, openForTest, settingNames, testStore } from "../../tests/support/store-suite.ts";
import { connect } from "./sqlite-connection.ts";
import { openStore } from "./store.ts";

function newPath() {
  const folder = mkdtempSync(join(tmpdir(), "tastetest-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "test.db");
}

testStore(newPath);

test("a commit waits for the disk", async () => {
  const store = await openForTest(newPath());
  const { rows } = await store.write((db) => sql`select * from pragma_synchronous, pragma_journal_mode`.execute(db));
  expect(rows).toMatchObject([{ synchronous: 2, journal_mode: "wal" }]);
});

test("a file that cannot grow acknowledges only what it holds, and works again once it can", async () => {
  const store = await openForTest(newPath());
  await store.write((db) => sql`pragma max_page_count = 1`.execute(db));
  const [small, large] = await Promise.allSettled([
    store.write((db) => insertSetting(db, "a")),
    store.write((db) => insertSetting(db, "b", "x".repeat(1_000_000))),
  ]);
  expect(large.reason).toMatchObject({ code: "unavailable", message: expect.stringContaining("Free some disk space") });
  expect(await settingNames(store)).toEqual(small.status === "fulfilled" ? ["a"] : []);
  await store.write((db) => sql`pragma max_page_count = 100000`.execute(db));
  await store.write((db) => insertSetting(db, "b", "x".repeat(1_000_000)));
  expect(await settingNames(store)).toContain("b");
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
