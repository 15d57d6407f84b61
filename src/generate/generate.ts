import { TastetestError } from "../errors.ts";
import type { SdkModel } from "../providers/caller.ts";
import type { LibraryCallOptions } from "../providers/library-calls.ts";
import type { Table } from "../table/table.ts";
import type { ColumnOptions } from "./column.ts";
import type { Generation } from "./generation.ts";

/** Settings given here hold for every column that has none of its own. */
export interface GenerateOptions extends LibraryCallOptions, Omit<ColumnOptions, "model" | "name"> {
  /** One for each new column. */
  models: (string | SdkModel | ColumnOptions)[];
  onProgress?(done: number, total: number, failed: number): void;
  signal?: AbortSignal;
}

/** Has each model answer every item of a table. */
export async function generate(table: Table, options: GenerateOptions): Promise<Generation> {
  const { isAgreed } = await import("../providers/bill.ts");
  const { refuseLargeBill, withReplies } = await import("../providers/library-calls.ts");
  const { billsOf, planGeneration } = await import("./plan-generation.ts");
  const { runGeneration } = await import("./run-generation.ts");
  const columns = columnsOf(table, options);
  const models = columns.map(({ model }) => model);

  return withReplies(options, models, async (replies) => {
    const plan = await planGeneration(table, columns, { ...options, replies });
    try {
      if (!isAgreed(options)) refuseLargeBill(await billsOf(plan));
      const generation = await runGeneration(plan, options.onProgress, options.signal);
      const warnings = [...generation.warnings, ...plan.callers.flatMap((caller) => caller.warnings())];
      return { ...generation, warnings };
    } finally {
      await Promise.all(plan.callers.map((caller) => caller.close()));
    }
  });
}

function columnsOf(table: Table, options: GenerateOptions): ColumnOptions[] {
  if (!Array.isArray(table?.items) || !Array.isArray(options?.models) || !options.models.every(Boolean)) {
    const usage = 'generate(await readTable(path, { promptsOnly: true }), { models: ["ollama:llama3.2"] })';
    throw new TastetestError("bad_input", `This needs a table and a list of models, as in ${usage}.`);
  }
  const { models, system, template, temperature, topP, maxOutputTokens, seed, tools } = options;
  return models.map((entry) => ({
    ...{ system, template, temperature, topP, maxOutputTokens, seed, tools },
    ...(typeof entry === "string" || "specificationVersion" in entry ? { model: entry } : entry),
  }));
}
