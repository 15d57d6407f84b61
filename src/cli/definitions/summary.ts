import { type Command, Option } from "commander";
import { addDatasetCommand } from "../add-command.ts";
import { addSlackOptions, languageOption } from "../flags.ts";

export function addSummaryCommand(program: Command): void {
  const summary = addDatasetCommand(
    program,
    "summary",
    "say which model won, and how sure that is",
    "summary jokes",
    "summary team jokes --out result.md",
    "summary jokes --slack-channel model-tests",
  )
    .option("--out <file>", "also write it as .html, .md, .json, .csv, .xlsx or .jsonl")
    .addOption(languageOption("the language of the text"))
    .addOption(new Option("--diagnostics", "add the diagnostics to the JSON").conflicts("argilla"))
    .option("--argilla", "read the votes from Argilla, with ARGILLA_API_URL and ARGILLA_API_KEY");
  addSlackOptions(summary).action(async (words, flags) =>
    (await import("../commands/summary.ts")).summary(words, flags),
  );
}
