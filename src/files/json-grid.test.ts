import { expect, it } from "vitest";
import { cellsOf, joined, refusal, tableOf } from "../../tests/support/table-of.ts";

const records = [
  { question: "One?", a: "x", b: null },
  { question: "Two?", a: "", b: "y" },
];
const lists = records.map(Object.values);
const header = ["question", "a", "b"];

it.each(
  Object.entries({
    records,
    wrapped: { version: 2, items: records },
    split: { columns: header, index: [0, 1], data: lists },
    table: { schema: { primaryKey: ["index"] }, data: records.map((record, index) => ({ index, ...record })) },
    index: { ...records },
    columns: { question: { 0: "One?", 1: "Two?" }, a: { 1: "", 0: "x" }, b: { 0: null, 1: "y" } },
    "lists by column": { question: ["One?", "Two?"], a: ["x", ""], b: [null, "y"] },
    "lists by row": [header, ...lists],
  }),
)("reads JSON laid out as %s", async (_, value) => {
  const table = await tableOf(JSON.stringify(value, null, 1));
  expect(cellsOf(table)).toEqual([
    ["a", "b"],
    ["One?", "x", null],
    ["Two?", "", "y"],
  ]);
  expect([table.files[0].format, table.stableIds]).toEqual(["JSON", false]);
});

it("keeps numbers as they are spelled, and keys in their order", async () => {
  const table = await tableOf('[{"id":12345678901234567891,"prompt":"n?","z":1.0,"2025":1e3,"7":false,"m":NaN}]');
  expect(table.items[0].id).toBe("12345678901234567891");
  expect(cellsOf(table)).toEqual([
    ["z", "2025", "7", "m"],
    ["n?", "1.0", "1e3", "false", null],
  ]);
});

it("reads JSON Lines with a BOM, CRLF, blank lines and absent keys", async () => {
  const table = await tableOf('\ufeff{"prompt":"One?","a":"x\\r\\ny"}\r\n\r\n{"b":"z","prompt":"Two?"}\r\n');
  expect(cellsOf(table)).toEqual([
    ["a", "b"],
    ["One?", "x\r\ny", null],
    ["Two?", null, "z"],
  ]);
  expect(table.warnings).toEqual(["2 missing answers (b: 1, a: 1) will be left out."]);
});

it("reads one record that holds a list of objects as a record", async () => {
  const table = await tableOf('{"prompt":"Dim it","a":[{"name":"dim","input":{"pct":30.0}}]}');
  expect(cellsOf(table)).toEqual([["a"], ["Dim it", '[{"name":"dim","input":{"pct":30.0}}]']]);
});

it.each([
  ['{"prompt":"a","m":"x"}\n{"prompt":"b","m":"x"\n', /line 3: this is not valid JSON.*the end of the file/],
  [
    '{"prompt":"a","m":"x"}\n{"prompt":"b","m":"cut\n{"prompt":"c"}',
    /line 2: this is not valid JSON: a string is unclosed/,
  ],
  ['[\n{"prompt":"a","m":"x","m":"y"}]', /line 2: the key "m" appears twice/],
  ['[\n{"prompt":"a","m":"x"},\n3]', /line 3: each row must be an object/],
  ['[{"prompt":"a","m":"x"},3]', /row 2: each row must be an object/],
  ['[["prompt","m"],["a"]]', /row 2: each row must be a list of 2 values/],
  ['{"train":[{"prompt":"a"}],"test":[{"prompt":"b"}]}', /several lists of rows: "train", "test"/],
  ['{"x":{"p":"1"},"y":{"p":"2"}}', /either level could be the columns/],
  ["[]", /no rows/],
  ["7", /each row must be an object/],
  ["{'prompt': 'a'}", /expected a key in double quotes/],
])("refuses %j", async (text, message) => {
  expect(await refusal(joined({ "run.json": text }))).toMatch(message);
});
