import readXlsxFile from "read-excel-file/node";
import { TastetestError } from "../errors.ts";
import { badInput, type Grid, isBlank } from "../table/grid.ts";
import { checkGridSize, checkLimit } from "../table/limits.ts";
import { listed, quoted } from "../table/quoted.ts";
import { dateText } from "./date-text.ts";
import { findHeader, repeatsHeader, requireHeader } from "./find-header.ts";
import type { GridOptions } from "./grid-options.ts";
import { openWorkbook, type SheetFacts } from "./open-workbook.ts";

interface SheetText extends SheetFacts {
  name: string;
  /** Those that are not blank, with their numbers. */
  rows: string[][];
  lines: number[];
}

export async function xlsxGrid(bytes: Buffer, name: string, options: GridOptions): Promise<Grid> {
  const sheets = await readSheets(bytes, name).catch((error: unknown) => {
    if (error instanceof TastetestError) throw error;
    throw badInput(
      name,
      `this workbook cannot be read (${(error as Error).message}). Open it and save it again, as .xlsx or CSV.`,
    );
  });
  const filled = sheets.filter(({ rows, hidden }) => rows.length > 0 && !hidden);
  const sheet = options.sheet === undefined ? chooseSheet(filled, options) : findSheet(sheets, options.sheet, name);
  if (sheet?.uncalculated) {
    throw badInput(
      `${name}, cell ${sheet.uncalculated}`,
      "this formula has no saved result. Open the workbook in a spreadsheet and save it. " +
        "If the cell is text that starts with =, write the table as CSV instead.",
    );
  }
  const others =
    options.sheet === undefined ? filled.filter((other) => other !== sheet).map((other) => quoted(other.name)) : [];
  const { rows = [], lines = [] } = sheet ?? {};
  const titleRows = requireHeader(rows, name, options);
  const header = rows[titleRows]!.map((cell) => cell.trim());
  const isItem = (_: unknown, at: number): boolean => at > titleRows && !repeatsHeader(rows[at]!, header);
  return {
    name,
    format: "xlsx",
    sheet: sheet?.name,
    titleRows,
    header,
    rows: rows.filter(isItem),
    lines: lines.filter(isItem),
    unit: "row",
    warnings:
      others.length > 0
        ? [`${name}: read the sheet ${quoted(sheet!.name)}, not ${listed(others)}. Choose with --sheet.`]
        : [],
  };
}

async function readSheets(bytes: Buffer, name: string): Promise<SheetText[]> {
  const workbook = openWorkbook(bytes, name);
  // The reader fills in every gap, so one far-off cell costs as much as a full sheet.
  for (const { rowCount, columnCount } of workbook.sheets) checkGridSize(rowCount, columnCount, name);
  checkLimit(
    "cells",
    workbook.sheets.reduce((sum, sheet) => sum + sheet.rowCount * sheet.columnCount + sheet.lastRow, 0),
    name,
  );
  // Merges may overlap, so the sheets' size does not bound them.
  const merged = workbook.sheets.flatMap(({ merges, lastRow }) =>
    merges.map(({ top, bottom }) => Math.max(0, Math.min(bottom, lastRow) - top)),
  );
  checkLimit(
    "cells",
    merged.reduce((sum, cells) => sum + cells, 0),
    name,
  );
  const sheets = await readXlsxFile(workbook.bytes, { trim: false, parseNumber: numberText });
  // A text that repeats is stored once, however many cells hold it.
  let unpacked = 0;
  function counted<Value>(value: Value): Value {
    if (typeof value === "string") unpacked += value.length;
    checkLimit("unpackedBytes", unpacked, name);
    return value;
  }
  return sheets.map(({ sheet, data = [] }, at) => {
    const facts = workbook.sheets[at]!;
    const cells = data.map((row) => row.map((value) => cellText(counted(value))));
    const lines = cells.flatMap((row, index) => (row.every(isBlank) ? [] : index + 1));
    // A cell merged downwards shows its value in each of its rows.
    for (const { top, bottom, column } of facts.merges) {
      const text = cells[top]?.[column];
      if (text) for (const row of cells.slice(top + 1, bottom + 1)) row[column] = counted(text);
    }
    return { ...facts, name: sheet, rows: lines.map((line) => cells[line - 1]!), lines };
  });
}

/** Excel shows 15 digits; the rest is noise from binary fractions. */
function numberText(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));
}

function cellText(value: unknown): string {
  if (typeof value === "string") return value.replace(/(?<!\r)\r+\n/g, "\n");
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (!(value instanceof Date)) return "";
  // Times are stored as fractions of a day, and a time alone as one on the day before Excel's calendar starts.
  const rounded = new Date(Math.round(value.getTime() / 1000) * 1000);
  return dateText(rounded).replace(/^1899-12-30 ?/, "") || "00:00:00";
}

/** The first sheet that looks most like a table, which passes over a cover sheet. */
function chooseSheet(sheets: SheetText[], options: GridOptions): SheetText | undefined {
  const tables = sheets.filter(({ rows }) => rows.length > 1 && rows[0]!.length > 1);
  return tables.find(({ rows }) => rows[findHeader(rows, options)]!.some(options.isHeader)) ?? tables[0] ?? sheets[0];
}

function findSheet(sheets: SheetText[], wanted: string, name: string): SheetText {
  const key = (text: string): string => text.trim().toLowerCase();
  const sheet = sheets.find((candidate) => key(candidate.name) === key(wanted)) ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  throw badInput(
    name,
    `--sheet names ${quoted(wanted)}, which is not among ${listed(sheets.map((other) => quoted(other.name)))}.`,
  );
}
