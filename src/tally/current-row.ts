import { countOf } from "../count.ts";
import { TastetestError } from "../errors.ts";
import { badInput, type Cell, type GridHead, isBlank, scalarText } from "../table/grid.ts";
import { checkLimit } from "../table/limits.ts";
import { quoted } from "../table/quoted.ts";
import { indexOf, type Ranking } from "../verdict/ranking.ts";
import { MOST_MODELS } from "../verdict/summarize.ts";
import { Names } from "./names.ts";
import type { VoteColumns } from "./vote-columns.ts";

/** The indexes that files of votes on the same answers share. */
export interface Register {
  models: Names;
  /** By `itemKey`. */
  items: Map<string, number>;
}

/** Makes votes of rows in one of the two forms. */
export interface VoteGatherer {
  /** Reads the row that the `CurrentRow` is on. */
  add(): void;
  finish(): Ranking[];
}

/** The row being read, by role, with the reading that both forms of vote file share. */
export class CurrentRow {
  readonly head: GridHead;
  readonly at: VoteColumns["at"];
  readonly register: Register;
  readonly raters = new Names();
  cells: Cell[] = [];
  /** Its number in the file. */
  line = 0;
  private index = -1;
  private readonly passedOver = new Map<string, { count: number; firstLine: number }>();

  constructor(head: GridHead, { at }: VoteColumns, register: Register) {
    this.head = head;
    this.at = at;
    this.register = register;
  }

  moveTo(cells: Cell[], line: number): void {
    this.cells = cells;
    this.line = line;
    this.index++;
  }

  /** Empty where the file has no such column. */
  text(column: number | undefined): string {
    const cell = column === undefined ? "" : this.cells[column]!;
    if (typeof cell === "string") return cell;
    const text = scalarText(cell ?? "");
    if (text !== undefined) return text;
    throw this.fault(`${this.headerOf(column!)} holds a list or an object, where a name or a number is needed.`);
  }

  item(): number {
    const item = this.findItem();
    if (item === undefined) throw this.emptyCell(this.at.item!);
    return item;
  }

  /** Without a column for it, each row is an item of its own. */
  findItem(): number | undefined {
    if (this.at.item === undefined) return this.index;
    const id = this.text(this.at.item);
    const known = this.register.items.get(id);
    if (known !== undefined) return known;
    const key = itemKey(id);
    return isMissing(key.toLowerCase()) ? undefined : indexOf(this.register.items, key);
  }

  rater(): number {
    return this.raters.indexOf(this.text(this.at.rater));
  }

  model(column: number): number {
    const { models } = this.register;
    const known = models.list.length;
    const name = this.text(column);
    const model = models.indexOf(name);
    if (model < known) return model;
    if (isBlank(name)) throw this.emptyCell(column);
    checkLimit("nameLength", name.length, this.where(this.line));
    if (model < MOST_MODELS) return model;
    throw new TastetestError("too_large", `${this.head.name}: past the limit of ${countOf(MOST_MODELS, "model")}.`);
  }

  /** Notes a row that counts in no comparison. `reason` follows "with". */
  passOver(reason: string, line: number = this.line): void {
    const rows = this.passedOver.get(reason);
    if (rows) rows.count++;
    else this.passedOver.set(reason, { count: 1, firstLine: line });
  }

  get warnings(): string[] {
    return Array.from(this.passedOver, ([reason, { count, firstLine }]) => {
      const where = `${count > 1 ? "the first is " : ""}${this.head.unit} ${firstLine}`;
      return `${this.head.name}: left out ${countOf(count, "row")} with ${reason} (${where}).`;
    });
  }

  fault(message: string, line: number = this.line): TastetestError {
    return badInput(this.where(line), message);
  }

  /** In quotes. */
  headerOf(column: number): string {
    return quoted(this.head.header[column]!);
  }

  private where(line: number): string {
    return `${this.head.name}, ${this.head.unit} ${line}`;
  }

  private emptyCell(column: number): TastetestError {
    return this.fault(`${this.headerOf(column)} has no value. Fill it in on every row.`);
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
