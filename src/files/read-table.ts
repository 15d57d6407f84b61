import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { TastetestError } from "../errors.ts";
import { buildTable, type TableOptions } from "../table/build-table.ts";
import { isKnownHeader } from "../table/headers.ts";
import { checkLimit } from "../table/limits.ts";
import type { Source } from "../table/reading.ts";
import type { Table } from "../table/table.ts";
import type { GridOptions } from "./grid-options.ts";
import { readGrid } from "./read-grid.ts";
import { textLength } from "./text-length.ts";

const TABLE_NAME = /\.(csv|tsv|xlsx|(nd)?jsonl?|parquet)$/i;

/** Translations are often kept so, and then fail for any of several reasons that are beside the point. */
const LINES_ADVICE =
  "\nIf these are plain text with one answer on each line, save each as a table with the columns id and answer.";

export interface ReadTableOptions extends TableOptions, Pick<GridOptions, "sheet" | "encoding"> {}

interface NamedFile {
  path: string;
  model?: string;
}

/** Reads a table from one file, or joins it from several. Each is `FILE`, or `NAME=FILE` to name the file's model. */
export async function readTable(files: string | string[], options: ReadTableOptions = {}): Promise<Table> {
  const named = [files].flat().map(splitFileArgument);
  // A file that cannot be measured is reported when it is read.
  const sizes = await Promise.all(
    named.map(({ path }) =>
      stat(path).then(
        ({ size }) => size,
        () => 0,
      ),
    ),
  );
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  checkLimit("bytes", bytes, named.map(({ path }) => path).join(", "));

  try {
    return buildTable(await readSources(named, gridOptionsOf(options)), options);
  } catch (error) {
    const mayBeLines = named.length > 1 && named.some(({ path }) => !TABLE_NAME.test(path));
    if (mayBeLines && error instanceof TastetestError && error.code === "bad_input") error.message += LINES_ADVICE;
    throw error;
  }
}

/** Small files may each unpack to nearly the limit, so it holds for all of them together too. */
async function readSources(files: NamedFile[], options: GridOptions): Promise<Source[]> {
  const sources: Source[] = [];
  let [cells, unpacked] = [0, 0];
  for (const { path, model } of files) {
    const grid = await readGrid(path, options);
    sources.push({ grid, model });
    if (files.length === 1) break;
    cells += grid.rows.length * grid.header.length;
    unpacked += textLength(grid.rows);
    checkLimit("cells", cells, `${path}, with the files before it`);
    checkLimit("unpackedBytes", unpacked, `${path}, with the files before it`);
  }
  return sources;
}

export function gridOptionsOf(options: ReadTableOptions): GridOptions {
  const chosen = Object.values(options.columns ?? {}).flat();
  return { ...options, isHeader: (text) => isKnownHeader(text) || chosen.includes(text.trim()) };
}

/** Splits `[NAME=]FILE`. Names and paths may both hold `=`, so a file that exists decides where. */
function splitFileArgument(argument: string): NamedFile {
  if (existsSync(argument)) return { path: argument };
  for (const { index } of argument.matchAll(/=/g)) {
    const [model, path] = [argument.slice(0, index).trim(), argument.slice(index + 1)];
    if (model !== "" && existsSync(path)) return { path, model };
  }
  return { path: argument };
}
