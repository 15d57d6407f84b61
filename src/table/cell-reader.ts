/// <reference lib="es2024.string" />
import { TastetestError } from "../errors.ts";
import { holdsToolCall, isSavedReply, structuredAnswer, toTurns } from "./chat.ts";
import { type Column, cellOf, columnName, roleFlag } from "./columns.ts";
import { badInput, type Cell, cellJson, type Grid, placeOf, scalarText } from "./grid.ts";
import { headerKey } from "./headers.ts";
import { isPastLimit, limitError } from "./limits.ts";
import { parseJson } from "./parse-json.ts";
import type { Turn } from "./table.ts";

/** Turns a grid's cells into what each role holds. `row` counts the grid's rows from 0. */
export class CellReader {
  /** How many cells held a character that databases cannot store. */
  mended = 0;
  /** How many texts look like a whole saved reply. They stay as typed, as a model may be asked to write one. */
  savedReplies = 0;
  readonly #grid: Grid;
  readonly #callColumns = new Map<Column, boolean>();

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  /** An id, a tag, a group, a status or a model's name. */
  label(row: number, column: Column | undefined): string {
    if (!column) return "";
    const cell = this.#cell(row, column) ?? "";
    const text = scalarText(cell) ?? stringList(cell)?.join(", ") ?? this.#refuse(row, column, "text");
    return this.#checked(text, row, column).trim();
  }

  answer(row: number, column: Column): string | null {
    const cell = this.#cell(row, column);
    if (cell === null) return null;
    if (typeof cell === "string" && isSavedReply(cell) && !this.#holdsCalls(column)) this.savedReplies++;
    const text = Array.isArray(cell) || cell instanceof Map ? structuredAnswer(cell) : scalarText(cell);
    // Among tool calls, an object that is none is a broken call, for the metrics to score.
    const broken = text === undefined && this.#holdsCalls(column) ? cellJson(cell) : undefined;
    return this.#checked(text ?? broken ?? this.#refuse(row, column, "text, messages or tool calls"), row, column);
  }

  references(row: number, column: Column): string[] {
    const cell = this.#cell(row, column);
    // Among tool calls, an empty list or a message in prose expects no call.
    const isStructure = cell instanceof Map || (Array.isArray(cell) && !stringList(cell)?.length);
    if (isStructure && this.#holdsCalls(column)) return [this.#checked(cellJson(cell), row, column)];
    const texts = stringList(cell)?.map((text) => this.#checked(text, row, column));
    return (texts ?? [this.answer(row, column) ?? ""]).filter((text) => text.trim() !== "");
  }

  context(row: number, column: Column): string {
    const cell = this.#cell(row, column) ?? "";
    // Only a plural header says that text in brackets is a list; any other context may be JSON in its own right.
    const isList = typeof cell === "string" && cell.startsWith("[") && headerKey(column.header).endsWith("contexts");
    const text = stringList(isList ? embeddedJson(cell) : cell)?.join("\n\n") ?? scalarText(cell);
    return this.#checked(text ?? this.#refuse(row, column, "text or a list of strings"), row, column);
  }

  /** A prompt or history: text, or chat messages. A history's messages may be JSON inside a text cell. */
  conversation(row: number, column: Column): string | Turn[] {
    const cell = this.#cell(row, column) ?? "";
    const isEmbedded = typeof cell === "string" && column.role === "history" && cell.trimStart().startsWith("[");
    const turns = typeof cell === "string" && !isEmbedded ? undefined : toTurns(isEmbedded ? embeddedJson(cell) : cell);
    if (turns) {
      return turns.map(({ role, text }) => ({
        role: this.#checked(role, row, column),
        text: this.#checked(text, row, column),
      }));
    }
    const text = scalarText(cell) ?? (column.role === "history" ? stringList(cell)?.join("\n\n") : undefined);
    return this.#checked(text ?? this.#refuse(row, column, "text or messages"), row, column);
  }

  #cell(row: number, column: Column): Cell {
    return cellOf(this.#grid.rows[row]!, column);
  }

  #holdsCalls(column: Column): boolean {
    if (!this.#callColumns.has(column)) {
      this.#callColumns.set(
        column,
        this.#grid.rows.some((row) => holdsToolCall(cellOf(row, column))),
      );
    }
    return this.#callColumns.get(column)!;
  }

  #where(row: number): string {
    return `${this.#grid.name}, ${placeOf(this.#grid, row)}`;
  }

  #checked(text: string, row: number, column: Column): string {
    if (isPastLimit("cellLength", text.length))
      throw limitError("cellLength", `${this.#where(row)}, ${columnName(column)}`);
    if (!text.includes("\0") && text.isWellFormed()) return text;
    this.mended++;
    return storable(text);
  }

  #refuse(row: number, column: Column, wanted: string): never {
    const cell = this.#cell(row, column);
    const inner = { ...column, header: [column.header, ...longestText(cell).path].join(".") };
    throw badInput(
      this.#where(row),
      `${columnName(column)} holds ${Array.isArray(cell) ? "a list" : "an object"} that is not ${wanted}. ` +
        `Point at the text inside it, as with ${roleFlag(column.role ?? "answer", inner)}, or leave it out with ${roleFlag("ignore", column)}.`,
    );
  }
}

/** Databases cut text at a NUL and alter half a surrogate pair, so both become U+FFFD. */
export function storable(text: string): string {
  return text.replaceAll("\0", "\ufffd").toWellFormed();
}

function stringList(cell: Cell): string[] | undefined {
  const texts = Array.isArray(cell) ? cell.map(scalarText) : undefined;
  return texts?.every((text) => text !== undefined) ? texts : undefined;
}

/** The value that a text spells in JSON, or else the text. */
function embeddedJson(text: string): Cell {
  try {
    const { values } = parseJson(text, "");
    return values.length === 1 ? values[0]! : text;
  } catch (error) {
    if (error instanceof TastetestError) return text;
    throw error;
  }
}

/** The likeliest text inside a cell, for a message to suggest: the longest, but one named as text before all others. */
function longestText(cell: Cell): { path: string[]; weight: number } {
  let best = { path: [] as string[], weight: typeof cell === "string" ? cell.length : -1 };
  if (!Array.isArray(cell) && !(cell instanceof Map)) return best;
  for (const [key, value] of cell.entries()) {
    const inner = longestText(value);
    const weight = inner.weight + (typeof value === "string" && (key === "content" || key === "text") ? 1e9 : 0);
    if (weight > best.weight || best.path.length === 0) best = { path: [String(key), ...inner.path], weight };
  }
  return best;
}
