import { connectArgilla } from "../../argilla/client.ts";
import { pullDataset } from "../../argilla/pull-dataset.ts";
import { createSeals } from "../../argilla/seal.ts";
import { countOf, grouped } from "../../count.ts";
import { findHome } from "../../files/home.ts";
import { printable } from "../../report/printable.ts";
import { labelOf } from "../../store/datasets.ts";
import { wantedDataset, warnOfExposure } from "../argilla-dataset.ts";
import { findSecret } from "../argilla-secret.ts";
import { createOutput } from "../output.ts";
import { type DatasetFlags, datasetCommandLine, withServices } from "../with-services.ts";

export async function pull(words: string[], flags: DatasetFlags & { name?: string }): Promise<void> {
  const argilla = connectArgilla(process.env);
  const wanted = wantedDataset(words, flags.workspace);
  const { dataset, exposed, ...counts } = await withServices(findHome(process.env), (services) =>
    pullDataset(services, argilla, createSeals(findSecret()), wanted, { name: flags.name }),
  );
  if (exposed) warnOfExposure();
  const { votes, added, changed, withdrawn } = counts;
  createOutput(flags).result(
    { workspace: dataset.workspace, dataset: dataset.name, items: dataset.itemCount, ...counts },
    () =>
      [
        `"${printable(labelOf(dataset))}" has ${countOf(dataset.itemCount, "item")} and ${countOf(votes, "vote")} from Argilla: ` +
          `${grouped(added)} new, ${grouped(changed)} changed, ${grouped(withdrawn)} withdrawn.`,
        `For the result: ${datasetCommandLine("summary", dataset)}`,
      ].join("\n"),
  );
}
