import { exportDataset } from "../../blind/export-dataset.ts";
import { refuseToOverwrite } from "../../files/refuse-to-overwrite.ts";
import { streamRows, writeRows } from "../../files/write-rows.ts";
import { printable } from "../../report/printable.ts";
import { filesOf } from "../../store/datasets.ts";
import { createOutput } from "../output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";

interface ExportFlags extends DatasetFlags {
  out?: string;
  items?: boolean;
  skips?: boolean;
}

export function exportCommand(words: string[], flags: ExportFlags): Promise<void> {
  return withDataset(words, flags, async ({ store }, dataset) => {
    const { out } = flags;
    if (out !== undefined) refuseToOverwrite(out, filesOf(dataset));
    const { items, votes, skips } = await exportDataset(store.db, dataset);
    const chosen = flags.items ? items : flags.skips ? skips : votes;
    if (out === undefined) return streamRows(process.stdout, chosen, flags.json ? "json" : "csv");

    const sheets = chosen === votes && /\.xlsx$/i.test(out) ? [votes, items, skips] : [chosen];
    await writeRows(out, sheets);
    const wrote = sheets.map(({ name }) => name);
    createOutput(flags).result({ file: out, wrote }, () => `Wrote ${printable(out)}: ${wrote.join(", ")}.`);
  });
}
