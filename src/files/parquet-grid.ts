import { type FileMetaData, parquetMetadata, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { TastetestError } from "../errors.ts";
import { badInput, type Cell, type Grid, isBlank, Literal } from "../table/grid.ts";
import { checkGridSize, checkLimit } from "../table/limits.ts";
import { dateText } from "./date-text.ts";

export async function parquetGrid(bytes: Buffer, name: string): Promise<Grid> {
  const grid: Grid = { name, format: "Parquet", header: [], rows: [], lines: [], unit: "row", warnings: [] };
  try {
    const file = new Uint8Array(bytes).buffer;
    const metadata = parquetMetadata(file);
    const columns = parquetSchema(metadata).children.map(({ element }) => element);
    checkSize(metadata, columns.length, name);
    let records: unknown[][] = [];
    await parquetRead({
      file,
      metadata,
      compressors,
      onComplete: (rows: unknown[][]) => {
        records = rows;
      },
    });
    // pandas stores its index last; everywhere else it comes first.
    const order = [...columns.keys()].sort(
      (a, b) => Number(columns[b]!.name === "__index_level_0__") - Number(columns[a]!.name === "__index_level_0__"),
    );
    grid.header = order.map((at) => columns[at]!.name.trim());
    for (const [at, record] of records.entries()) {
      const row = order.map((column) => toCell(record[column], columns[column]!.type, name, 0));
      if (row.every(isBlank)) continue;
      grid.rows.push(row);
      grid.lines.push(at + 1);
    }
    return grid;
  } catch (error) {
    if (error instanceof TastetestError) throw error;
    throw badInput(
      name,
      `this Parquet file cannot be read (${(error as Error).message}). Check that it is complete, or save it again.`,
    );
  }
}

function checkSize(metadata: FileMetaData, columnCount: number, name: string): void {
  const chunks = metadata.row_groups.flatMap(({ columns }) => columns.flatMap(({ meta_data }) => meta_data ?? []));
  const total = (amounts: bigint[]): number => amounts.reduce((sum, amount) => sum + Number(amount), 0);
  checkGridSize(total(metadata.row_groups.map((group) => group.num_rows)), columnCount, name);
  checkLimit("cells", total(chunks.map((chunk) => chunk.num_values)), name);
  checkLimit("unpackedBytes", total(chunks.map((chunk) => chunk.total_uncompressed_size)), name);
}

function toCell(value: unknown, type: string | undefined, name: string, depth: number): Cell {
  if (typeof value === "string") return value;
  if (value === null || value === undefined || Number.isNaN(value)) return null;
  if (typeof value === "number") return new Literal(String(type === "FLOAT" ? shortestFloat(value) : value));
  if (typeof value !== "object") return new Literal(String(value));
  if (value instanceof Date) return dateText(value);
  if (value instanceof Uint8Array) return new TextDecoder().decode(value);
  checkLimit("nesting", depth, name);
  const inner = (member: unknown): Cell => toCell(member, undefined, name, depth + 1);
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, inner);
  return new Map(Object.entries(value).map(([key, member]) => [key, inner(member)]));
}

/** A 32-bit 0.1 widens to 0.10000000149011612; this finds the number that was written. */
function shortestFloat(value: number): number {
  return (
    [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits))).find((short) => Math.fround(short) === value) ??
    value
  );
}
