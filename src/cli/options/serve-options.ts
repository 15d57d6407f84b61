import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "./parse-values.ts";

/** TAST on a telephone's keys. */
export const DEFAULT_PORT = 8278;

export interface ServeFlags {
  host: string;
  port: number;
  publicUrl?: string;
}

export function addServeOptions(command: Command, defaultPort: number = DEFAULT_PORT): Command {
  return command
    .option("--port <number>", "the port to listen on; 0 picks a free one", wholeNumber(0, 65_535), defaultPort)
    .option("--host <address>", "where to listen; 0.0.0.0 lets colleagues in", parseHost, "127.0.0.1")
    .addOption(publicUrlOption());
}

export function publicUrlOption(description = "the address to put in links, behind a tunnel or proxy"): Option {
  return new Option("--public-url <url>", description).argParser(parseOrigin);
}

function parseHost(text: string): string {
  // Node takes an empty host, as an unset shell variable gives, to mean every interface.
  if (text.trim() !== "") return text.trim();
  throw new InvalidArgumentError("Give an address, such as 127.0.0.1 or 0.0.0.0.");
}

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("Give an address with no path, such as https://rate.example.com.");
}
