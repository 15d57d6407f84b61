import { Command, Option } from "commander";
import { version } from "../version.ts";
import { addCommand, addDatasetCommand, examples } from "./add-command.ts";
import { addArgillaCommands } from "./definitions/argilla.ts";
import { addBackupCommands } from "./definitions/backup.ts";
import { addEvalCommand } from "./definitions/eval.ts";
import { addGenerateCommand } from "./definitions/generate.ts";
import { addLambdaCommand } from "./definitions/lambda.ts";
import { addSlackCommands } from "./definitions/slack.ts";
import { addSummaryCommand } from "./definitions/summary.ts";
import { addTallyCommand } from "./definitions/tally.ts";
import { addWorkerCommand } from "./definitions/worker.ts";
import { addServeOptions, addSettingsOptions, collect, languageOption, publicUrlOption } from "./flags.ts";
import { addJudgeOptions } from "./judge-options.ts";
import { addTableOptions } from "./table-options.ts";

/** Every command and flag. Each action is loaded only when it runs, so that `--help` costs next to nothing. */
export function createProgram(): Command {
  const program = new Command("tastetest")
    .description("Find out which generative model is better, and how sure that is.")
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help to see how it is used.")
    .addHelpText("after", examples("demo", 'blind answers.csv --question "Which is funnier?"', "summary answers"));

  addServeOptions(
    addCommand(
      program,
      "demo",
      "see a summary and a report, then rate twelve short items yourself",
      "demo",
      "demo --language ja",
    ),
    0,
  )
    .addOption(languageOption("the example's language (default: your system's)"))
    .option("--serve", "serve the test even with no terminal attached")
    .option("--no-open", "do not open a browser")
    .action(async (flags) => (await import("./commands/demo.ts")).demo(flags));

  const blind = addCommand(
    program,
    "blind",
    "store a table of answers, serve a blind test of it and print the links",
    'blind answers.csv --question "Which is funnier?"',
    "blind answers.csv --raters 5 --host 0.0.0.0",
    "blind old=run-1.jsonl new=run-2.jsonl --name upgrade",
    "blind pictures.csv --images outputs",
  )
    .argument("<table...>", "CSV, TSV, xlsx, JSON, JSONL or Parquet; several as [NAME=]FILE")
    .option("--name <name>", "the dataset's name (default: the file's, without extension)")
    .option("--workspace <name>", "the dataset's workspace", "default")
    .option("--like <dataset>", "start from another dataset's settings")
    .option("--images <folder>", "the answers name PNG, JPEG or WebP files in this folder");
  addTableOptions(addJudgeOptions(addServeOptions(addSettingsOptions(blind)))).action(async (files, flags) =>
    (await import("./commands/blind.ts")).blind(files, flags),
  );

  addJudgeOptions(
    addServeOptions(addCommand(program, "serve", "serve every stored dataset", "serve", "serve --host 0.0.0.0")),
  ).action(async (flags) => (await import("./commands/serve.ts")).serve(flags));

  addSummaryCommand(program);
  addEvalCommand(program);
  addGenerateCommand(program);
  addTallyCommand(program);
  addSlackCommands(program);
  addArgillaCommands(program);
  addLambdaCommand(program);

  addCommand(program, "metrics", "list what eval can measure", "metrics").action(async (flags) =>
    (await import("./commands/metrics.ts")).metrics(flags),
  );

  addCommand(program, "list", "list the stored datasets", "list").action(async (flags) =>
    (await import("./commands/list.ts")).list(flags),
  );

  addSettingsOptions(
    addDatasetCommand(
      program,
      "set",
      "change a dataset's question, guidelines, raters or points",
      "set jokes --raters 2",
    ),
  ).action(async (words, flags) => (await import("./commands/set.ts")).set(words, flags));

  addDatasetCommand(
    program,
    "invite",
    "list a dataset's links, or make, revoke or rotate one",
    "invite jokes",
    'invite jokes --rater "Sales 1" --rater "Sales 2"',
    "invite jokes --rotate",
  )
    .option("--rater <name>", "make a personal link for a new rater; repeatable", collect)
    .option("--results", "make a read-only link to the results")
    .option("--revoke <link|rater>", "end a link; a rater's votes stay")
    .option("--rotate [link|rater]", "put a new link in the place of one (default: the invite)")
    .addOption(publicUrlOption())
    .action(async (words, flags) => (await import("./commands/invite.ts")).invite(words, flags));

  addDatasetCommand(
    program,
    "close",
    "take no more votes, and print the summary",
    "close jokes",
    "close jokes --reopen",
  )
    .option("--reopen", "take votes again")
    .action(async (words, flags) => (await import("./commands/close.ts")).close(words, flags));

  addDatasetCommand(
    program,
    "export",
    "write the unmasked votes, or the items",
    "export jokes --out votes.xlsx",
    "export jokes --items --out items.jsonl",
  )
    .option("--out <file>", ".csv, .jsonl, .json, or .xlsx with every sheet (default: CSV on standard output)")
    .option("--items", "the items and their answers, in place of the votes")
    .addOption(new Option("--skips", "the skipped items and raters' notes on them").conflicts("items"))
    .action(async (words, flags) => (await import("./commands/export.ts")).exportRows(words, flags));

  addDatasetCommand(program, "delete", "delete a dataset with its votes, after asking", "delete jokes")
    .option("--yes", "do not ask")
    .action(async (words, flags) => (await import("./commands/delete.ts")).remove(words, flags));

  addBackupCommands(program);
  addWorkerCommand(program);

  return program;
}
