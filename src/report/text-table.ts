import stringWidth from "fast-string-width";
import { printable } from "./printable.ts";

export type Alignment = "left" | "right";

/** Lines of columns that line up on a terminal, where a Japanese character is as wide as two. */
export function textTable(rows: readonly (readonly string[])[], alignments: readonly Alignment[]): string[] {
  const cells = rows.map((row) => row.map(printable).map((text) => ({ text, width: stringWidth(text) })));
  const widths = alignments.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column]?.width ?? 0), 0));
  return cells.map((row) =>
    row
      .map(({ text, width }, column) => {
        const padding = " ".repeat(widths[column]! - width);
        return alignments[column] === "right" ? padding + text : text + padding;
      })
      .join("  ")
      .trimEnd(),
  );
}

/** For a table of names, then figures. */
export function figureAlignments([header = []]: readonly (readonly string[])[]): Alignment[] {
  return header.map((_, column) => (column === 0 ? "left" : "right"));
}
