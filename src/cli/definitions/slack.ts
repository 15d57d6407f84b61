import { type Command, InvalidArgumentError, Option } from "commander";
import { languageOption } from "../options/output-options.ts";
import { publicUrlOption } from "../options/serve-options.ts";
import { addCommand, addExamples } from "./add-command.ts";

export function addSlackCommands(program: Command): void {
  const slack = addExamples(program.command("slack").description("set up the Slack app"), "slack manifest");
  addCommand(
    slack,
    "manifest",
    "print a Slack app's manifest to paste; with no address, it uses Socket Mode",
    "slack manifest",
    "slack manifest --public-url https://rate.example.com",
  )
    .addOption(publicUrlOption("the server's address, if Slack can reach it"))
    .addOption(
      new Option("--lambda <url>", "the Lambda's address, for an app with /summary alone")
        .argParser(parseUrl)
        .conflicts("publicUrl"),
    )
    .addOption(languageOption("of the commands' descriptions").default("en"))
    .action(async (flags) => (await import("../commands/slack-manifest.ts")).manifest(flags));
}

function parseUrl(text: string): string {
  if (URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError("Give the function's URL, which starts with https://.");
}
