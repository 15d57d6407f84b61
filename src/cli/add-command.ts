import type { Command } from "commander";

/** A command with what all of them have: `--json`, and examples in its help. */
export function addCommand(parent: Command, name: string, description: string, ...uses: string[]): Command {
  return parent
    .command(name)
    .description(description)
    .option("--json", "print one JSON value and nothing else")
    .addHelpText("after", examples(...uses));
}

export function addDatasetCommand(parent: Command, name: string, description: string, ...uses: string[]): Command {
  return addCommand(parent, name, description, ...uses)
    .usage("[options] [workspace] <dataset>")
    .argument("<dataset...>", "the dataset's name, after its workspace if it has one")
    .option("--workspace <name>", "the dataset's workspace");
}

export function examples(...uses: string[]): string {
  return `\nExample${uses.length > 1 ? "s" : ""}:\n${uses.map((use) => `  tastetest ${use}`).join("\n")}`;
}
