import { expect, test } from "vitest";
import { readTablePages } from "./copy-tables.ts";
import { readLayout } from "./layout.ts";
import { migrate } from "./migrate.ts";
import { connect } from "./sqlite-connection.ts";

test("every table has a key to be copied by", async () => {
  expect((await readLayout()).filter(({ key }) => key.length === 0)).toEqual([]);
});

test("large rows are read a few at a time, and small ones by the hundred", async () => {
  const { db } = connect(":memory:");
  await migrate(db);
  const rows = Array.from({ length: 304 }, (_, n) => ({ name: String(1000 + n), value: n < 4 ? "x".repeat(3e6) : "" }));
  await db.insertInto("settings").values(rows).execute();
  const table = (await readLayout()).find(({ name }) => name === "settings");
  const pages = [];
  for await (const page of readTablePages(db, table)) pages.push(page.map(({ name }) => name));
  expect(pages.map(({ length }) => length)).toEqual([2, 2, 250, 50]);
  expect(pages.flat()).toEqual(rows.map(({ name }) => name));
});
