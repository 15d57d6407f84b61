import { type Command, Option } from "commander";
import { collect } from "./parse-values.ts";

export interface SlackFlags {
  slack?: boolean;
  slackChannel?: string;
}

export function addSlackOptions(command: Command): Command {
  return command
    .option("--slack", "also post it to Slack: to the dataset's channel, or SLACK_WEBHOOK_URL")
    .addOption(new Option("--slack-channel <name>", "also post it to this channel").implies({ slack: true }));
}

export function languageOption(description: string): Option {
  return new Option("--language <code>", description).choices(["en", "ja"]);
}

export function outOption(rows: string): Option {
  const description = `also write it as .html, .md or .json, or ${rows} as .csv, .xlsx or .jsonl; repeatable`;
  return new Option("--out <file>", description).argParser(collect);
}
