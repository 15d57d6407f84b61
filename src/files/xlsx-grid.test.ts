import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { cellsOf, refusal, tableOf } from "../../tests/support/table-of.ts";

// cells.xlsx was saved by XlsxWriter, and the others by pandas.
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

it("reads every kind of cell as text, from the sheet that holds the table", async () => {
  const table = await tableOf(fixture("cells.xlsx"));
  expect(Object.fromEntries(cellsOf(table).slice(1))).toEqual({
    "rich text": "very good",
    zero: "0",
    false: "FALSE",
    date: "2026-03-01",
    "date and time": "2026-03-01 09:30:05",
    time: "10:10:00",
    formula: "5",
    "text formula": "ab",
    error: "#N/A",
    fraction: "0.3",
    spaces: "  two\nlines ",
    empty: "",
    "text digits": "0042",
  });
  expect(table.files[0]).toMatchObject({ format: "xlsx", sheet: "Answers", titleRows: 1 });
  expect(table.warnings[0]).toBe('run: read the sheet "Answers", not "Cover", "Long". Choose with --sheet.');
});

it.each(["long", "4"])("reads the sheet %s, with a merged cell in each of its rows", async (sheet) => {
  const table = await tableOf(fixture("cells.xlsx"), { sheet });
  expect(cellsOf(table)).toEqual([
    ["甲", "乙"],
    ["色は?", "赤", "青"],
  ]);
  expect(table.warnings).toEqual([]);
});

it("lists the sheets when one is not found", async () => {
  expect(await refusal(tableOf(fixture("cells.xlsx"), { sheet: "Votes" }))).toMatch(
    /"Votes".*"Cover", "Scratch", "Answers", "Long"/,
  );
});

it("reads a pandas index as ids that are not stable", async () => {
  const table = await tableOf(fixture("pandas.xlsx"));
  expect(cellsOf(table)).toEqual([
    ["a", "b"],
    ["色は?", "赤", "青"],
    ["Two?", "NA", ""],
  ]);
  expect([table.items.map(({ id }) => id), table.stableIds]).toEqual([["7", "3"], false]);
});

it.each(["openpyxl", "xlsxwriter"])("refuses an answer that %s saved as a formula", async (writer) => {
  expect(await refusal(tableOf(fixture(`formula-${writer}.xlsx`)))).toMatch(
    /cell B2: this formula has no saved result/,
  );
});

const textCell = (text, address = "") => `<c${address} t="inlineStr"><is><t>${text}</t></is></c>`;

function withRows(...rows) {
  const sheet = strToU8(`<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`);
  return zipSync({ ...unzipSync(fixture("pandas.xlsx")), "xl/worksheets/sheet1.xml": sheet });
}

it("puts a row or cell that has no address after the one before it", async () => {
  const models = Array.from({ length: 30 }, (_, index) => `m${index}`);
  const table = await tableOf(
    withRows(
      `<row>${["prompt", ...models].map((header) => textCell(header)).join("")}</row><row/>`,
      `<row r="5">${textCell("色は?")}<c/><c><v>2</v></c>${textCell("z", ' r="Z5"')}${textCell("aa")}</row>`,
      `<row>${textCell("Next")}<c t="e"><v>#N/A</v></c></row>`,
    ),
  );
  expect(table.items).toMatchObject([
    { prompt: "色は?", answers: { m0: "", m1: "2", m2: "", m24: "z", m25: "aa" } },
    { prompt: "Next", answers: { m0: "#N/A" } },
  ]);
  const uncalculated = withRows(`<row>${textCell("prompt")}</row>`, `<row>${textCell("q")}<c><f>1+1</f></c></row>`);
  expect(await refusal(tableOf(uncalculated))).toMatch(/cell B2: this formula has no saved result/);
});

it("refuses a workbook that would unpack past the limit, without unpacking it", async () => {
  const bytes = Buffer.from(zipSync({ "xl/workbook.xml": strToU8(" ".repeat(500_000)) }, { level: 0 }));
  const unpackedSizeAt = bytes.indexOf("PK\x01\x02") + 24;
  bytes.writeUInt32LE(500_000_000, unpackedSizeAt);
  expect(await refusal(tableOf(bytes))).toMatch(/^too_large.*bytes once unpacked/);
});

it("refuses a sheet with one value in its far corner", async () => {
  const parts = unzipSync(fixture("pandas.xlsx"));
  const far = '<row r="1048576"><c r="ALL1048576"><v>1</v></c></row></sheetData>';
  parts["xl/worksheets/sheet1.xml"] = strToU8(
    strFromU8(parts["xl/worksheets/sheet1.xml"]).replace("</sheetData>", far),
  );
  expect(await refusal(tableOf(zipSync(parts)))).toMatch(/^too_large.*cells/);
});

it("refuses other archives and cut workbooks", async () => {
  expect(await refusal(tableOf(zipSync({ "content.xml": strToU8("<a/>") })))).toMatch(/zip archive, but not an .xlsx/);
  expect(await refusal(tableOf(fixture("pandas.xlsx").subarray(0, 2000)))).toMatch(/workbook cannot be read/);
});
