import { TastetestError } from "../../src/errors.ts";
import { parseGrid } from "../../src/files/read-grid.ts";
import { gridOptionsOf, type ReadTableOptions } from "../../src/files/read-table.ts";
import { buildTable } from "../../src/table/build-table.ts";
import type { Table } from "../../src/table/table.ts";

/** A file's text or bytes, or the records of a JSON Lines file. */
type Content = string | Uint8Array | object[];

function bytesOf(content: Content): Uint8Array {
  if (Array.isArray(content)) return Buffer.from(content.map((record) => `${JSON.stringify(record)}\n`).join(""));
  return typeof content === "string" ? Buffer.from(content) : content;
}

/** Joins files that are held in memory, each under its `[NAME=]FILE`. */
export async function joined(files: Record<string, Content>, options: ReadTableOptions = {}): Promise<Table> {
  const sources = [];
  for (const [argument, content] of Object.entries(files)) {
    const [name, model] = argument.split("=").reverse();
    sources.push({ grid: await parseGrid(bytesOf(content), name!, gridOptionsOf(options)), model });
  }
  return buildTable(sources, options);
}

export function tableOf(content: Content, options?: ReadTableOptions): Promise<Table> {
  return joined({ [Array.isArray(content) ? "run.jsonl" : "run"]: content }, options);
}

/** Each item as its prompt and then its answers, below a row of the models' names. */
export function cellsOf({ models, items }: Table): (string | null)[][] {
  return [
    models,
    ...items.map(({ prompt, answers }) => [prompt, ...models.map((model) => answers[model] as string | null)]),
  ];
}

/** The code and message with which the work is refused. */
export async function refusal(work: Promise<unknown>): Promise<string> {
  try {
    await work;
  } catch (error) {
    if (error instanceof TastetestError) return `${error.code}: ${error.message}`;
    throw error;
  }
  throw new Error("The work was not refused.");
}
