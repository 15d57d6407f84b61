import { createProgram } from "../../src/cli/program.ts";

/** Every command, subcommands too, with the words that call it and what its `--help` prints. */
export function helpTexts(command = createProgram(), path = "tastetest") {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return [{ path, command, help }, ...command.commands.flatMap((child) => helpTexts(child, `${path} ${child.name()}`))];
}
