import type { Command } from "commander";
import { addDatasetCommand } from "../add-command.ts";
import { languageOption } from "../flags.ts";

export function addSummaryCommand(program: Command): void {
  addDatasetCommand(
    program,
    "summary",
    "say which model won, and how sure that is",
    "summary jokes",
    "summary team jokes --out result.md",
  )
    .option("--out <file>", "also write it as .html, .md, .json, .csv, .xlsx or .jsonl")
    .addOption(languageOption("the language of the text").default("en"))
    .action(async (words, flags) => (await import("../commands/summary.ts")).summary(words, flags));
}
