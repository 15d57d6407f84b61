import type { Command } from "commander";
import { addJudgeOptions } from "../options/judge-options.ts";
import { languageOption } from "../options/output-options.ts";
import { addServeOptions } from "../options/serve-options.ts";
import { addSettingsOptions } from "../options/settings-options.ts";
import { addTableOptions, TABLE_ARGUMENT } from "../options/table-options.ts";
import { addCommand } from "./add-command.ts";

const LANGUAGE = "of the summaries printed and the judge's explanations; pages go by each rater's browser";

/** The commands that serve a blind test. */
export function addBlindCommands(program: Command): void {
  const demo = addCommand(
    program,
    "demo",
    "see a summary and a report, then rate twelve short items yourself",
    "demo",
    "demo --language ja",
  );
  addServeOptions(demo, 0)
    .addOption(languageOption("of the example (default: your system's)"))
    .option("--serve", "serve the test even with no terminal attached")
    .option("--no-open", "do not open a browser")
    .action(async (flags) => (await import("../commands/demo.ts")).demo(flags));

  const blind = addCommand(
    program,
    "blind",
    "store a table of answers, serve a blind test of it and print the links",
    'blind answers.csv --question "Which is funnier?"',
    "blind answers.csv --raters 5 --host 0.0.0.0",
    "blind answers.csv --judge openai:gpt-4.1 --until-verdict --slack-channel model-tests",
    "blind old=old.jsonl new=new.jsonl references.jsonl --name upgrade",
    "blind pictures.csv --images outputs",
  )
    .argument("<table...>", TABLE_ARGUMENT)
    .option("--name <name>", "the dataset's name (default: the file's, without extension)")
    .option("--workspace <name>", "the dataset's workspace", "default")
    .option("--like <dataset>", "start from another dataset's settings")
    .option("--images <folder>", "the answers name PNG, JPEG or WebP files in this folder");
  addServeOptions(addSettingsOptions(blind)).addOption(languageOption(LANGUAGE));
  addJudgeOptions(addTableOptions(blind)).action(async (files, flags) =>
    (await import("../commands/blind.ts")).blind(files, flags),
  );

  const serve = addCommand(
    program,
    "serve",
    "serve every stored dataset, and the app that makes new ones",
    "serve",
    "serve --host 0.0.0.0",
    "serve --public-url https://rate.example.com --judge openai:gpt-4.1 --max-cost 20",
  );
  addJudgeOptions(addServeOptions(serve).addOption(languageOption(LANGUAGE))).action(async (flags) =>
    (await import("../commands/serve.ts")).serve(flags),
  );
  // These describe one run, and a server's runs are set up in the app.
  for (const option of serve.options)
    if (["dry-run", "until-verdict", "yes"].includes(option.name())) option.hideHelp();
}
