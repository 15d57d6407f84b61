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

const TABLE_NAME = /\.(csv|tsv|xlsx|(nd)?jsonl?|parquet)$/i;

/** Translations are often kept so, and then fail for any of several reasons that are beside the point. */
const LINES_ADVICE =
  "\nIf these are plain text with one answer on each line, save each as a table with the columns id and answer.";

export interface ReadTableOptions extends TableOptions, Pick<GridOptions, "sheet" | "encoding"> {}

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
  checkLimit(
    "bytes",
    sizes.reduce((sum, size) => sum + size, 0),
    named.map(({ path }) => path).join(", "),
  );

  const sources: Source[] = [];
  try {
    for (const { path, model } of named) sources.push({ grid: await readGrid(path, gridOptionsOf(options)), model });
    return buildTable(sources, options);
  } catch (error) {
    const mayBeLines = named.length > 1 && named.some(({ path }) => !TABLE_NAME.test(path));
    if (mayBeLines && error instanceof TastetestError && error.code === "bad_input") error.message += LINES_ADVICE;
    throw error;
  }
}

export function gridOptionsOf(options: ReadTableOptions): GridOptions {
  const chosen = Object.values(options.columns ?? {}).flat();
  return { ...options, isHeader: (text) => isKnownHeader(text) || chosen.includes(text.trim()) };
}

/** Splits `[NAME=]FILE`. Names and paths may both hold `=`, so a file that exists decides where. */
function splitFileArgument(argument: string): { path: string; model?: string } {
  if (existsSync(argument)) return { path: argument };
  for (const { index } of argument.matchAll(/=/g)) {
    const [model, path] = [argument.slice(0, index).trim(), argument.slice(index + 1)];
    if (model !== "" && existsSync(path)) return { path, model };
  }
  return { path: argument };
}
