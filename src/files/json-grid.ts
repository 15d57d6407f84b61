import { structuredAnswer } from "../table/chat.ts";
import { badInput, type Cell, type Grid, isBlank, scalarText } from "../table/grid.ts";
import { checkGridSize } from "../table/limits.ts";
import { parseJson } from "../table/parse-json.ts";
import { listed, quoted } from "../table/quoted.ts";
import type { GridOptions } from "./grid-options.ts";

type Fields = Map<string, Cell>;
type Rows = Pick<Grid, "header" | "rows">;

const isFields = (cell: Cell | undefined): cell is Fields => cell instanceof Map;
const isList = (cell: Cell | undefined): cell is Cell[] => Array.isArray(cell);
const isRowNumber = (key: string): boolean => /^\d+$/.test(key);

/** JSON Lines, a list of objects, or any of the shapes that pandas writes. */
export function jsonGrid(text: string, name: string, options: GridOptions): Grid {
  const { values, lines, memberLines } = parseJson(text, name);
  const top = values[0];
  const isLines = values.length > 1 || (isFields(top) && /\.(jsonl|ndjson)$/i.test(name));
  const members = isLines ? values : isFields(top) ? undefined : isList(top) ? top : values;
  const ownLines = members === values ? lines : memberLines;
  // Line numbers help only where each row starts on a line of its own.
  const unit = members && ownLines.every((line, at) => line !== ownLines[at - 1]) ? "line" : "row";
  const numberOf = (at: number): number => (unit === "line" ? ownLines[at]! : at + 1);
  const where = (at: number): string => `${name}, ${unit} ${numberOf(at)}`;

  const { header, rows } = members
    ? fromMembers(members, name, where)
    : fromObject(top as Fields, name, where, options);
  const firstRow = members ? members.length - rows.length : 0;
  const kept = rows.flatMap((row, at) => (row.every(isBlank) ? [] : at));
  return {
    name,
    format: isLines ? "JSON Lines" : "JSON",
    header: header.map((key) => key.trim()),
    rows: kept.map((at) => rows[at]!),
    lines: kept.map((at) => numberOf(firstRow + at)),
    unit,
    warnings: [],
  };
}

function fromMembers(members: Cell[], name: string, where: (at: number) => string): Rows {
  const first = members[0];
  if (!isList(first)) return fromRecords(members, name, where);
  return fromLists(first, members.slice(1), name, (at) => where(at + 1));
}

function fromRecords(records: Cell[], name: string, where: (at: number) => string): Rows {
  const keys = new Set<string>();
  for (const [at, record] of records.entries()) {
    if (!isFields(record))
      throw badInput(where(at), 'each row must be an object, such as {"prompt": "…", "model-a": "…"}.');
    for (const key of record.keys()) keys.add(key);
    checkGridSize(records.length, keys.size, name);
  }
  const header = [...keys];
  return { header, rows: (records as Fields[]).map((record) => header.map((key) => record.get(key) ?? null)) };
}

function fromLists(names: Cell[], rows: Cell[], name: string, where: (at: number) => string): Rows {
  checkGridSize(rows.length, names.length, name);
  const header = names.map((cell) => scalarText(cell ?? ""));
  if (!header.every((text) => text !== undefined)) {
    throw badInput(name, "this is a list of lists, and the first is not a header. Write each row as an object.");
  }
  const uneven = rows.findIndex((row) => !isList(row) || row.length !== header.length);
  if (uneven !== -1)
    throw badInput(where(uneven), `each row must be a list of ${header.length} values, as the header is.`);
  return { header, rows: rows as Cell[][] };
}

/** Puts pandas' index first, with no name, as it is in a CSV file. */
function withIndex({ header, rows }: Rows, index: Cell[]): Rows {
  return { header: ["", ...header], rows: rows.map((row, at) => [index[at] ?? null, ...row]) };
}

function fromObject(object: Fields, name: string, where: (at: number) => string, options: GridOptions): Rows {
  const [columns, data, index, schema] = ["columns", "data", "index", "schema"].map((key) => object.get(key));
  if (isList(columns) && isList(data)) {
    const rows = fromLists(columns, data, name, where);
    return isList(index) ? withIndex(rows, index) : rows;
  }
  if (isFields(schema) && isList(data)) {
    const { header, rows } = fromRecords(data, name, where);
    return { header: header.map((key, at) => (at === 0 && key === "index" ? "" : key)), rows };
  }
  const keys = [...object.keys()];
  const values = [...object.values()];
  if (values.length > 0 && values.every(isFields)) return fromNestedObjects(keys, values, name, where, options);

  // In a lone record, a list of objects is a cell: messages, tool calls, or something to point into.
  const mayBeRecord = keys.some(options.isHeader);
  const tables = keys.filter((key, at) => {
    const list = values[at];
    if (!isList(list) || list.length === 0 || !list.every(isFields)) return false;
    if (!mayBeRecord) return true;
    return (
      !options.isHeader(key) && structuredAnswer(list) === undefined && [...list[0]!.keys()].some(options.isHeader)
    );
  });
  if (tables.length > 1) {
    throw badInput(
      name,
      `it holds several lists of rows: ${listed(tables.map(quoted))}. Save the one that you want as a file of its own.`,
    );
  }
  if (tables[0] !== undefined) return fromRecords(object.get(tables[0]) as Cell[], name, where);
  if (values.length < 2 || !values.every(isList)) return fromRecords([object], name, where);
  if (values.some((column) => column.length !== values[0]!.length)) {
    throw badInput(
      name,
      "its lists differ in length, so they are not the columns of one table. Write each row as an object.",
    );
  }
  checkGridSize(values[0]!.length, keys.length, name);
  return { header: keys, rows: values[0]!.map((_, at) => values.map((column) => column[at]!)) };
}

/** An object of objects is either columns of rows (pandas' default) or rows of columns. */
function fromNestedObjects(
  keys: string[],
  values: Fields[],
  name: string,
  where: (at: number) => string,
  { isHeader }: GridOptions,
): Rows {
  const innerKeys = [...new Set(values.flatMap((fields) => [...fields.keys()]))];
  const likeness = (header: string[], index: string[]): number =>
    Number(header.some(isHeader)) * 2 + Number(index.every(isRowNumber));
  const lead = likeness(keys, innerKeys) - likeness(innerKeys, keys);
  if (lead === 0) {
    throw badInput(
      name,
      "it is an object of objects, and either level could be the columns. Name the prompt with --column prompt=KEY.",
    );
  }
  if (lead < 0) return withIndex(fromRecords(values, name, where), keys);
  checkGridSize(innerKeys.length, keys.length, name);
  return withIndex(
    { header: keys, rows: innerKeys.map((key) => values.map((column) => column.get(key) ?? null)) },
    innerKeys,
  );
}
