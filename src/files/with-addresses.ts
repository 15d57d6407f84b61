import { checkGridSize } from "../table/limits.ts";

const CELL_WITH_NO_ADDRESS = /<(?:\w+:)?c(?=[\s/>])(?![^<>]*\sr=)/;
const ROW_OR_CELL = /<(?:\w+:)?(row|c)(?=[\s/>])(?=[^<>]*?\sr=["']([A-Z]*)(\d+)|)/g;

/** From 0, for A. */
export function columnIndex(letters: string): number {
  let number = 0;
  for (let at = 0; at < letters.length; at++) number = number * 26 + letters.charCodeAt(at) - 64;
  return number - 1;
}

const columnLetters = (index: number): string =>
  index < 0 ? "" : columnLetters(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));

/** A row or cell may leave out its address, and then follows the one before it. read-excel-file needs every cell's. */
export function withAddresses(sheet: string, name: string): string {
  if (!CELL_WITH_NO_ADDRESS.test(sheet)) return sheet;
  // Measured first, as the addresses can be several times as long as the sheet.
  for (const { row, column } of findUnaddressed(sheet)) checkGridSize(row, column + 1, name);
  let [addressed, copied] = ["", 0];
  for (const { at, row, column } of findUnaddressed(sheet)) {
    addressed += `${sheet.slice(copied, at)} r="${columnLetters(column)}${row}"`;
    copied = at;
  }
  return addressed + sheet.slice(copied);
}

/** `at` is just past the tag's name. */
function* findUnaddressed(sheet: string): Generator<{ at: number; row: number; column: number }> {
  let [row, column] = [0, -1];
  for (const { 0: opening, 1: kind, 2: letters, 3: number, index } of sheet.matchAll(ROW_OR_CELL)) {
    if (number) [row, column] = [Number(number), columnIndex(letters!)];
    else if (kind === "row") [row, column] = [row + 1, -1];
    else yield { at: index + opening.length, row, column: ++column };
  }
}
