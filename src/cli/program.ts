import { Command } from "commander";
import { version } from "../version.ts";
import { addExamples } from "./definitions/add-command.ts";
import { addArgillaCommands } from "./definitions/argilla.ts";
import { addBlindCommands } from "./definitions/blind.ts";
import { addDatasetCommands } from "./definitions/datasets.ts";
import { addEvalCommands } from "./definitions/eval.ts";
import { addGenerateCommand } from "./definitions/generate.ts";
import { addLambdaCommand } from "./definitions/lambda.ts";
import { addSlackCommands } from "./definitions/slack.ts";
import { addStorageCommands } from "./definitions/storage.ts";
import { addSummaryCommand } from "./definitions/summary.ts";
import { addTallyCommand } from "./definitions/tally.ts";
import { addWorkerCommand } from "./definitions/worker.ts";

const GROUPS = {
  "Have people rate the answers:": [addBlindCommands, addSummaryCommand, addTallyCommand],
  "Score them with metrics or a judge:": [addEvalCommands, addGenerateCommand],
  "Manage a blind test:": [addDatasetCommands],
  "Work with other tools:": [addSlackCommands, addArgillaCommands, addLambdaCommand],
  "Run it for a team:": [addStorageCommands, addWorkerCommand],
};

/** Every command and flag. Each action is loaded only when it runs, so that `--help` costs next to nothing. */
export function createProgram(): Command {
  const program = new Command("tastetest")
    .description("Find out which generative model is better, and how sure that is.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "Error:")) })
    .configureHelp({ subcommandTerm: (command) => command.name() });
  for (const [heading, definitions] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const define of definitions) define(program);
  }
  program.commandsGroup("More:").helpCommand("help [command]", "show a command's flags and examples");
  return addExamples(
    program,
    "demo",
    'blind answers.csv --question "Which is funnier?"',
    "summary answers",
    "eval answers.csv --out report.html",
  );
}
