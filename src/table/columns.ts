import { type Cell, type Grid, isBlank } from "./grid.ts";
import { type HeaderKind, headerKey, headerKind, isUnnamed } from "./headers.ts";
import { quoted, shellWord } from "./quoted.ts";
import type { Role } from "./table.ts";

export interface Column {
  header: string;
  /** Its place in each of the grid's rows. */
  index: number;
  /** The keys that lead from the grid's cell to this column's value. */
  path?: string[];
  /** What its header says that it is. */
  kind?: HeaderKind;
  role?: Role;
  /** Whether the user gave the role. */
  chosen?: boolean;
  /** For a column such as `gpt:status`: the model's column, and `status`. */
  detail?: { of: Column; name: string };
}

export function cellOf(row: Cell[], column: Column): Cell {
  let cell = row[column.index] ?? null;
  if (!column.path) return cell;
  for (const key of column.path) {
    if (cell instanceof Map) cell = cell.get(key) ?? null;
    else cell = Array.isArray(cell) && /^-?\d+$/.test(key) ? (cell.at(Number(key)) ?? null) : null;
  }
  return cell;
}

function isEmptyColumn(grid: Grid, column: Column): boolean {
  return grid.rows.every((row) => isBlank(cellOf(row, column)));
}

/** The grid's columns, less those with neither a name nor a value. */
export function listColumns(grid: Grid): Column[] {
  const columns = grid.header
    .map((header, index): Column => ({ header, index, kind: headerKind(header) }))
    .filter((column) => !(isUnnamed(column.header) && isEmptyColumn(grid, column)));
  if (columns[0] && isUnnamed(columns[0].header)) columns[0].kind = "index";
  return columns;
}

/** The columns that a user means by a header, a number such as `#3`, or a path. A path's column is added to the list. */
export function findColumns(grid: Grid, columns: Column[], wanted: string): Column[] {
  const key = headerKey(wanted);
  const exact = columns.filter((column) => column.header === wanted);
  const named = exact.length > 0 ? exact : columns.filter((column) => headerKey(column.header) === key);
  if (named.length > 0) return named;
  if (/^#\d+$/.test(key)) return columns.filter((column) => !column.path && `#${column.index + 1}` === key);
  const steps = wanted.trim().split(".");
  for (let split = steps.length - 1; split > 0; split--) {
    const parentKey = headerKey(steps.slice(0, split).join("."));
    const parent = columns.find((column) => !column.path && headerKey(column.header) === parentKey);
    const column = parent && { header: wanted.trim(), index: parent.index, path: steps.slice(split) };
    if (!column || grid.rows.every((row) => cellOf(row, column) === null)) continue;
    parent.role ??= "ignore";
    columns.splice(columns.findLastIndex(({ index }) => index === parent.index) + 1, 0, column);
    return [column];
  }
  return [];
}

/** How a message names a column. */
export function columnName(column: Column): string {
  return column.header === "" ? `column ${column.index + 1}` : quoted(column.header);
}

/** The flag that gives a column a role. */
export function roleFlag(role: Role, column: Column): string {
  return `--column ${shellWord(`${role}=${column.header || `#${column.index + 1}`}`)}`;
}

export function modelsFlag(columns: Column[]): string {
  return columns.length > 6 ? "--models A,B" : `--models ${shellWord(columns.map(({ header }) => header).join(","))}`;
}
