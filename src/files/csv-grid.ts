import Papa from "papaparse";
import { countOf } from "../count.ts";
import { badInput, type Grid, isBlank } from "../table/grid.ts";
import { checkGridSize, checkLimit, isPastLimit } from "../table/limits.ts";
import { BOM, isOwnCsv, unguard } from "./csv-text.ts";
import { findHeader, HEADER_DEPTH, splitHeader } from "./find-header.ts";
import type { GridOptions } from "./grid-options.ts";

/** In order of preference. A comma and a space is how people type a table by hand. */
const DELIMITERS = [", ", ",", "\t", ";", "|"];
const SAMPLE_LENGTH = 32_768;

interface Dialect {
  delimiter: string;
  newline: "\n" | "\r\n";
  /** Splits at every delimiter and line break, with quotes as plain text. */
  fastMode?: boolean;
}

interface Parsed {
  rows: string[][];
  lines: number[];
  /** The first line whose quotes do not pair up. Reading stops there. */
  badQuoteLine?: number;
}

export function csvGrid(text: string, name: string, options: GridOptions): Grid {
  const { parsed, delimiter } = parseOwnCsv(text, name) ?? parseAnyCsv(text, name, options);
  if (parsed.badQuoteLine !== undefined) {
    throw badInput(
      `${name}, line ${parsed.badQuoteLine}`,
      'a cell starts with a quote but does not end with one. Put each cell that holds a quote or the delimiter in double quotes, and write each quote inside it twice ("").',
    );
  }
  const { header, rows, lines, titleRows } = splitHeader(parsed.rows, parsed.lines, name, options);
  checkGridSize(rows.length, header.length, name);
  fitRows(header, rows, lines, name);
  return {
    name,
    format: delimiter === "\t" ? "TSV" : "CSV",
    header,
    rows,
    lines,
    titleRows,
    unit: "line",
    warnings: [],
  };
}

/** A file that tastetest wrote gives back exactly the text that went in. */
function parseOwnCsv(text: string, name: string): { parsed: Parsed; delimiter: string } | undefined {
  if (!text.startsWith(BOM)) return undefined;
  const dialect = { delimiter: ",", newline: "\r\n" } as const;
  const header = Papa.parse<string[]>(text.slice(1, SAMPLE_LENGTH), { ...dialect, preview: 1 }).data[0];
  if (!header || !isOwnCsv(text, header)) return undefined;
  const parsed = parse(text.slice(1), dialect, name);
  return { parsed: { ...parsed, rows: parsed.rows.map((row) => row.map(unguard)) }, delimiter: "," };
}

function parseAnyCsv(text: string, name: string, options: GridOptions): { parsed: Parsed; delimiter: string } {
  let body = text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
  // Excel's hint. Its line break stays, so that line numbers hold.
  const hint = /^"?sep=([^\n"])"?[,;\t]*(?=\n)/i.exec(body);
  if (hint) body = body.slice(hint[0].length);
  const delimiter = hint?.[1] ?? chooseDelimiter(body.slice(0, SAMPLE_LENGTH), name, options);
  const parsed = parse(body, { delimiter, newline: "\n" }, name);
  if (delimiter === ",") parsed.rows = withoutTypedSpaces(parsed.rows, options);
  if (parsed.badQuoteLine === undefined || delimiter !== "\t") return { parsed, delimiter };
  // Many TSV writers never quote, so a cell may well start with a quotation.
  const plain = parse(body, { delimiter, newline: "\n", fastMode: true }, name);
  return { parsed: plain.rows.every((row) => row.length === plain.rows[0]!.length) ? plain : parsed, delimiter };
}

