import { exportDataset } from "../../blind/export-dataset.ts";
import { streamRows, writeRows } from "../../files/write-rows.ts";
import { printable } from "../../report/printable.ts";
import { createOutput } from "../output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";

export function exportRows(words: string[], flags: DatasetFlags & { out?: string; items?: boolean }): Promise<void> {
  return withDataset(words, flags, async ({ store }, dataset) => {
    const { items, votes } = await exportDataset(store.db, dataset);
    const { out } = flags;
    if (out === undefined) return streamRows(process.stdout, flags.items ? items : votes, flags.json ? "json" : "csv");

    const sheets = flags.items ? [items] : /\.xlsx$/i.test(out) ? [votes, items] : [votes];
    await writeRows(out, sheets);
    const wrote = sheets.map(({ name }) => name);
    createOutput(flags).result({ file: out, wrote }, () => `Wrote the ${wrote.join(" and ")} to ${printable(out)}.`);
  });
}
