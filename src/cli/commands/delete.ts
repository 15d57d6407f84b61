import { deleteDataset } from "../../blind/delete-dataset.ts";
import { countOf } from "../../count.ts";
import { printable } from "../../report/printable.ts";
import { labelOf } from "../../store/datasets.ts";
import { readRaters } from "../../store/raters.ts";
import { countReplies } from "../../store/replies.ts";
import { confirmDeletion } from "../confirm.ts";
import { commandLine, createOutput } from "../output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";

export function deleteCommand(words: string[], flags: DatasetFlags & { yes?: boolean }): Promise<void> {
  return withDataset(words, flags, async (services, dataset) => {
    const raters = await readRaters(services.store.db, dataset.id);
    const votes = raters.reduce((sum, { voted }) => sum + voted, 0);
    const what = `"${printable(labelOf(dataset))}" with its ${countOf(dataset.itemCount, "item")} and ${countOf(votes, "vote")}`;
    const deleted = await confirmDeletion(what, flags);
    if (deleted) await deleteDataset(services, dataset.id);
    const output = createOutput(flags);
    output.result({ deleted }, () => (deleted ? `Deleted ${what}.` : "Nothing was deleted."));
    if (deleted && (await countReplies(services.store)) > 0) {
      output.say(`Models' stored replies remain, and may quote it. \`${commandLine("forget")}\` deletes them all.`);
    }
  });
}
