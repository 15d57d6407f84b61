import { scalarText } from "../table/grid.ts";
import type { CurrentRow } from "./current-row.ts";
import { Names } from "./names.ts";

/** Each item's group or tag. A column that gives one item two describes something else, such as the rater, and is not used. */
export class ItemLabels {
  byItem: (string | undefined)[] = [];
  readonly warnings: string[] = [];
  private readonly names = new Names();
  private readonly row: CurrentRow;
  private readonly role: "group" | "tag";
  private column: number | undefined;

  constructor(row: CurrentRow, role: "group" | "tag") {
    this.row = row;
    this.role = role;
    this.column = row.at[role];
  }

  /** Reads the row's label. */
  add(): void {
    const { row, column, names } = this;
    if (column === undefined) return;
    const text = scalarText(row.cells[column]);
    const item = row.findItem();
    if (!text?.trim() || item === undefined) return;
    const label = names.list[names.indexOf(text)]!;
    this.byItem[item] ??= label;
    if (this.byItem[item] === label) return;
    this.warnings.push(
      `${row.head.name}: ${row.headerOf(column)} is not used as the ${this.role}, as it differs within an item.`,
    );
    this.column = undefined;
    this.byItem = [];
  }
}
