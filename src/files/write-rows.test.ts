import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Writable } from "node:stream";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import readXlsxFile from "read-excel-file/node";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { refusal } from "../../tests/support/table-of.ts";
import { tableRows } from "../table/table-rows.ts";
import { readTable } from "./read-table.ts";
import { streamRows, writeRows } from "./write-rows.ts";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "tastetest-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const sheet = {
  name: "Scores",
  header: ["=answer", "2", "score", "ok"],
  rows: [
    ["=2+3", "晴れ", -1, true],
    ["-1", 'a "b"\n', 0.5, null],
  ],
};
const jsonLines =
  '{"=answer":"=2+3","2":"晴れ","score":-1,"ok":true}\n{"=answer":"-1","2":"a \\"b\\"\\n","score":0.5,"ok":null}\n';

async function written(name: string, sheets = [sheet]) {
  await writeRows(join(folder, name), sheets);
  return readFileSync(join(folder, name));
}

it("writes CSV with a BOM, guarded text and bare numbers", async () => {
  expect(String(await written("a.CSV"))).toBe(
    `\ufeff'=answer,2,score,ok\r\n"'=2+3","晴れ",-1,true\r\n"'-1","a ""b""\n",0.5,\r\n`,
  );
});

it.each(["+1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1", "'=1"])("guards %j", async (text) => {
  expect(String(await written("a.csv", [{ name: "a", header: ["a"], rows: [[text]] }]))).toBe(
    `\ufeffa\r\n"'${text}"\r\n`,
  );
});

it("writes JSON and JSON Lines exactly", async () => {
  expect(String(await written("a.jsonl"))).toBe(jsonLines);
  expect(JSON.parse(String(await written("a.json")))).toEqual(
    jsonLines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  expect(JSON.parse(String(await written("b.json", [{ ...sheet, rows: [] }])))).toEqual([]);
});

it("writes several sheets to a workbook, with no formula", async () => {
  const bytes = await written("a.xlsx", [sheet, { name: "Votes", header: ["item"], rows: [] }]);
  expect(await readXlsxFile(bytes, { trim: false })).toEqual([
    { sheet: "Scores", data: [sheet.header, ...sheet.rows] },
    { sheet: "Votes", data: [["item"]] },
  ]);
  expect(strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"])).not.toContain("<f>");
});

it.each([
  [
    "a.xlsx",
    [{ ...sheet, rows: [["x", "y".repeat(32_768)]] }],
    /^too_large.*row 2, column 2.*32,767.*\.jsonl or \.csv/,
  ],
  ["a.xlsx", [{ ...sheet, rows: Array(1_048_576).fill([1]) }], /^too_large.*more rows than the 1,048,576/],
  ["a.xlsx", [{ ...sheet, rows: Array(10_000).fill(Array(1000).fill(1)) }], /^too_large.*cells than the 10,000,000/],
  ["a.csv", [sheet, sheet], /holds one sheet, not 2/],
  ["a.pdf", [sheet], /\.csv, \.xlsx, \.jsonl or \.json/],
  ["absent/a.csv", [sheet], /no such folder/],
])("refuses to write %s, and leaves nothing", async (name, sheets, message) => {
  expect(await refusal(written(name, sheets))).toMatch(message);
  expect(readdirSync(folder)).toEqual([]);
});

it("keeps the old file when the rows fail half way", async () => {
  function* rows() {
    for (let at = 0; at < 50_000; at++) yield [at];
    throw new Error("The rows ran dry.");
  }
  writeFileSync(join(folder, "a.csv"), "old");
  await expect(written("a.csv", [{ ...sheet, rows: rows() }])).rejects.toThrow("The rows ran dry.");
  expect([readdirSync(folder), readFileSync(join(folder, "a.csv"), "utf8")]).toEqual([["a.csv"], "old"]);
});

it("writes through a link, and keeps a private file private", async () => {
  const [file, link] = [join(folder, "a.jsonl"), join(folder, "link.jsonl")];
  writeFileSync(file, "old");
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  await writeRows(link, [sheet]);
  expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777, readFileSync(file, "utf8")]).toEqual([
    true,
    0o600,
    jsonLines,
  ]);
});

describe("streaming", () => {
  it("leaves the stream open", async () => {
    let text = "";
    const output = new Writable({
      write(chunk, _, done) {
        text += chunk;
        done();
      },
    });
    await streamRows(output, sheet, "jsonl");
    expect([text, output.writableEnded]).toEqual([jsonLines, false]);
  });

  it("stops taking rows when the reader has gone", async () => {
    let taken = 0;
    function* rows() {
      for (; taken < 1_000_000; taken++) yield [taken];
    }
    const output = new Writable({
      write: (_, __, done) => done(Object.assign(new Error("closed"), { code: "EPIPE" })),
    });
    await streamRows(output, { ...sheet, rows: rows() }, "csv");
    expect(taken).toBeLessThan(100_000);
  });
});

describe.each(["csv", "xlsx", "jsonl", "json"])("a table written as %s", (format) => {
  // A workbook's CRLF is read as a line break, like that of any file from a spreadsheet.
  const carriageReturns = format === "xlsx" ? ["\rx"] : ["\r", "\r\n"];
  const piece = fc.oneof(
    fc.constantFrom(
      "=",
      "-",
      "'",
      '"',
      ",",
      ";",
      "\t",
      "\n",
      " ",
      "1.0",
      "null",
      "晴れ",
      "\x1b",
      "\ufffd",
      "\ufeff",
      "_x0041_",
      "<&>",
      "constructor",
      "__proto__",
      ...carriageReturns,
    ),
    fc.string({ unit: "grapheme", maxLength: 3 }),
  );
  const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));
  const filled = text.filter((value) => value.trim() !== "");
  const label = filled.map((value) => value.trim());
  const models = ["=a", "constructor", "llama3:8b, 量子化"];
  const byModel = (value) =>
    fc.record(Object.fromEntries(models.map((model) => [model, value])), { noNullPrototype: true });
  const item = fc
    .record(
      {
        id: label,
        prompt: filled,
        references: fc.array(filled, { maxLength: 3 }),
        answers: byModel(fc.option(text)),
        history: fc.oneof(
          filled.map((value) => `User: ${value}`),
          fc.array(fc.record({ role: fc.constantFrom("user", "assistant"), text }), { minLength: 1, maxLength: 2 }),
        ),
        context: filled,
        answerContexts: byModel(text).filter((contexts) => Object.values(contexts).some(Boolean)),
        tag: label,
        group: label,
      },
      { requiredKeys: ["id", "prompt", "references", "answers"] },
    )
    .map((value) => (value.answerContexts ? { ...value, context: undefined } : value));

  it("reads back the same", () =>
    fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(item, { selector: ({ id }) => id, minLength: 1, maxLength: 4 }),
        fc.boolean(),
        async (drawn, stableIds) => {
          const items = stableIds ? drawn : drawn.map((value, at) => ({ ...value, id: String(at + 1) }));
          const path = join(folder, `table.${format}`);
          await writeRows(path, [{ name: "Items", ...tableRows({ models, items, stableIds }) }]);
          const table = await readTable(path);
          expect([table.models, table.items, table.stableIds]).toEqual([models, items, stableIds]);
        },
      ),
      { seed: 2, numRuns: 100 },
    ));
});
