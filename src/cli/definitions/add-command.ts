import type { Command } from "commander";

/** A command with what all of them have: `--json`, and examples. */
export function addCommand(parent: Command, name: string, description: string, ...uses: string[]): Command {
  return addExamples(parent.command(name), ...uses)
    .description(description)
    .option("--json", "print one JSON value and nothing else");
}

export function addDatasetCommand(parent: Command, name: string, description: string, ...uses: string[]): Command {
  return addCommand(parent, name, description, ...uses)
    .usage("[options] [workspace] <dataset>")
    .argument("<dataset...>", "the dataset's name")
    .option("--workspace <name>", "the dataset's workspace");
}

/** They end the command's help, and follow any mistake in its usage. */
export function addExamples(command: Command, ...uses: string[]): Command {
  const examples = `\nExample${uses.length > 1 ? "s" : ""}:\n${uses.map((use) => `  tastetest ${use}`).join("\n")}`;
  return command.addHelpText("after", examples).showHelpAfterError(`${examples}\nAdd --help for the rest.`);
}
