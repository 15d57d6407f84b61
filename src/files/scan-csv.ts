import Papa from "papaparse";
import { countOf } from "../count.ts";
import { badInput, type GridHead, isBlank, type RowReader } from "../table/grid.ts";
import { checkGridSize, checkLimit, isPastLimit } from "../table/limits.ts";
import { type Csv, findDialect } from "./csv-dialect.ts";
import { unguard } from "./csv-text.ts";
import { HEADER_DEPTH, repeatsHeader, requireHeader } from "./find-header.ts";
import type { GridOptions } from "./grid-options.ts";

const QUOTING = 'in double quotes, and write each quote inside it twice ("").';

/** Hands each row below the header to the reader that `begin` makes, and keeps none. */
export function scanCsv<Reader extends RowReader>(
  text: string,
  name: string,
  options: GridOptions,
  begin: (head: GridHead) => Reader,
): Reader {
  const csv = findDialect(text, name, options);
  checkCellCount(csv.body, csv.delimiter, name);
  csv.ignoresQuotes = csv.delimiter === "\t" && hasPlainQuotes(csv);
  const scan = (visit: Visit): void => {
    const line = forEachRow(csv, visit);
    if (line === undefined) return;
    const fault = "a cell starts with a quote but does not end with one";
    throw badInput(`${name}, line ${line}`, `${fault}. Put each cell that holds a quote or the delimiter ${QUOTING}`);
  };

  const top: string[][] = [];
  scan((row) => top.push(row) < HEADER_DEPTH);
  const titleRows = requireHeader(top, name, options);
  const tidy = tidierOf(csv, top[titleRows]!);
  const header = tidy(top[titleRows]!).map((cell) => cell.trim());
  checkGridSize(0, header.length, name);
  const format = csv.delimiter === "\t" ? "TSV" : "CSV";
  const reader = begin({ name, format, header, titleRows, unit: "line", warnings: [] });

  const fitted = fitterOf(header, name);
  let count = -titleRows - 1;
  scan((cells, line) => {
    const row = tidy(cells);
    if (count >= 0 && repeatsHeader(row, header)) return true;
    if (++count <= 0) return true;
    checkGridSize(count, header.length, name);
    reader.add(fitted(row, line), line);
    return true;
  });
  return reader;
}

/** Says whether to go on. */
type Visit = (row: string[], line: number) => boolean;

/** Visits the rows that are not blank. Stops at the first line whose quotes do not pair up, and gives its number. */
function forEachRow({ body, delimiter, newline, ignoresQuotes = false }: Csv, visit: Visit): number | undefined {
  let line = 1;
  let nextBreak = body.indexOf("\n");
  let badQuoteLine: number | undefined;
  Papa.parse<string[]>(body, {
    delimiter,
    newline,
    fastMode: ignoresQuotes,
    step({ data: row, errors, meta }, parser): void {
      if (errors.length > 0) badQuoteLine = line;
      // Every cell is looked at, since V8 keeps one that had doubled quotes in pieces, at 20 times its size, until then.
      const isEmpty = row.filter(isBlank).length === row.length;
      if (errors.length > 0 || !(isEmpty || visit(row, line))) parser.abort();
      for (; nextBreak !== -1 && nextBreak < meta.cursor; nextBreak = body.indexOf("\n", nextBreak + 1)) line++;
    },
  });
  return badQuoteLine;
}

/** Many TSV writers never quote, so a cell may well start with a quotation. */
function hasPlainQuotes(csv: Csv): boolean {
  if (!csv.body.includes('"') || forEachRow(csv, () => true) === undefined) return false;
  const widths = new Set<number>();
  forEachRow({ ...csv, ignoresQuotes: true }, (row) => widths.add(row.length).size === 1);
  return widths.size === 1;
}

/** Papa builds a whole row before we see it, so a huge file's cells are counted first. */
function checkCellCount(text: string, delimiter: string, name: string): void {
  if (!isPastLimit("cells", text.length)) return;
  const [quote, separator, lineBreak] = ['"', delimiter, "\n"].map((character) => character.charCodeAt(0));
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const before = code === quote ? text.charCodeAt(at - 1) : 0;
    if (code === separator || code === lineBreak) checkLimit("cells", ++count, name);
    else if (before === separator || before === lineBreak || before === quote)
      at = Math.max(at, text.indexOf('"', at + 1));
  }
}

/** Takes from each cell what its writer added: our guard against formulas, or a typist's space after every comma. */
function tidierOf({ isOwn, delimiter }: Csv, [first, ...others]: string[]): (row: string[]) => string[] {
  if (isOwn) return (row) => row.map(unguard);
  const isSpaced = (cell: string): boolean => cell.startsWith(" ");
  if (delimiter !== "," || others.length === 0 || !others.every(isSpaced) || isSpaced(first!)) return (row) => row;
  return (row) => row.map((cell, at) => (at > 0 && isSpaced(cell) ? cell.slice(1) : cell));
}

/** Makes each row as long as the header, and stops where that could put a cell under the wrong name. */
function fitterOf(header: string[], name: string): (row: string[], line: number) => string[] {
  const named = header.findLastIndex((text) => text !== "") + 1;
  const refuse = (cells: number, line: number): never => {
    const advice =
      cells > header.length
        ? `Put a cell that holds the delimiter ${QUOTING}`
        : "Put a cell that holds a line break in double quotes, and end the row with a delimiter for each empty cell.";
    const fault = `the row has ${countOf(cells, "cell")} but the header has ${header.length}`;
    throw badInput(`${name}, line ${line}`, `${fault}. ${advice}`);
  };
  let first: { cells: number; line: number } | undefined;
  return (row, line) => {
    first ??= { cells: row.length, line };
    // An empty cell too many in only some rows may be an empty answer, pushed along by a stray delimiter.
    const endsAlike = row.length === first.cells;
    if (!endsAlike && first.cells > header.length) refuse(first.cells, first.line);
    if (row.length === header.length) return row;
    const isTooLong = row.length > header.length && !(endsAlike && row.slice(header.length).every(isBlank));
    if (isTooLong || row.length < named) refuse(row.length, line);
    return header.map((_, column) => row[column] ?? "");
  };
}
