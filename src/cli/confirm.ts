import { TastetestError } from "../errors.ts";

export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

export async function confirm(message: string): Promise<boolean> {
  const prompts = await import("@clack/prompts");
  return (await prompts.confirm({ message, initialValue: false, output: process.stderr })) === true;
}

/** Asks at the terminal whether to delete something, unless `--yes` has said so. */
export async function confirmDeletion(what: string, { yes }: { yes?: boolean }): Promise<boolean> {
  if (yes) return true;
  if (canAsk()) return confirm(`Delete ${what}? This cannot be undone.`);
  throw new TastetestError("bad_input", `There is no terminal to ask in. Add --yes to delete ${what}.`);
}
