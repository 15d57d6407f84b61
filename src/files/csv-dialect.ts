import Papa from "papaparse";
import { BOM, isOwnCsv } from "./csv-text.ts";
import { findHeader, HEADER_DEPTH } from "./find-header.ts";
import type { GridOptions } from "./grid-options.ts";

/** In order of preference. A comma and a space is how people type a table by hand. */
const DELIMITERS = [", ", ",", "\t", ";", "|"];
const SAMPLE_LENGTH = 32_768;

/** A file's text, and how to split it. */
export interface Csv {
  body: string;
  delimiter: string;
  newline: "\n" | "\r\n";
  /** Splits at every delimiter and line break, with quotes as plain text. */
  ignoresQuotes?: boolean;
  /** Whether tastetest wrote it, so that it must give back exactly the text that went in. */
  isOwn?: boolean;
}

export function findDialect(text: string, name: string, options: GridOptions): Csv {
  if (text.startsWith(BOM)) {
    const own = { delimiter: ",", newline: "\r\n" } as const;
    const header = Papa.parse<string[]>(text.slice(1, SAMPLE_LENGTH), { ...own, preview: 1 }).data[0];
    if (header && isOwnCsv(text, header)) return { ...own, body: text.slice(1), isOwn: true };
  }
  let body = text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
  // Excel's hint. Its line break stays, so that line numbers hold.
  const hint = /^"?sep=([^\n"])"?[,;\t]*(?=\n)/i.exec(body);
  if (hint) body = body.slice(hint[0].length);
  return { body, delimiter: hint?.[1] ?? chooseDelimiter(body.slice(0, SAMPLE_LENGTH), name, options), newline: "\n" };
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
