import type { Command } from "commander";
import { addCommand, addDatasetCommand, examples } from "../add-command.ts";
import { languageOption, parseCount, parsePoints } from "../flags.ts";
import { addTableOptions } from "../table-options.ts";

const PUSH = 'argilla push answers.csv --workspace team --name jokes --question "Which is funnier?"';

export function addArgillaCommands(program: Command): void {
  const argilla = program
    .command("argilla")
    .description("hold a blind test in Argilla, found by ARGILLA_API_URL and ARGILLA_API_KEY")
    .addHelpText("after", examples(PUSH, "summary team jokes --argilla", "argilla pull team jokes"));

  const push = addCommand(argilla, "push", "make a blind test in Argilla, or add what it lacks", PUSH)
    .argument("<table...>", "CSV, TSV, xlsx, JSON, JSONL or Parquet; several as [NAME=]FILE")
    .option("--workspace <name>", "Argilla's workspace (default: the only one)")
    .option("--name <name>", "the dataset's name, which raters see (default: the file's, without extension)")
    .option("--question <text>", 'what raters are asked, such as "Which is funnier?"')
    .option("--guidelines <text>", "more for raters to go by; may be Markdown")
    .option("--raters <n>", "how many people will rate every item (default: any number)", parseCount)
    .option("--votes-per-item <n>", "stop offering an item after this many votes", parseCount)
    .option("--points <5,2,1>", "Borda points for each place", parsePoints)
    .addOption(languageOption("the language of the labels (default: that of the question, or of the prompts)"));
  addTableOptions(push).action(async (files, flags) =>
    (await import("../commands/argilla-push.ts")).push(files, flags),
  );

  addDatasetCommand(
    argilla,
    "pull",
    "store the items and submitted votes here, for export, the results page and eval",
    "argilla pull team jokes",
  )
    .option("--name <name>", "the stored dataset's name (default: as in Argilla)")
    .action(async (words, flags) => (await import("../commands/argilla-pull.ts")).pull(words, flags));

  addCommand(
    argilla,
    "secret",
    "print the secret that hides the model names, for the Lambda or a colleague",
    "argilla secret",
  ).action(async (flags) => (await import("../commands/argilla.ts")).secret(flags));
}
