import { type Command, Option } from "commander";
import { addSlackOptions, languageOption, outOption } from "../options/output-options.ts";
import { addDatasetCommand } from "./add-command.ts";

export function addSummaryCommand(program: Command): void {
  const summary = addDatasetCommand(
    program,
    "summary",
    "say which model won, and how sure that is",
    "summary jokes",
    "summary team jokes --out result.md",
    "summary jokes --slack-channel model-tests",
  )
    .addOption(outOption("its tables"))
    .addOption(languageOption("of the summary"))
    .addOption(new Option("--diagnostics", "add the diagnostics to the JSON").conflicts("argilla"))
    .option("--argilla", "read the votes from Argilla, with ARGILLA_API_URL and ARGILLA_API_KEY");
  addSlackOptions(summary).action(async (words, flags) =>
    (await import("../commands/summary.ts")).summary(words, flags),
  );
}
