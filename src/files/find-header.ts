import { badInput, isBlank } from "../table/grid.ts";
import { headerKind } from "../table/headers.ts";
import type { GridOptions } from "./grid-options.ts";

/** How far down the header may stand, in rows that are not blank. */
export const HEADER_DEPTH = 20;

const filledCount = (row: string[]): number => row.filter((cell) => !isBlank(cell)).length;

/** An empty first cell counts, as it does in a header above a pandas index. */
const widthOf = (row: string[]): number => filledCount(row) + Number(isBlank(row[0]));

/** The header's position among rows that are not blank. The rows above it are a title. */
export function findHeader(rows: string[][], { isHeader }: GridOptions): number {
  const top = rows.slice(0, HEADER_DEPTH);
  const isKnown = (row: string[]): boolean => row.some((cell) => cell.length < 100 && isHeader(cell));
  const firstWide = top.findIndex((row) => filledCount(row) > 1);
  const known = top.findIndex((row) => filledCount(row) > 1 && isKnown(row));
  // A list of prompts has one column, which is no wider than a title above it.
  const lone = top
    .slice(0, firstWide === -1 ? undefined : firstWide)
    .findIndex(([cell = ""]) => headerKind(cell) === "prompt");
  if (known === -1 && lone !== -1) return lone;
  if (known === -1) return firstWide === -1 || isKnown(top[0]!) ? 0 : firstWide;
  // An answer such as "no" is a known name too. So a row of several cells is a title only above a wider table.
  const titleWidth = Math.max(...top.slice(0, known).map(widthOf));
  const isWider = (row: string[]): boolean => widthOf(row) > titleWidth;
  return isWider(top[known]!) && top.slice(known + 1).some(isWider) ? known : firstWide;
}

export function requireHeader(rows: string[][], name: string, options: GridOptions): number {
  if (rows.length === 0) throw badInput(name, "every cell is empty. It needs a header and a row for each item.");
  return findHeader(rows, options);
}

/** Files pasted end to end repeat their header. */
export function repeatsHeader(row: string[], header: string[]): boolean {
  return header.length > 1 && header.every((text, at) => row[at]?.trim() === text);
}
