import type { Services } from "../../blind/services.ts";
import { summarizeDataset } from "../../blind/summarize-dataset.ts";
import { grouped } from "../../count.ts";
import { findHome } from "../../files/home.ts";
import { textTable } from "../../report/text-table.ts";
import { labelOf, listDatasets, modelsOf } from "../../store/datasets.ts";
import type { Verdict } from "../../verdict/summary.ts";
import { commandLine, createOutput, type OutputFlags } from "../output.ts";
import { hasStore, withServices } from "../with-services.ts";

interface Entry {
  workspace: string;
  name: string;
  items: number;
  models: string[];
  votes: number;
  raters: number;
  closed: boolean;
  verdict: Verdict;
}

export async function list(flags: OutputFlags): Promise<void> {
  const home = findHome(process.env);
  const entries = hasStore(home) ? await withServices(home, readEntries) : [];
  createOutput(flags).result(entries, () => {
    const place = process.env.TASTETEST_DATABASE_URL ? "this PostgreSQL database" : home;
    if (entries.length === 0)
      return `No dataset is stored in ${place}: \`${commandLine("blind", "TABLE")}\` makes one.`;
    const rows = entries.map((entry) => [
      labelOf(entry),
      ...[entry.items, entry.models.length, entry.votes, entry.raters].map(grouped),
      entry.closed ? "closed" : "open",
      entry.verdict.status === "winner" ? `${entry.verdict.leader} wins` : entry.verdict.status,
    ]);
    const header = ["Dataset", "Items", "Models", "Votes", "Raters", "Rating", "Verdict"];
    return textTable([header, ...rows], ["left", "right", "right", "right", "right", "left", "left"]).join("\n");
  });
}

async function readEntries(services: Services): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const dataset of await listDatasets(services.store.db)) {
    const { workspace, name, itemCount: items, closed } = dataset;
    const { votes, raters, verdict } = await summarizeDataset(services, dataset);
    entries.push({ workspace, name, items, models: modelsOf(dataset), votes, raters, closed: closed === 1, verdict });
  }
  return entries;
}
