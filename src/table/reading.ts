import type { Layout } from "./assign-roles.ts";
import type { CellReader } from "./cell-reader.ts";
import { type Column, roleFlag } from "./columns.ts";
import { badInput, type Grid, placeOf } from "./grid.ts";
import { checkLimit } from "./limits.ts";
import { listed, quoted } from "./quoted.ts";
import type { Item } from "./table.ts";

export interface Source {
  grid: Grid;
  /** The name given to the file's one model, as in `NAME=FILE`. */
  model?: string;
}

/** What one file gives, before it is joined with others. */
export interface FileTable {
  grid: Grid;
  layout: Layout;
  models: string[];
  items: Item[];
  /** For each item, its first row in the grid. */
  rows: number[];
  stableIds: boolean;
  baseline?: string;
  warnings: string[];
}

export type Contents = Omit<FileTable, "grid" | "layout">;

export interface Reading extends Source {
  layout: Layout;
  cells: CellReader;
  /** Whether other files are read with this one. */
  isJoined: boolean;
  keepsModel: (model: string) => boolean;
}

export function checkModels(grid: Grid, models: string[], itemCount: number): void {
  checkLimit("models", models.length, grid.name);
  checkLimit("answers", models.length * itemCount, grid.name);
  for (const model of models) checkLimit("nameLength", model.length, `${grid.name}, ${quoted(model)}`);
  if (models.includes("__proto__")) {
    throw badInput(grid.name, 'a model cannot be named "__proto__", which JavaScript reserves. Rename it.');
  }
}

/** `found` are the file's own names for its models. */
export function oneModelOnly({ grid, model }: Reading, found: string[], advice: string): void {
  if (model === undefined || found.length <= 1) return;
  const fault = `${quoted(`${model}=`)} names one model, but the file has ${found.length}: ${listed(found.map(quoted))}`;
  throw badInput(grid.name, `${fault}. Drop the name, or ${advice}.`);
}

/** The id column, if its ids name the items. A pandas index only tells a position, and an empty column nothing. */
export function stableIdColumn({ grid, layout }: Reading, items: Item[]): Column | undefined {
  const column = layout.columns.find(({ role }) => role === "id");
  if (!column || items.every(({ id }) => id === "")) return undefined;
  if (column.kind === "index" && !column.chosen && items.every(({ id }) => /^\d*$/.test(id))) return undefined;
  const row = items.findIndex(({ id }) => id === "");
  if (row === -1) return column;
  throw badInput(
    `${grid.name}, ${placeOf(grid, row)}`,
    `the id is empty. Fill it in, or do without ids by passing ${roleFlag("ignore", column)}.`,
  );
}
