import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parquetWriteFile } from "hyparquet-writer";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { writeRows } from "../../src/files/write-rows.ts";
import type { Cell } from "./feature.ts";
import { inventPairs, inventRankings, inventRows, type Kind, type Row } from "./invented-rows.ts";

const LEGACY_ENCODINGS = { en: "windows-1252", ja: "shift_jis" };

const WRITERS = {
  csv: (path, rows) => writeFileSync(path, Papa.unparse(rows, { newline: "\n" })),
  // As Excel saves "Text (Tab delimited)".
  tsv: (path, rows, { language }) =>
    writeFileSync(path, iconv.encode(Papa.unparse(rows, { delimiter: "\t" }), LEGACY_ENCODINGS[language])),
  json: (path, rows) => writeFileSync(path, JSON.stringify(rows)),
  jsonl: (path, rows) => writeFileSync(path, rows.map((row) => `${JSON.stringify(row)}\n`).join("")),
  xlsx: (path, rows) =>
    writeRows(path, [{ name: "Sheet1", header: Object.keys(rows[0]!), rows: rows.map(Object.values) }]),
  parquet: (filename, rows) =>
    parquetWriteFile({
      filename,
      columnData: Object.keys(rows[0]!).map((name) => ({ name, type: "STRING", data: rows.map((row) => row[name]) })),
    }),
} satisfies Record<string, (path: string, rows: Row[], cell: Cell) => unknown>;

export type Format = keyof typeof WRITERS;

/** The path of an input, which is made the first time that it is asked for. */
export async function inputFile(cell: Cell, name: string, write: (path: string) => unknown): Promise<string> {
  const path = join(cell.inputs, `${cell.language}-${cell.size}-${name}`);
  if (!existsSync(path)) {
    const draft = join(cell.inputs, `draft-${randomUUID()}-${name}`);
    await write(draft);
    renameSync(draft, path);
  }
  return path;
}

export async function tableRows(cell: Cell, kind: Kind): Promise<Row[]> {
  const write = (path: string): void => WRITERS.json(path, inventRows(kind, cell.size, cell.language));
  return JSON.parse(readFileSync(await inputFile(cell, `${kind}.json`, write), "utf8"));
}

export function tableFile(cell: Cell, kind: Kind, format: Format = "csv"): Promise<string> {
  return inputFile(cell, `${kind}.${format}`, async (path) => WRITERS[format](path, await tableRows(cell, kind), cell));
}

export function pairsFile(cell: Cell): Promise<string> {
  return inputFile(cell, "pairs.csv", (path) => WRITERS.csv(path, inventPairs(cell.size, cell.language)));
}

/** The votes of `pairsFile`, as `summarize` takes them. */
export function pairVotesFile(cell: Cell): Promise<string> {
  return inputFile(cell, "pairs.json", (path) => {
    const votes = inventPairs(cell.size, cell.language).map(({ item, rater, left, right, winner }) => {
      return { item, rater, ranks: { [left!]: winner === "right" ? 2 : 1, [right!]: winner === "left" ? 2 : 1 } };
    });
    writeFileSync(path, JSON.stringify(votes));
  });
}

/** The votes of a stored test, as `summarize` takes them. */
export function rankingsFile(cell: Cell): Promise<string> {
  const write = (path: string): void => writeFileSync(path, JSON.stringify(inventRankings(cell.size, cell.language)));
  return inputFile(cell, "rankings.json", write);
}
