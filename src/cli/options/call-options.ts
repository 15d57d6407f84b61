import { type Command, InvalidArgumentError, Option } from "commander";
import type { Price } from "../../providers/prices.ts";
import type { OutputFlags } from "../output.ts";
import { readNumber, readNumbers, wholeNumber } from "./parse-values.ts";

export interface CallFlags extends OutputFlags {
  baseUrl?: string;
  concurrency?: number;
  rpm?: number;
  maxCost?: number;
  maxCalls?: number;
  price?: Price;
  timeout?: number;
  cache?: boolean;
  workers?: boolean;
  yes?: boolean;
  dryRun?: boolean;
}

/** The flags of every command that calls a model. `perModel` adapts those that may differ between its models. */
export function addCallOptions(command: Command, perModel: (option: Option) => Option = (option) => option): Command {
  const baseUrl = new Option("--base-url <url>", "the model's server, such as http://127.0.0.1:8080/v1");
  const price = new Option("--price <in,out>", "dollars for a million tokens in and out (default: the list price)");
  return command
    .addOption(perModel(baseUrl))
    .option("--concurrency <n>", "the most calls at once (default: adapts to the server)", wholeNumber(1))
    .option("--rpm <n>", "the most calls in a minute", wholeNumber(1))
    .option("--max-cost <usd>", "stop before spending more than this", parseAmount)
    .option("--max-calls <n>", "stop before making more calls than this", wholeNumber(0))
    .addOption(perModel(price.argParser(parsePrice)))
    .option("--timeout <seconds>", "how long to wait for one reply (default: 600)", wholeNumber(1, 86_400))
    .option("--no-cache", "draw every reply afresh, even where one is stored")
    .option("--workers", "hand the calls to `tastetest worker` processes")
    .option("--yes", "do not ask before a large bill")
    .option("--dry-run", "show the calls, tokens and cost, and call nothing");
}

function parseAmount(text: string): number {
  const amount = readNumber(text.replace(/^\$/, ""));
  if (Number.isFinite(amount)) return amount;
  throw new InvalidArgumentError("Give an amount in US dollars, such as 2.50.");
}

function parsePrice(text: string): Price {
  const parts = readNumbers(text);
  if (parts.length === 2 && parts.every(Number.isFinite)) return { input: parts[0]!, output: parts[1]! };
  throw new InvalidArgumentError("Give dollars for a million tokens in, then out, such as 0.25,2.");
}
