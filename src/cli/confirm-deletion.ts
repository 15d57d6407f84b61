import { createInterface } from "node:readline";
import { TastetestError } from "../errors.ts";

/** Asks at the terminal whether to delete something, unless `--yes` has said so. */
export async function confirmDeletion(what: string, { yes }: { yes?: boolean }): Promise<boolean> {
  if (yes) return true;
  if (!process.stdin.isTTY) {
    throw new TastetestError("bad_input", `There is no terminal to ask in. Add --yes to delete ${what}.`);
  }
  process.stderr.write(`Delete ${what}? This cannot be undone. [y/N] `);
  for await (const answer of createInterface({ input: process.stdin })) {
    process.stdin.pause();
    return /^y(es)?$/i.test(answer.normalize("NFKC").trim());
  }
  return false;
}
