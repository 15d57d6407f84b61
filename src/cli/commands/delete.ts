import { createInterface } from "node:readline";
import { deleteDataset } from "../../blind/settings.ts";
import { countOf } from "../../count.ts";
import { TastetestError } from "../../errors.ts";
import { printable } from "../../report/printable.ts";
import { labelOf } from "../../store/datasets.ts";
import { readRaters } from "../../store/raters.ts";
import { createOutput } from "../output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";

export function remove(words: string[], flags: DatasetFlags & { yes?: boolean }): Promise<void> {
  return withDataset(words, flags, async (services, dataset) => {
    const raters = await readRaters(services.store.db, dataset.id);
    const votes = raters.reduce((sum, { voted }) => sum + voted, 0);
    const what = `"${printable(labelOf(dataset))}" with its ${countOf(dataset.itemCount, "item")} and ${countOf(votes, "vote")}`;
    if (!flags.yes && !process.stdin.isTTY) {
      throw new TastetestError("bad_input", `There is no terminal to ask in. Add --yes to delete ${what}.`);
    }
    const deleted = flags.yes === true || (await confirm(`Delete ${what}? This cannot be undone.`));
    if (deleted) await deleteDataset(services, dataset.id);
    createOutput(flags).result({ deleted }, () => (deleted ? `Deleted ${what}.` : "Nothing was deleted."));
  });
}

async function confirm(question: string): Promise<boolean> {
  process.stderr.write(`${question} [y/N] `);
  for await (const answer of createInterface({ input: process.stdin })) {
    process.stdin.pause();
    return /^y(es)?$/i.test(answer.normalize("NFKC").trim());
  }
  return false;
}
