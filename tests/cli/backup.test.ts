import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { afterEach, beforeEach, expect, test } from "vitest";
import { connect } from "../../src/store/sqlite-connection.ts";
import { openStore } from "../../src/store/store.ts";
import { askAbout, copyFixture, FORMAT_1, readAnswers } from "../support/format-1.ts";
import { readStoredRows } from "../support/stored-rows.ts";
import { createFolder } from "../support/tastetest.ts";

let folder;
beforeEach(() => {
  folder = createFolder("");
});
afterEach(() => folder.remove());

const inFolder = (name) => join(folder.path, name);
const json = async (...args) => JSON.parse((await folder.run([...args, "--json"])).stdout);
async function expectRefusal(args, message) {
  expect(await folder.run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
}

async function tablesOf(path) {
  const store = await openStore(path);
  const { rows } = await sql`select name, sql from sqlite_master where name != 'backup_secrets' order by name`.execute(
    store.db,
  );
  await store.close();
  return rows;
}

test("a database of format 1 opens whole", async () => {
  mkdirSync(inFolder(".tastetest"));
  const path = copyFixture(folder, ".tastetest/tastetest.db");
  const { rows, said } = readAnswers();
  expect(await tablesOf(path), "A released migration must not be edited").toEqual(await tablesOf(inFolder("new.db")));
  expect(await askAbout(folder)).toEqual(said);
  const stored = Object.entries(await readStoredRows(path));
  expect(Object.fromEntries(stored.map(([table, { length }]) => [table, length]))).toMatchObject(rows);
});

test("a backup holds every row and Argilla's secret but not the owner token, and only its owner may read it", async () => {
  const fixture = copyFixture(folder);
  expect(await json("restore", fixture)).toMatchObject({ rows: readAnswers().rows, replaced: null });
  expect(readFileSync(fixture).equals(readFileSync(FORMAT_1.database))).toBe(true);
  folder.write(".tastetest/owner-token", "owner_quokka");
  const { stdout } = await folder.run(["backup", "copy.db"]);
  expect(stdout).toContain("Wrote 3 datasets, 28 items, 28 votes");

  const copy = readFileSync(inFolder("copy.db"));
  expect(copy.includes(readFileSync(inFolder(".tastetest/argilla-secret"), "utf8").trim())).toBe(true);
  expect([copy.includes("owner_quokka"), statSync(inFolder("copy.db")).mode & 0o777]).toEqual([false, 0o600]);
  expect(readdirSync(folder.path).sort()).toEqual([".tastetest", "copy.db", "format-1.db"]);
  expect(await readStoredRows(inFolder("copy.db"))).toEqual(await readStoredRows(fixture));
});

test("nothing is written over without --replace, and with it what was stored is kept", async () => {
  await expectRefusal(["backup", "copy.db"], "Nothing is stored");
  const fixture = copyFixture(folder);
  await folder.run(["restore", fixture]);
  await folder.run(["set", "jokes", "--question", "Newer?"]);
  folder.write(".tastetest/argilla-secret", "another secret");
  const before = await readStoredRows(folder.store);
  await Promise.all([
    expectRefusal(["backup", fixture], "--replace"),
    expectRefusal(["backup", ".tastetest/tastetest.db", "--replace"], "the database itself"),
    expectRefusal(["backup", "absent/copy.db"], "no such folder"),
    expectRefusal(["restore", fixture], "already holds 3 datasets"),
    expectRefusal(["restore", ".tastetest/tastetest.db", "--replace"], "the database in use"),
  ]);
  expect(await readStoredRows(folder.store)).toEqual(before);

  const { stdout, stderr } = await folder.run(["restore", fixture, "--replace", "--json"]);
  expect(await readStoredRows(JSON.parse(stdout).replaced)).toEqual(before);
  expect((await readStoredRows(folder.store)).datasets[0].question).toContain("面白い");
  expect(readFileSync(inFolder(".tastetest/argilla-secret"), "utf8")).toBe("another secret");
  expect(stderr).toContain("differs from the backup's");
});

test("a file that is no whole backup is refused before a store is made", async () => {
  const whole = readFileSync(FORMAT_1.database);
  const newer = connect(copyFixture(folder, "newer.db"));
  newer.exec("pragma user_version = 99");
  newer.close();
  await Promise.all([
    expectRefusal(["restore", "absent.db"], "no such file"),
    expectRefusal(["restore", "."], "this is a folder"),
    expectRefusal(["restore", folder.write("empty.db", "")], "not a tastetest backup"),
    expectRefusal(["restore", folder.write("t.csv", "question,a,b\n".repeat(99))], "not a tastetest backup"),
    expectRefusal(["restore", folder.write("cut.db", whole.subarray(0, -8192))], "cut short"),
    expectRefusal(["restore", folder.write("nipped.db", whole.subarray(0, -20))], "cut short"),
    expectRefusal(["restore", "newer.db"], "written by a newer tastetest"),
  ]);
  expect(readdirSync(folder.path)).not.toContain(".tastetest");
});
