import type { Command } from "commander";
import { addCommand } from "../add-command.ts";
import { addEvalOptions } from "../eval-options.ts";
import { addTableOptions } from "../table-options.ts";

export function addEvalCommand(program: Command): void {
  const evaluate = addCommand(
    program,
    "eval",
    "score every model's answers, and say which is ahead",
    "eval answers.csv",
    "eval answers.csv --metric bleu,chrf --out report.html",
    "eval old=run-1.jsonl new=run-2.jsonl --require 'new.bleu >= old.bleu - 0.02'",
    "eval --dataset jokes",
  ).argument("[table...]", "CSV, TSV, xlsx, JSON, JSONL or Parquet; several as [NAME=]FILE");
  addTableOptions(addEvalOptions(evaluate)).action(async (files, flags) =>
    (await import("../commands/eval.ts")).evalCommand(files, flags),
  );
}