/** Where the header has a space after every comma, such a space below it is no part of the cell either. */
function withoutTypedSpaces(rows: string[][], options: GridOptions): string[][] {
  const header = rows[findHeader(rows, options)] ?? [];
  if (header.length < 2 || !header.slice(1).every((cell) => cell.startsWith(" ")) || header[0]!.startsWith(" "))
    return rows;
  return rows.map((row) => row.map((cell, at) => (at > 0 && cell.startsWith(" ") ? cell.slice(1) : cell)));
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

/** The delimiter that gives a known header, and most rows as wide as it. Papa's own guess is misled by titles and prose. */
function chooseDelimiter(sample: string, name: string, options: GridOptions): string {
  let best = { delimiter: /\.(tsv|txt)$/i.test(name) ? "\t" : ",", score: 0 };
  // A quote straight after a comma opens a cell, whatever spaces follow the other commas.
  for (const delimiter of /,"[^"]/.test(sample) ? [",", ...DELIMITERS] : DELIMITERS) {
    if (!sample.includes(delimiter)) continue;
    const config = { delimiter, newline: "\n", skipEmptyLines: "greedy" } as const;
    const all = Papa.parse<string[]>(sample, config).data;
    // A full sample ends in the middle of a row.
    if (sample.length === SAMPLE_LENGTH && all.length > 1) all.pop();
    const top = all.slice(0, 2 * HEADER_DEPTH);
    const titleRows = findHeader(top, options);
    const header = top[titleRows] ?? [];
    if (header.length < 2 || (delimiter === ", " && header.some((cell) => /[,;\t]/.test(cell)))) continue;
    const fitting = top.slice(titleRows).filter((row) => row.length === header.length).length / top.length;
    // One line of a single column may hold a semicolon, which does not make a title of the lines above it.
    if (titleRows > 0 && fitting < 0.5 && !header.some(options.isHeader) && /[;|]/.test(delimiter)) continue;
    const tieBreak = header.length / SAMPLE_LENGTH / 100;
    const score = Number(header.some(options.isHeader)) + fitting + tieBreak;
    if (score > best.score) best = { delimiter, score };
  }
  return best.delimiter;
}

function parse(text: string, dialect: Dialect, name: string): Parsed {
  checkCellCount(text, dialect.delimiter, name);
  const parsed: Parsed = { rows: [], lines: [] };
  let line = 1;
  let nextBreak = text.indexOf("\n");
  let cells = 0;
  Papa.parse<string[]>(text, {
    fastMode: false,
    ...dialect,
    step({ data: row, errors, meta }, parser): void {
      if (errors.length > 0) {
        parsed.badQuoteLine = line;
        parser.abort();
      } else if (!row.every(isBlank)) {
        // A copy sheds the spare room of an array that was grown, which is most of a short row.
        parsed.rows.push(row.slice());
        parsed.lines.push(line);
        cells += row.length;
        checkGridSize(parsed.rows.length - 1, cells / parsed.rows.length, name);
      }
      for (; nextBreak !== -1 && nextBreak < meta.cursor; nextBreak = text.indexOf("\n", nextBreak + 1)) line++;
    },
  });
  return parsed;
}

/** Makes each row as long as the header, and stops where that could put a cell under the wrong name. */
function fitRows(header: string[], rows: string[][], lines: number[], name: string): void {
  const named = header.findLastIndex((text) => text !== "") + 1;
  // An empty cell too many in only some rows may be an empty answer, pushed along by a stray delimiter.
  const allEndAlike = rows.every((row) => row.length === rows[0]!.length);
  for (const [at, row] of rows.entries()) {
    if (row.length === header.length) continue;
    const isTooLong = row.length > header.length && !(allEndAlike && row.slice(header.length).every(isBlank));
    if (isTooLong || row.length < named) {
      const advice = isTooLong
        ? 'Put a cell that holds the delimiter in double quotes, and write each quote inside it twice ("").'
        : "Put a cell that holds a line break in double quotes, and end the row with a delimiter for each empty cell.";
      throw badInput(
        `${name}, line ${lines[at]}`,
        `the row has ${countOf(row.length, "cell")} but the header has ${header.length}. ${advice}`,
      );
    }
    rows[at] = header.map((_, column) => row[column] ?? "");
  }
}
