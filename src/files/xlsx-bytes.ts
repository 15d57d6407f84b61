import writeXlsxFile from "write-excel-file/node";
import { grouped } from "../count.ts";
import { TastetestError } from "../errors.ts";
import type { Value } from "./csv-text.ts";
import type { Sheet } from "./sheet.ts";

const EXCEL = { rows: 1_048_576, columns: 16_384, cellLength: 32_767 };
/** The writer makes one string of a sheet, which V8 refuses at about 11 million cells of long numbers. */
const MOST_CELLS = 10_000_000;

/** What the writer would drop or XML would alter, and an underscore that would read as the start of an escape. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\ufffd]|_(?=x[0-9a-fA-F]{4})/gu;

/** A workbook in which every string is a text cell, so none is a formula. */
export function xlsxBytes(sheets: Sheet[], path: string): Promise<Buffer> {
  return writeXlsxFile(
    sheets.map((sheet) => ({ sheet: sheet.name, data: sheetData(sheet, path), stickyRowsCount: 1 })),
  ).toBuffer();
}

function sheetData({ name, header, rows }: Sheet, path: string): Value[][] {
  const refuse = (cause: string, most: number, holder = "Excel holds"): never => {
    throw new TastetestError(
      "too_large",
      `Cannot write ${path}: ${cause} than the ${grouped(most)} that ${holder}. Write .jsonl or .csv instead.`,
    );
  };
  if (header.length > EXCEL.columns) refuse(`${name} has more columns`, EXCEL.columns);
  const data: Value[][] = [];
  let cells = 0;
  const add = (row: Value[]): void => {
    for (const value of row) if (value !== null) cells++;
    if (cells > MOST_CELLS) refuse(`${name} has more cells`, MOST_CELLS, "can be written to a sheet");
    if (data.length === EXCEL.rows) refuse(`${name} has more rows`, EXCEL.rows);
    const long = row.findIndex((value) => typeof value === "string" && value.length > EXCEL.cellLength);
    if (long !== -1)
      refuse(`in ${name}, row ${data.length + 1}, column ${long + 1} has more characters`, EXCEL.cellLength);
    data.push(row.map(cellValue));
  };
  add(header);
  for (const row of rows) add(row);
  return data;
}

function cellValue(value: Value): Value {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value !== "string") return value;
  // The writer looks strings up in a plain object, where "constructor" is always found. It drops the NUL again.
  if (value in Object.prototype) return `${value}\0`;
  const escapeUnit = (unit: string): string => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  return value.replace(NEEDS_ESCAPE, (character) => character.split("").map(escapeUnit).join(""));
}
