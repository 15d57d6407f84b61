import { countOf } from "../count.ts";
import { TastetestError } from "../errors.ts";
import { badInput, type Grid, isBlank, placeOf, scalarText } from "../table/grid.ts";
import { checkLimit } from "../table/limits.ts";
import { quoted } from "../table/phrases.ts";
import { indexOf } from "../verdict/ranking.ts";
import { MOST_MODELS } from "../verdict/summarize.ts";
import { Names } from "./names.ts";
import type { VoteColumns, VoteRole } from "./vote-columns.ts";

/** The indexes that files of votes on the same answers share. */
export interface Register {
  models: Names;
  /** By `itemKey`. */
  items: Map<string, number>;
}

/** A grid's cells by role, with the reading that both forms of vote file share. */
export class VoteRows {
  readonly grid: Grid;
  readonly at: VoteColumns["at"];
  readonly register: Register;
  readonly raters = new Names();
  private readonly passedOver = new Map<string, number[]>();

  constructor(grid: Grid, { at }: VoteColumns, register: Register) {
    this.grid = grid;
    this.at = at;
    this.register = register;
  }

  /** Empty where the file has no such column. */
  text(row: number, column: number | undefined): string {
    const cell = column === undefined ? "" : this.grid.rows[row]![column]!;
    if (typeof cell === "string") return cell;
    const text = scalarText(cell ?? "");
    if (text !== undefined) return text;
    throw this.fault(
      row,
      `${quoted(this.grid.header[column!]!)} holds a list or an object, where a name or a number is needed.`,
    );
  }

  /** Without a column for it, each row is an item of its own. */
  item(row: number): number {
    if (this.at.item === undefined) return row;
    const id = this.text(row, this.at.item);
    const known = this.register.items.get(id);
    if (known !== undefined) return known;
    const key = itemKey(id);
    if (isMissing(key.toLowerCase())) throw this.emptyCell(row, "item");
    return indexOf(this.register.items, key);
  }

  rater(row: number): number {
    return this.raters.indexOf(this.text(row, this.at.rater));
  }

  model(row: number, role: "left" | "right" | "model"): number {
    const { models } = this.register;
    const known = models.list.length;
    const name = this.text(row, this.at[role]);
    const model = models.indexOf(name);
    if (model < known) return model;
    if (isBlank(name)) throw this.emptyCell(row, role);
    checkLimit("nameLength", name.length, `${this.grid.name}, ${placeOf(this.grid, row)}`);
    if (model < MOST_MODELS) return model;
    throw new TastetestError("too_large", `${this.grid.name}: past the limit of ${countOf(MOST_MODELS, "model")}.`);
  }

  /** Notes a row that counts in no comparison. `reason` follows "with". */
  passOver(row: number, reason: string): void {
    const rows = this.passedOver.get(reason);
    if (rows) rows.push(row);
    else this.passedOver.set(reason, [row]);
  }

  get warnings(): string[] {
    return Array.from(this.passedOver, ([reason, rows]) => {
      const where = `${rows.length > 1 ? "the first is " : ""}${placeOf(this.grid, rows[0]!)}`;
      return `${this.grid.name}: left out ${countOf(rows.length, "row")} with ${reason} (${where}).`;
    });
  }

  fault(row: number, message: string): TastetestError {
    return badInput(`${this.grid.name}, ${placeOf(this.grid, row)}`, message);
  }

  private emptyCell(row: number, role: VoteRole): TastetestError {
    return this.fault(row, `${quoted(this.grid.header[this.at[role]!]!)} has no value. Fill it in on every row.`);
  }
}

/** What items are matched by. pandas writes the id 1 as 1.0 once its column has a gap. */
export function itemKey(id: string): string {
  return id
    .normalize("NFKC")
    .trim()
    .replace(/^(\d+)\.0$/, "$1");
}

/** Empty, or what R, pandas and Excel write for a missing value. */
export function isMissing(key: string): boolean {
  return ["", "na", "nan", "n/a", "#n/a", "null"].includes(key);
}
