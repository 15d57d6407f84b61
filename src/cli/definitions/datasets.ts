import { type Command, Option } from "commander";
import { languageOption } from "../options/output-options.ts";
import { collect, onlyOnce } from "../options/parse-values.ts";
import { publicUrlOption } from "../options/serve-options.ts";
import { addSettingsOptions } from "../options/settings-options.ts";
import { addCommand, addDatasetCommand } from "./add-command.ts";

export function addDatasetCommands(program: Command): void {
  addCommand(program, "list", "list the stored datasets", "list").action(async (flags) =>
    (await import("../commands/list.ts")).list(flags),
  );

  addSettingsOptions(
    addDatasetCommand(
      program,
      "set",
      "show or change a dataset's question, raters, points or Slack channel",
      "set jokes --raters 2",
      "set jokes --slack-channel model-tests",
    ),
  ).action(async (words, flags) => (await import("../commands/set.ts")).set(words, flags));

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
    .action(async (words, flags) => (await import("../commands/invite.ts")).invite(words, flags));

  addDatasetCommand(
    program,
    "close",
    "take no more votes, and print the summary",
    "close jokes",
    "close jokes --reopen",
  )
    .option("--reopen", "take votes again")
    .addOption(languageOption("of the summary"))
    .action(async (words, flags) => (await import("../commands/close.ts")).close(words, flags));

  addDatasetCommand(
    program,
    "export",
    "write the unmasked votes, or the items",
    "export jokes --out votes.xlsx",
    "export jokes --items --out items.jsonl",
  )
    .option("--out <file>", ".csv, .jsonl, .json, or .xlsx with every sheet (default: CSV, printed)", onlyOnce)
    .option("--items", "the items and their answers, in place of the votes")
    .addOption(new Option("--skips", "the skipped items and raters' notes on them").conflicts("items"))
    .action(async (words, flags) => (await import("../commands/export.ts")).exportCommand(words, flags));

  addDatasetCommand(program, "delete", "delete a dataset with its votes, after asking", "delete jokes")
    .option("--yes", "do not ask")
    .action(async (words, flags) => (await import("../commands/delete.ts")).deleteCommand(words, flags));
}
