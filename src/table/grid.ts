import { TastetestError } from "../errors.ts";

/** A number or boolean, spelled as in its file, so that `1.0` and 20-digit ids survive. */
export class Literal {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** CSV and xlsx cells are always strings. JSON and Parquet also have nulls, literals, lists and objects. */
export type Cell = string | null | Literal | Cell[] | Map<string, Cell>;

/** What is known of a file before its rows are read. */
export interface GridHead {
  /** The file as the user named it. */
  name: string;
  format: string;
  encoding?: string;
  sheet?: string;
  titleRows?: number;
  /** Trimmed. May hold empty and repeated names. */
  header: string[];
  /** What the numbers count by which the user finds a row in the file. */
  unit: "line" | "row";
  warnings: string[];
}

/** One file's header and rows, before any column has a meaning. */
export interface Grid extends GridHead {
  /** No row is blank, and each is as long as the header. */
  rows: Cell[][];
  /** Each row's number. */
  lines: number[];
}

/** Takes a grid's rows one at a time, with their numbers. */
export interface RowReader {
  add(row: Cell[], line: number): void;
}

/** Such as `line 12`. */
export function placeOf(grid: Grid, row: number): string {
  return `${grid.unit} ${grid.lines[row]}`;
}

/** `where` is a file's name, perhaps with a place in it. */
export function badInput(where: string, message: string): TastetestError {
  return new TastetestError("bad_input", `${where}: ${message}`);
}

/** The text of a cell that is not a list, an object or null. */
export function scalarText(cell: Cell | undefined): string | undefined {
  if (typeof cell === "string") return cell;
  return cell instanceof Literal ? cell.text : undefined;
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === null || cell === undefined || (typeof cell === "string" && cell.trim() === "");
}

/** Compact JSON, with numbers and key order as they were read. */
export function cellJson(cell: Cell): string {
  if (cell instanceof Literal) return cell.text;
  if (Array.isArray(cell)) return `[${cell.map(cellJson).join(",")}]`;
  if (cell instanceof Map) {
    return `{${Array.from(cell, ([key, value]) => `${JSON.stringify(key)}:${cellJson(value)}`).join(",")}}`;
  }
  return JSON.stringify(cell);
}
