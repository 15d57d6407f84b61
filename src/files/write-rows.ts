import { randomUUID } from "node:crypto";
import { open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { TastetestError } from "../errors.ts";
import { csvHeader, csvRow, type Value } from "./csv-text.ts";
import { fileError } from "./file-error.ts";
import type { Sheet } from "./sheet.ts";

export type TextFormat = "csv" | "jsonl" | "json";

const CHUNK_LENGTH = 65_536;

/** Writes the format that the extension names. Only `.xlsx` takes several sheets. A failure leaves the path as it was. */
export async function writeRows(path: string, sheets: Sheet[]): Promise<void> {
  const format = extname(path).slice(1).toLowerCase();
  if (format === "xlsx") return replaceFile(path, await (await import("./xlsx-bytes.ts")).xlsxBytes(sheets, path));
  if (format !== "csv" && format !== "jsonl" && format !== "json") {
    throw new TastetestError("bad_input", `Cannot write ${path}: end its name in .csv, .xlsx, .jsonl or .json.`);
  }
  if (sheets.length !== 1) {
    throw new TastetestError(
      "bad_input",
      `Cannot write ${path}: a .${format} file holds one sheet, not ${sheets.length}. Write .xlsx instead.`,
    );
  }
  return replaceFile(path, sheetText(sheets[0]!, format));
}

/** Writes to a stream, such as standard output, and leaves it open. A reader that stops early, as `head` does, is no fault. */
export async function streamRows(output: Writable, sheet: Sheet, format: TextFormat): Promise<void> {
  await pipeline(inChunks(sheetText(sheet, format)), output, { end: false }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

function* sheetText({ header, rows }: Sheet, format: TextFormat): Generator<string> {
  const keys = header.map((key) => `${JSON.stringify(key)}:`);
  const record = (row: Value[]): string =>
    `{${keys.map((key, at) => key + JSON.stringify(row[at] ?? null)).join(",")}}`;
  yield { csv: csvHeader(header), jsonl: "", json: "[" }[format];
  let separator = "\n";
  for (const row of rows) {
    if (format === "csv") yield csvRow(row);
    else yield format === "jsonl" ? `${record(row)}\n` : separator + record(row);
    separator = ",\n";
  }
  if (format === "json") yield "\n]\n";
}

/** Joins small texts, as each one written costs a call to the system. */
function* inChunks(texts: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const text of texts) {
    chunk += text;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** Writes beside the file and then renames, keeping the permissions of a file that is there and a link to it. */
export async function replaceFile(path: string, content: Buffer | Iterable<string>): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  const draft = join(dirname(target), `.tastetest-${randomUUID()}.tmp`);
  try {
    const file = await open(draft, "wx", existing?.mode);
    try {
      await writeFile(file, Buffer.isBuffer(content) ? content : inChunks(content));
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw fileError(error, path, "write");
  }
}
