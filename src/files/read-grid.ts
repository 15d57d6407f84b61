import { open } from "node:fs/promises";
import { badInput, type Grid, type GridHead, type RowReader } from "../table/grid.ts";
import { checkLimit } from "../table/limits.ts";
import { fileError } from "./file-error.ts";
import type { GridOptions } from "./grid-options.ts";

/** Formats that people hand over as tables, by their first bytes, with what to do instead. */
const REFUSED: [signature: string, advice: string][] = [
  [
    "\xd0\xcf\x11\xe0",
    "this is an old Excel workbook (.xls), or one with a password. Save it as .xlsx or CSV, with no password.",
  ],
  ["\x1f\x8b", "this file is compressed with gzip. Unpack it first."],
  ["ARROW1", "this is an Arrow or Feather file. Save it as Parquet."],
];

export async function readGrid(path: string, options: GridOptions): Promise<Grid> {
  return (await scanGrid(path, options, keepRows)).grid;
}

export async function parseGrid(data: Uint8Array, name: string, options: GridOptions): Promise<Grid> {
  return (await scanBytes(data, name, options, keepRows)).grid;
}

/** For a reader that has no need to keep the rows. Those of a CSV file are then never all in memory. */
export async function scanGrid<Reader extends RowReader>(
  path: string,
  options: GridOptions,
  begin: (head: GridHead) => Reader,
): Promise<Reader> {
  const bytes = await readBytes(path).catch((error: unknown) => {
    throw fileError(error, path, "read");
  });
  return scanBytes(bytes, path, options, begin);
}

function keepRows(head: GridHead): RowReader & { grid: Grid } {
  const grid: Grid = { ...head, rows: [], lines: [] };
  return {
    grid,
    add(row, line): void {
      // A copy sheds the spare room of an array that was grown, which is most of a short row.
      grid.rows.push(row.slice());
      grid.lines.push(line);
    },
  };
}

async function readBytes(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const stats = await file.stat();
    checkLimit("bytes", stats.size, path);
    if (stats.isFile()) return await file.readFile();
    // A pipe has no size to check beforehand.
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of file.createReadStream({ autoClose: false })) {
      size += chunk.length;
      checkLimit("bytes", size, path);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    await file.close();
  }
}

/** The content tells the format, so the name needs no extension. */
async function scanBytes<Reader extends RowReader>(
  data: Uint8Array,
  name: string,
  options: GridOptions,
  begin: (head: GridHead) => Reader,
): Promise<Reader> {
  function scan({ rows, lines, ...head }: Grid): Reader {
    const reader = begin(head);
    for (const [at, row] of rows.entries()) reader.add(row, lines[at]!);
    return reader;
  }
  checkLimit("bytes", data.length, name);
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const start = bytes.toString("latin1", 0, 8);
  const refused = REFUSED.find(([signature]) => start.startsWith(signature));
  if (refused) throw badInput(name, refused[1]);
  if (start.startsWith("PK\x03\x04"))
    return scan(await (await import("./xlsx-grid.ts")).xlsxGrid(bytes, name, options));
  if (start.startsWith("PAR1")) return scan(await (await import("./parquet-grid.ts")).parquetGrid(bytes, name));

  const { text: decoded, encoding } = (await import("./decode-text.ts")).decodeText(bytes, name, options.encoding);
  const text = withoutFence(decoded);
  if (!/\S/.test(text)) throw badInput(name, "the file is empty. It needs a header and a row for each item.");
  const isJson = /\.(nd)?jsonl?$/i.test(name) || /^\s*(\{\s*["}]|\[\s*[[{])/.test(text);
  if (isJson) return scan({ ...(await import("./json-grid.ts")).jsonGrid(text, name, options), encoding });
  return (await import("./scan-csv.ts")).scanCsv(text, name, options, (head) => begin({ ...head, encoding }));
}

/** A table copied from a chat comes inside a Markdown code fence. Its line break stays, so that line numbers hold. */
function withoutFence(text: string): string {
  const opening = /^\s*```\w*(?=\r?\n)/.exec(text)?.[0];
  return opening && text.trimEnd().endsWith("\n```") ? text.trimEnd().slice(opening.length, -3) : text;
}
