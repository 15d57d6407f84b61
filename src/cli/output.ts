import { TastetestError } from "../errors.ts";
import { printable } from "../report/printable.ts";
import { shellWord } from "../table/quoted.ts";

export interface OutputFlags {
  json?: boolean;
}

export interface Output {
  /** Text for people. With `--json` it goes to standard error, which leaves standard output to the one value. */
  say(text: string): void;
  /** What the command came to: the value with `--json`, else the text. */
  result(value: unknown, text: () => string): void;
  /** Names a file that `--out` asked for. */
  wrote(path: string): void;
}

export function createOutput({ json }: OutputFlags): Output {
  const say = (text: string): void => void (json ? process.stderr : process.stdout).write(`${text}\n`);
  return {
    say,
    wrote: (path) => say(`Wrote ${printable(path)}.`),
    result: (value, text) => process.stdout.write(`${json ? JSON.stringify(value) : text()}\n`),
  };
}

export function warn(message: string): void {
  process.stderr.write(`Warning: ${printable(message)}\n`);
}

export function reportFault(error: unknown): void {
  const text =
    error instanceof TastetestError
      ? error.message.split("\n").map(printable).join("\n")
      : `tastetest met a fault of its own. Please report this:\n${error instanceof Error ? error.stack : error}`;
  process.stderr.write(`Error: ${text}\n`);
}

/** A command to paste into a shell. */
export function commandLine(...words: string[]): string {
  return printable([process.env.TASTETEST_COMMAND ?? "tastetest", ...words.map(shellWord)].join(" "));
}
