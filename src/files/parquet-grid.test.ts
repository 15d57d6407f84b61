import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cellsOf, refusal, tableOf } from "../../tests/support/table-of.ts";

// Saved by pandas with zstd, and by PyArrow with Snappy.
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

it("reads a pandas file, with its index and a null", async () => {
  const table = await tableOf(fixture("pandas.parquet"));
  expect(cellsOf(table)).toEqual([
    ["a", "b"],
    ["色は?", "赤", "青"],
    ["Two?", "NA", null],
  ]);
  expect([table.items.map(({ id }) => id), table.stableIds]).toEqual([["7", "3"], false]);
});

it("reads nested and typed columns", async () => {
  const { items } = await tableOf(fixture("nested.parquet"), {
    models: ["reply.body.text", "calls", "single", "day", "flag"],
  });
  expect(items).toEqual([
    {
      id: "9007199254740993",
      prompt: "Colour?",
      history: [{ role: "system", text: "Be brief." }],
      context: "One.\n\nTwo.",
      references: ["red", "crimson"],
      answers: {
        "reply.body.text": "red",
        calls: '[{"name":"dim","arguments":{"pct":30}}]',
        single: "0.1",
        day: "2026-03-01",
        flag: "false",
      },
    },
    {
      id: "2",
      prompt: "When?",
      references: [],
      answers: { "reply.body.text": "today", calls: "[]", single: null, day: null, flag: "true" },
    },
  ]);
});

it("refuses a page whose header has lost its size, which the decoder would never get past", async () => {
  const bytes = Uint8Array.from(fixture("pandas.parquet")).with(8, 0);
  expect(await refusal(tableOf(bytes))).toMatch(/Parquet file cannot be read \(a page is damaged/);
});

it("refuses a cut file", async () => {
  expect(await refusal(tableOf(fixture("pandas.parquet").subarray(0, 500)))).toMatch(/Parquet file cannot be read/);
});
