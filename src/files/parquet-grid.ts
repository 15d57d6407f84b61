import { fork } from "node:child_process";
import { once } from "node:events";
import { TastetestError } from "../errors.ts";
import { shortestFloat } from "../shortest-float.ts";
import { badInput, type Cell, type Grid, isBlank, Literal } from "../table/grid.ts";
import { checkLimit } from "../table/limits.ts";
import { dateText } from "./date-text.ts";
import type { ParquetData } from "./decode-parquet.ts";
import { packagePath } from "./package-path.ts";
import type { Reply, Task } from "./parquet-process.ts";

export async function parquetGrid(bytes: Buffer, name: string): Promise<Grid> {
  const { columns, records } = await decodeApart({ bytes, name });
  // pandas stores its index last; everywhere else it comes first.
  const order = [...columns.keys()].sort(
    (a, b) => Number(columns[b]!.name === "__index_level_0__") - Number(columns[a]!.name === "__index_level_0__"),
  );
  const header = order.map((at) => columns[at]!.name.trim());
  const grid: Grid = { name, format: "Parquet", header, rows: [], lines: [], unit: "row", warnings: [] };
  for (const [at, record] of records.entries()) {
    const row = order.map((column) => toCell(record[column], columns[column]!.type, name, 0));
    if (row.every(isBlank)) continue;
    grid.rows.push(row);
    grid.lines.push(at + 1);
  }
  return grid;
}

async function decodeApart(task: Task): Promise<ParquetData> {
  const child = fork(packagePath("dist/parquet-process.js"), {
    // The host's own flags, such as --input-type, could keep it from starting.
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  child.send(task);
  const ended = once(child, "close").then((): Reply => ({ fault: "it takes far more time or memory than it should" }));
  const reply = await Promise.race([once(child, "message").then(([sent]): Reply => sent), ended]);
  child.kill();
  if ("records" in reply) return reply;
  if ("refusal" in reply) throw new TastetestError(reply.refusal.code, reply.refusal.message);
  throw badInput(
    task.name,
    `this Parquet file cannot be read (${reply.fault}). Check that it is complete, or save it again.`,
  );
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
