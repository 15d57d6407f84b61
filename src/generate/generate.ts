import { isLarge, largeBillError } from "../providers/bill.ts";
import type { SdkModel } from "../providers/caller.ts";
import type { CallOptions } from "../providers/open-caller.ts";
import type { Table } from "../table/table.ts";
import type { ColumnOptions } from "./column.ts";
import type { Generation } from "./generation.ts";

/** Settings given here hold for every column that has none of its own. */
export interface GenerateOptions extends CallOptions, Omit<ColumnOptions, "model" | "name"> {
  /** One for each new column. */
  models: (string | SdkModel | ColumnOptions)[];
  /** Agrees to a large bill, as a cap also does. */
  yes?: boolean;
  onProgress?(done: number, total: number, failed: number): void;
}

/** Has each model answer every item of a table. */
export async function generate(table: Table, options: GenerateOptions): Promise<Generation> {
  const { billsOf, planGeneration } = await import("./plan-generation.ts");
  const { runGeneration } = await import("./run-generation.ts");
  const { models, system, template, temperature, topP, maxOutputTokens, seed, tools } = options;
  const columns = models.map((entry) => ({
    ...{ system, template, temperature, topP, maxOutputTokens, seed, tools },
    ...(typeof entry === "string" || "specificationVersion" in entry ? { model: entry } : entry),
  }));
  const plan = await planGeneration(table, columns, options);
  try {
    if (!options.yes && options.maxCost === undefined && options.maxCalls === undefined) {
      const bills = await billsOf(plan);
      if (isLarge(bills)) throw largeBillError(bills, "Pass `yes: true`, or a cap: `maxCost` or `maxCalls`.");
    }
    const generation = await runGeneration(plan, options.onProgress);
    return {
      ...generation,
      warnings: [...generation.warnings, ...plan.callers.flatMap((caller) => caller.warnings())],
    };
  } finally {
    await Promise.all(plan.callers.map((caller) => caller.close()));
  }
}
