import { type Command, Option } from "commander";
import { addCallOptions } from "../options/call-options.ts";
import { collect, numberUpTo, onlyOnce, wholeNumber } from "../options/parse-values.ts";
import { perColumn } from "../options/per-column.ts";
import { addTableOptions } from "../options/table-options.ts";
import { addCommand } from "./add-command.ts";

export function addGenerateCommand(program: Command): void {
  const generate = addCommand(
    program,
    "generate",
    "have models answer a table of prompts",
    "generate prompts.csv --model openai:gpt-5-mini --model ollama:llama3.2 --out answers.csv",
    "generate prompts.csv --model old=openai:gpt-5 --model new=openai:gpt-5 --system 'new=Be brief.' --out answers.csv",
  )
    .argument("<table...>", "the prompts, as CSV, TSV, xlsx, JSON, JSONL or Parquet")
    .requiredOption("--model <[name=]provider:model>", "a column of answers to add; repeatable", collect)
    .option("--out <file>", "where to write the table: .csv, .xlsx, .jsonl or .json (default: CSV, printed)", onlyOnce)
    .optionsGroup("Model options:");
  const options = [
    new Option("--system <text>", "the system prompt; here and below, NAME= sets it for one column"),
    new Option("--system-file <file>", "the system prompt, from a file"),
    new Option("--template <text>", "what to send, with {{prompt}} and {{context}} filled in"),
    new Option("--template-file <file>", "the template, from a file"),
    new Option("--tools <file>", "tool definitions, in JSON or YAML"),
    new Option("--temperature <t>", "how freely to sample, from 0 to 2").argParser(numberUpTo(2)),
    new Option("--top-p <p>", "the share of likeliest tokens to sample from").argParser(numberUpTo(1)),
    new Option("--max-tokens <n>", "where to stop an answer").argParser(wholeNumber(1)),
    new Option("--seed <n>", "for servers that can repeat a draw").argParser(wholeNumber(0)),
  ];
  for (const option of options) generate.addOption(perColumn(option));
  addTableOptions(addCallOptions(generate.optionsGroup("Call options:"), perColumn)).action(async (files, flags) =>
    (await import("../commands/generate.ts")).generateCommand(files, flags),
  );
}
