import type { Command } from "commander";
import { addEvalOptions, addRubricOptions } from "../options/eval-options.ts";
import { addJudgeOptions } from "../options/judge-options.ts";
import { addTableOptions, TABLE_ARGUMENT } from "../options/table-options.ts";
import { addCommand } from "./add-command.ts";

export function addEvalCommands(program: Command): void {
  const evaluate = addCommand(
    program,
    "eval",
    "score every model's answers, and say which is ahead",
    "eval answers.csv",
    "eval answers.csv --metric bleu,chrf --out report.html",
    "eval old=old.jsonl new=new.jsonl references.jsonl --require 'new.bleu >= old.bleu - 0.02'",
    'eval answers.csv --judge openai:gpt-4.1 --criterion "Which is funnier?" --dry-run',
    "eval answers.csv --judge ollama:qwen3 --metric groundedness,fluency --explain",
    "eval --dataset jokes",
  ).argument("[table...]", TABLE_ARGUMENT);
  addTableOptions(addEvalOptions(evaluate));
  addJudgeOptions(evaluate, addRubricOptions).action(async (files, flags) =>
    (await import("../commands/eval.ts")).evalCommand(files, flags),
  );

  addCommand(program, "metrics", "list what eval can measure", "metrics").action(async (flags) =>
    (await import("../commands/metrics.ts")).metrics(flags),
  );
}
