import { countOf } from "../count.ts";
import type { Layout } from "./assign-roles.ts";
import { CellReader } from "./cell-reader.ts";
import { cellOf } from "./columns.ts";
import { badInput, type Grid, isBlank, placeOf } from "./grid.ts";
import { readLongForm } from "./long-form.ts";
import { listed } from "./quoted.ts";
import type { FileTable, Reading } from "./reading.ts";
import { readWideForm } from "./wide-form.ts";

export function toFileTable(source: Omit<Reading, "cells">): FileTable {
  const { layout } = source;
  const grid = withoutUnusedRows(source.grid, layout);
  if (grid.rows.length === 0)
    throw badInput(grid.name, "no row has a prompt or an answer. Fill in a row for each item.");
  const cells = new CellReader(grid);
  const contents = (layout.form === "long" ? readLongForm : readWideForm)({ ...source, grid, cells });
  const warnings = [...grid.warnings, ...contents.warnings];
  const unasked = contents.rows.filter((_, at) => contents.items[at]!.prompt === "");
  if (unasked.length > 0 && layout.columns.some(({ role }) => role === "prompt")) {
    warnings.push(`${grid.name}: the prompt is empty on ${listed(unasked.map((row) => placeOf(grid, row)))}.`);
  }
  if (cells.mended > 0) {
    warnings.push(
      `${grid.name}: NULs or broken characters in ${countOf(cells.mended, "cell")} were replaced with \ufffd.`,
    );
  }
  if (cells.savedReplies > 0) {
    warnings.push(
      `${grid.name}: in ${countOf(cells.savedReplies, "cell")}, what looks like an API's whole reply is text, so metrics score its fields too. ` +
        "To score the message, save its text, or save the reply as an object in JSON Lines.",
    );
  }
  return { grid, layout, ...contents, warnings };
}

/** Under a prompt column, a row with no more than an id, a tag or a note is a line that was numbered but never used. */
function withoutUnusedRows(grid: Grid, { columns }: Layout): Grid {
  if (!columns.some(({ role }) => role === "prompt")) return grid;
  const telling = columns.filter(
    ({ role }) => role !== "id" && role !== "tag" && role !== "group" && role !== "ignore",
  );
  const isUsed = grid.rows.map((row) => telling.some((column) => !isBlank(cellOf(row, column))));
  return { ...grid, rows: grid.rows.filter((_, at) => isUsed[at]), lines: grid.lines.filter((_, at) => isUsed[at]) };
}
