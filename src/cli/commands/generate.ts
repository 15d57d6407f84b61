import { dollars, grouped } from "../../count.ts";
import { TastetestError } from "../../errors.ts";
import { checkWritable } from "../../files/check-writable.ts";
import { findHome } from "../../files/home.ts";
import { readTable } from "../../files/read-table.ts";
import { streamRows, writeRows } from "../../files/write-rows.ts";
import type { Generation } from "../../generate/generation.ts";
import { generationSheet } from "../../generate/generation-sheet.ts";
import { billsOf, findDoubtfulModel, planGeneration } from "../../generate/plan-generation.ts";
import { runGeneration } from "../../generate/run-generation.ts";
import { describeTable } from "../../report/describe-table.ts";
import { printable } from "../../report/printable.ts";
import { textTable } from "../../report/text-table.ts";
import { quoted, shellWord } from "../../table/quoted.ts";
import type { Table } from "../../table/table.ts";
import { toCallerOptions } from "../caller-options.ts";
import { confirmBill } from "../confirm-bill.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { type ColumnFlags, readColumns } from "../generate-columns.ts";
import type { CallFlags } from "../options/call-options.ts";
import { type TableFlags, toReadTableOptions } from "../options/table-options.ts";
import { commandLine, createOutput, warn } from "../output.ts";
import { showCallProgress } from "../show-call-progress.ts";
import { withServices } from "../with-services.ts";

type Flags = ColumnFlags & Omit<CallFlags, keyof ColumnFlags> & TableFlags & { out?: string };

export async function generateCommand(files: string[], flags: Flags): Promise<void> {
  if (flags.out !== undefined)
    checkWritable(flags.out, [".csv", ".xlsx", ".jsonl", ".json"], files, "the table of prompts");
  const { columns, baseUrl } = await readColumns(flags);
  const table = await readPrompts(files, flags);
  const callFlags = { ...flags, baseUrl, price: undefined };

  const generation = await withServices(findHome(process.env), async ({ store }) => {
    const plan = await planGeneration(table, columns, toCallerOptions(store, callFlags));
    try {
      // Before anything is paid for.
      plan.warnings.forEach(warn);
      if (!(await confirmBill(await billsOf(plan), callFlags))) return undefined;
      const done = await showCallProgress(plan.callers, (onProgress) => runGeneration(plan, onProgress));
      done.warnings.slice(plan.warnings.length).forEach(warn);
      return { ...done, warnings: [...done.warnings, ...plan.callers.flatMap((caller) => caller.warnings())] };
    } finally {
      await Promise.all(plan.callers.map((caller) => caller.close()));
    }
  });
  if (generation) await present(generation, flags);
}

async function readPrompts(files: string[], flags: Flags): Promise<Table> {
  const table = await readTable(files, { ...toReadTableOptions(flags), promptsOnly: true });
  const isSettled = flags.models || flags.column?.answer || flags.column?.model;
  const doubtful = isSettled ? undefined : findDoubtfulModel(table);
  if (doubtful !== undefined) {
    const flag = (role: string): string => `--column ${shellWord(`${role}=${doubtful}`)}`;
    throw new TastetestError(
      "bad_input",
      `${files.join(", ")}: is ${quoted(doubtful)} the gold answer or a model's? ` +
        `If it is gold, pass ${flag("reference")}. If it is a model's, pass ${flag("answer")}.`,
    );
  }
  process.stderr.write(`${describeTable(table)}\n`);
  table.warnings.forEach(warn);
  return table;
}

async function present(generation: Generation, flags: Flags): Promise<void> {
  const { table, models, usage, warnings } = generation;
  const { out } = flags;
  const isWhole = Object.values(models).every(({ failed }) => failed === 0);
  const lines = ["", ...figureLines(models), ""];
  if (!isWhole) lines.push("Some answers are missing. Run this again to ask for those alone.");
  // A run that got nothing must not take the place of an earlier one's file.
  const isEmpty = Object.values(models).every(({ answered }) => answered === 0);
  if (out !== undefined && isEmpty) lines.push(`No answer came, so ${printable(out)} was not written.`);
  else if (out !== undefined) {
    await writeRows(out, [generationSheet(generation)]);
    lines.push(`Wrote ${printable(out)}. Next: ${commandLine("eval", out)}, or ${commandLine("blind", out)}`);
  }
  if (out === undefined && !flags.json) {
    await streamRows(process.stdout, generationSheet(generation), "csv");
    process.stderr.write(`${lines.join("\n").trimEnd()}\n`);
  } else {
    const answers = out === undefined ? { answers: table.items } : { out: isEmpty ? null : out };
    createOutput(flags).result({ items: table.items.length, models, usage, warnings, ...answers }, () =>
      lines.join("\n"),
    );
  }
  if (!isWhole) process.exitCode = EXIT_STATUS.incomplete;
}

function figureLines(models: Generation["models"]): string[] {
  const seconds = (milliseconds?: number): string =>
    milliseconds === undefined ? "-" : `${(milliseconds / 1000).toFixed(2)} s`;
  const header = ["Model", "Answers", "Missing", "Median", "95% within", "Tokens in", "Tokens out", "Cost"];
  const rows = Object.entries(models).map(([name, { answered, failed, latency, inputTokens, outputTokens, cost }]) => [
    name,
    ...[answered, failed].map(grouped),
    ...[latency?.median, latency?.p95].map(seconds),
    ...[inputTokens, outputTokens].map(grouped),
    cost === null ? "-" : dollars(cost),
  ]);
  return textTable(
    [header, ...rows],
    header.map((_, at) => (at === 0 ? "left" : "right")),
  );
}
