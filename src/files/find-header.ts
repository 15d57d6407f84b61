import { badInput, type Grid, isBlank } from "../table/grid.ts";
import type { GridOptions } from "./read-grid.ts";

/** How far down the header may stand, in rows that are not blank. */
export const HEADER_DEPTH = 20;

const filled = (row: string[]): number => row.filter((cell) => !isBlank(cell)).length;

/** The header's position among rows that are not blank. The rows above it are a title. */
export function findHeader(rows: string[][], { isHeader }: GridOptions): number {
  const top = rows.slice(0, HEADER_DEPTH);
  const widths = top.map(filled);
  const isKnown = (row: string[]): boolean => row.some((cell) => cell.length < 100 && isHeader(cell));
  // A known name in a row no wider than one above it is just an answer, such as "no" or "output".
  const known = top.findIndex(
    (row, at) => widths[at]! > 1 && isKnown(row) && widths.slice(0, at).every((width) => width < widths[at]!),
  );
  const firstWide = widths.findIndex((width) => width > 1);
  if (known !== -1 && top.slice(0, known).every((row, at) => widths[at] === 1 || !isKnown(row))) {
    const isRowOfValues =
      known !== firstWide &&
      top[firstWide]!.length >= top[known]!.length &&
      isBlank(top[firstWide]![0]) &&
      !isBlank(top[firstWide]!.at(-1));
    if (!isRowOfValues) return known;
  }
  return firstWide === -1 || isKnown(top[0]!) ? 0 : firstWide;
}

/** Splits a sheet's rows, none of them blank, into the header and the rows below it. */
export function splitHeader(
  all: string[][],
  allLines: number[],
  name: string,
  options: GridOptions,
): Pick<Grid, "header" | "lines" | "titleRows"> & { rows: string[][] } {
  if (all.length === 0) throw badInput(name, "every cell is empty. It needs a header and a row for each item.");
  const titleRows = findHeader(all, options);
  const header = all[titleRows]!.map((cell) => cell.trim());
  // Files pasted end to end repeat their header.
  const isHeaderAgain = (row: string[]): boolean =>
    header.length > 1 && header.every((text, at) => row[at]?.trim() === text);
  const rows: string[][] = [];
  const lines: number[] = [];
  for (let at = titleRows + 1; at < all.length; at++) {
    if (isHeaderAgain(all[at]!)) continue;
    rows.push(all[at]!);
    lines.push(allLines[at]!);
  }
  return { header, rows, lines, titleRows };
}
