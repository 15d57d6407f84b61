import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { cellsOf, refusal, tableOf } from "../../tests/support/table-of.ts";
import { readTable } from "./read-table.ts";

const root = mkdtempSync(join(tmpdir(), "tastetest-"));
const folder = join(root, "my 結果 lr=0.1");
mkdirSync(folder);
afterAll(() => rmSync(root, { recursive: true }));

function save(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it("reads paths that hold spaces and equals signs, with a name or without", async () => {
  const [cold, warm] = [save("t=0.csv", "id,response\n1,x"), save("t=1.csv", "id,response\n1,y")];
  expect((await readTable(cold)).models).toEqual(["response"]);
  expect((await readTable([cold, warm])).models).toEqual(["t=0", "t=1"]);
  expect((await readTable([`cold=${cold}`, `top_p=1=${warm}`])).models).toEqual(["cold", "top_p=1"]);
});

it("finds the header below a title by a name that the user gave", async () => {
  const file = save("titled.csv", "Run,7\na,b,task\nx,y,Hi");
  expect(cellsOf(await readTable(file, { columns: { prompt: "task" } }))).toEqual([
    ["a", "b"],
    ["Hi", "x", "y"],
  ]);
});

it.each([
  ["a missing file", () => join(folder, "absent.csv"), /^not_found.*absent.csv: there is no such file/],
  ["a folder", () => folder, /this is a folder/],
  ["no file", () => [], /No table was given/],
  ["an empty file", () => save("empty.xlsx", ""), /the file is empty/],
  [
    "an old workbook",
    () => save("old.xls", Buffer.from("d0cf11e0a1b11ae10000", "hex")),
    /old Excel workbook.*Save it as .xlsx/,
  ],
  ["gzip", () => save("a.csv.gz", gzipSync("q,a\nHi,x")), /Unpack it first/],
  [
    "an image",
    () => save("a.csv", Buffer.from("89504e470d0a1a0a0000000d49484452000001900000012c0802000000", "hex")),
    /not a CSV, TSV, xlsx/,
  ],
])("refuses %s", async (_, file, message) => {
  expect(await refusal(readTable(file()))).toMatch(message);
});

describe("limits", () => {
  const wide = (models: number, rows: number) =>
    `question,${Array.from({ length: models }, (_, at) => `m${at}`)}\n${Array.from({ length: rows }, (_, at) => `q${`,${at % 2}`.repeat(models)}\n`).join("")}`;

  it("reads 1,000,000 answers from 200 models", async () => {
    const { models, items } = await tableOf(wide(200, 5000));
    expect([models.length, items.length, items[4999].answers.m199]).toEqual([200, 5000, "1"]);
  });

  it("reads a cell of 2,000,000 characters", async () => {
    const text = "word, ".repeat(400_000).slice(0, 2_000_000);
    expect((await tableOf(`q;a;b\nHi;"${text}";y`)).items[0].answers.a === text).toBe(true);
  });

  it.each([
    ["200 models", () => wide(201, 2)],
    ["2,000,000 answers", () => wide(200, 10_001)],
    ["2,000 columns", () => wide(2001, 2)],
    ["2,000,000 characters in one cell", () => `q,a\nHi,${"x".repeat(2_000_001)}`],
    ["200 characters in a model's name", () => `q,${"x".repeat(201)}\nHi,x`],
    ["20,000,000 cells", () => `q,a\n${",".repeat(20_000_001)}`],
    ["100 levels of nesting", () => "[".repeat(100_000)],
  ])("refuses more than %s", async (limit, text) => {
    expect(await refusal(tableOf(text(), { encoding: "utf-8" }))).toMatch(
      new RegExp(`^too_large.*past the limit of ${limit}`),
    );
  });

  it("refuses a huge file by its size", async () => {
    const file = save("huge.csv", "");
    truncateSync(file, 400_000_001);
    expect(await refusal(readTable(file))).toMatch(/^too_large.*400,000,000 bytes/);
  });
});

it("says what to do with files of one answer on each line", async () => {
  const files = [save("old.txt", 'Ja, gut.\n"Nein", sagte er.\nDoch.'), save("new.txt", "Ja.\nNein.\nDoch.")];
  expect(await refusal(readTable(files))).toMatch(/old.txt, line 3.*one answer on each line/s);
});
