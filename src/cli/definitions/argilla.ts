import type { Command } from "commander";
import { languageOption } from "../options/output-options.ts";
import { parsePoints, wholeNumber } from "../options/parse-values.ts";
import { addQuestionOptions } from "../options/settings-options.ts";
import { addTableOptions, TABLE_ARGUMENT } from "../options/table-options.ts";
import { addCommand, addDatasetCommand, addExamples } from "./add-command.ts";

const PUSH = 'argilla push answers.csv --workspace team --name jokes --question "Which is funnier?"';

export function addArgillaCommands(program: Command): void {
  const argilla = program.command("argilla").description("hold a blind test in the Argilla at ARGILLA_API_URL");
  addExamples(argilla, PUSH, "summary team jokes --argilla", "argilla pull team jokes");

  const push = addCommand(argilla, "push", "make a blind test in Argilla, or add what it lacks", PUSH)
    .argument("<table...>", TABLE_ARGUMENT)
    .option("--workspace <name>", "Argilla's workspace (default: the only one)")
    .option("--name <name>", "the dataset's name, which raters see (default: the file's, without extension)");
  addQuestionOptions(push)
    .option("--raters <n>", "how many people will rate every item (default: any number)", wholeNumber(1))
    .option("--votes-per-item <n>", "stop offering an item after this many votes", wholeNumber(1))
    .option("--points <5,2,1>", "Borda points for each place", parsePoints)
    .addOption(languageOption("of the labels (default: that of the question, or of the prompts)"));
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
  ).action(async (flags) => (await import("../commands/argilla-secret.ts")).secret(flags));
}
