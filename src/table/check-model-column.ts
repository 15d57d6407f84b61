import { type Column, cellOf, columnName, modelsFlag, roleFlag } from "./columns.ts";
import { badInput, type Cell, type Grid, isBlank, placeOf, scalarText } from "./grid.ts";
import { isUnnamed } from "./headers.ts";
import { quoted } from "./quoted.ts";

/** From this many rows on, a column that is constant or counts the rows is no coincidence. */
const TELLING_ROWS = 10;

const textOf = (row: Cell[], column: Column): string | undefined => scalarText(cellOf(row, column) ?? "");

export function countsRows({ rows }: Grid, column: Column): boolean {
  const first = textOf(rows[0]!, column) ?? "";
  if (rows.length < TELLING_ROWS || !/^\d+(\.0)?$/.test(first.trim())) return false;
  return rows.every((row, at) => Number(textOf(row, column)) === Number(first) + at);
}

/** Stops at a column that would be a model only for want of another role, and does not look like one. */
export function checkModelColumn(grid: Grid, column: Column, candidates: Column[]): void {
  const { name, rows } = grid;
  const leaveOut = `Leave it out with ${roleFlag("ignore", column)}`;
  const keep = `keep it by naming the models with ${modelsFlag(candidates)}`;
  if (isUnnamed(column.header)) {
    const place = placeOf(
      grid,
      rows.findIndex((row) => !isBlank(cellOf(row, column))),
    );
    throw badInput(
      `${name}, ${place}`,
      `column ${column.index + 1} has a value but no header. ${leaveOut}, or give it a name.`,
    );
  }
  const other = candidates.findLast((candidate) => candidate !== column);
  if (column.kind === "names" && other && new Set(rows.map((row) => textOf(row, column))).size <= rows.length / 2) {
    throw badInput(
      name,
      `${columnName(column)} seems to hold model names, but no column is named as the answer. ` +
        `Name it, as with ${roleFlag("answer", other)}, or list the models' columns with --models.`,
    );
  }
  if (countsRows(grid, column)) {
    throw badInput(
      name,
      `${columnName(column)} counts the rows, so it may not be a model. ${leaveOut}, make it the id with ${roleFlag("id", column)}, or ${keep}.`,
    );
  }
  const first = textOf(rows[0]!, column);
  if (rows.length >= TELLING_ROWS && first !== undefined && rows.every((row) => textOf(row, column) === first)) {
    const value = first === "" ? "empty" : quoted(first);
    throw badInput(
      name,
      `${columnName(column)} is ${value} in every row, so it may not be a model. ${leaveOut}, or ${keep}.`,
    );
  }
}
