import type { Alignment } from "./text-table.ts";

export const MOST_TAGS = 12;

export interface Section {
  /** They stand above the table, each on its own line. */
  sentences: string[];
  /** The first row is the header. */
  rows: string[][];
  alignments: Alignment[];
}

export type Column<Row> = [header: string, alignment: Alignment, cell: (row: Row) => string | undefined];

/** A column with nothing in it is left out. */
export function sectionOf<Row>(sentences: string[], rows: readonly Row[], columns: Column<Row>[]): Section {
  if (rows.length === 0) return { sentences, rows: [], alignments: [] };
  const used = columns.filter(([, , cell]) => rows.some((row) => cell(row) !== undefined));
  return {
    sentences,
    rows: [used.map(([header]) => header), ...rows.map((row) => used.map(([, , cell]) => cell(row) ?? ""))],
    alignments: used.map(([, alignment]) => alignment),
  };
}

/** The legend explains the star. */
export function starred(cell: string, isClear: boolean): string {
  return isClear ? `${cell} *` : cell;
}
