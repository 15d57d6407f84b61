import type { Command } from "commander";
import { addCommand } from "../add-command.ts";
import { addEvalOptions, addRubricOptions } from "../eval-options.ts";
import { addSlackOptions } from "../flags.ts";
import { addJudgeOptions } from "../judge-options.ts";
import { addTableOptions } from "../table-options.ts";

export function addEvalCommand(program: Command): void {
  const evaluate = addCommand(
    program,
    "eval",
    "score every model's answers, and say which is ahead",
    "eval answers.csv",
    "eval answers.csv --metric bleu,chrf --out report.html",
    "eval old=run-1.jsonl new=run-2.jsonl --require 'new.bleu >= old.bleu - 0.02'",
    'eval answers.csv --judge openai:gpt-4.1 --criterion "Which is funnier?" --dry-run',
    "eval answers.csv --judge ollama:qwen3 --metric groundedness,fluency --explain",
    "eval --dataset jokes",
  ).argument("[table...]", "CSV, TSV, xlsx, JSON, JSONL or Parquet; several as [NAME=]FILE");
  addTableOptions(addSlackOptions(addEvalOptions(evaluate)));
  addRubricOptions(addJudgeOptions(evaluate)).action(async (files, flags) =>
    (await import("../commands/eval.ts")).evalCommand(files, flags),
  );
}
