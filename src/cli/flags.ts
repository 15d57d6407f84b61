import { type Command, InvalidArgumentError, Option } from "commander";

/** TAST on a telephone's keys. */
export const DEFAULT_PORT = 8278;

const AUTO = "auto";

export interface ServeFlags {
  host: string;
  port: number;
  publicUrl?: string;
}

export function addServeOptions(command: Command, defaultPort: number = DEFAULT_PORT): Command {
  return command
    .option("--port <number>", "the port to listen on; 0 picks a free one", parsePort, defaultPort)
    .option("--host <address>", "where to listen; 0.0.0.0 lets colleagues in", parseHost, "127.0.0.1")
    .addOption(publicUrlOption());
}

export function publicUrlOption(description = "the address to put in links, behind a tunnel or proxy"): Option {
  return new Option("--public-url <url>", description).argParser(parseOrigin);
}

export function addSettingsOptions(command: Command): Command {
  return command
    .option("--question <text>", 'what raters are asked, such as "Which is funnier?"')
    .option("--guidelines <text>", "more for raters to go by; may be Markdown")
    .option("--raters <n>", "how many people will rate (3 for a new test)", parseCount)
    .option(
      "--votes-per-item <n>",
      "votes planned for each item; auto plans more where items are few",
      orAuto(parseCount),
    )
    .option("--points <5,2,1>", "Borda points for each place, or auto", orAuto(parsePoints))
    .option("--slack-channel <name>", 'where to post the invitation and the result; "webhook" for SLACK_WEBHOOK_URL')
    .hook("preAction", () => {
      // Commander does not let a parser give null.
      for (const key of ["votesPerItem", "points"]) {
        if (command.getOptionValue(key) === AUTO) command.setOptionValue(key, null);
      }
    });
}

function orAuto<Value>(parse: (text: string) => Value): (text: string) => Value | typeof AUTO {
  return (text) => (/^auto(matic)?$/i.test(text) ? AUTO : parse(text));
}

export interface SlackFlags {
  slack?: boolean;
  slackChannel?: string;
}

export function addSlackOptions(command: Command): Command {
  return command
    .option("--slack", "also post it to Slack")
    .addOption(new Option("--slack-channel <name>", "post it to this channel").implies({ slack: true }));
}

export function languageOption(description: string): Option {
  return new Option("--language <code>", description).choices(["en", "ja"]);
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text.normalize("NFKC"))) return Number(text.normalize("NFKC"));
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0 to 65535.");
}

function parseHost(text: string): string {
  // Node takes an empty host, as an unset shell variable gives, to mean every interface.
  if (text.trim() !== "") return text.trim();
  throw new InvalidArgumentError("Give an address, such as 127.0.0.1 or 0.0.0.0.");
}

export function parsePoints(text: string): number[] {
  const parts = text.normalize("NFKC").split(",");
  if (parts.every((part) => /^\s*\d+(\.\d+)?\s*$/.test(part))) return parts.map(Number);
  throw new InvalidArgumentError("Give a number for each place, best first, such as 5,2,1.");
}

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("Give an address with no path, such as https://rate.example.com.");
}
