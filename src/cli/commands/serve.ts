import { ownerLink } from "../../blind/links.ts";
import { findHome } from "../../files/home.ts";
import { printable } from "../../report/printable.ts";
import { labelOf, listDatasets } from "../../store/datasets.ts";
import type { Language } from "../../verdict/wording.ts";
import { describeLinks, describeQrCode, describeReach, findLinks } from "../links-output.ts";
import type { ServeFlags } from "../options/serve-options.ts";
import { createOutput, type OutputFlags } from "../output.ts";
import { runServer } from "../run-server.ts";
import { withServices } from "../with-services.ts";

export function serve(flags: ServeFlags & OutputFlags & { language?: Language }): Promise<void> {
  const home = findHome(process.env);
  return withServices(home, (services) =>
    runServer(services, home, flags, async (serving) => {
      if (serving.logging && !flags.json) return;
      const { db } = services.store;
      const datasets = flags.json ? [] : await listDatasets(db);
      const newestOpen = Math.max(...datasets.filter(({ closed }) => !closed).map(({ id }) => id));
      const ownerUrl = ownerLink(serving.publicUrl, serving.ownerToken);
      const lines = [`Yours, keep private: ${ownerUrl}`];
      for (const dataset of datasets) {
        const links = await findLinks(db, dataset, serving);
        lines.push(
          "",
          `${printable(labelOf(dataset))}${dataset.closed ? " (closed)" : ""}`,
          describeLinks(dataset, links, serving),
        );
        if (dataset.id === newestOpen) lines.push(...(await describeQrCode(links, serving)));
      }
      if (datasets.length === 0) lines.push("No dataset is stored yet. Open that link and drop a table on it.");
      createOutput(flags).result({ url: serving.url, ownerToken: serving.ownerToken, ownerUrl }, () =>
        [...lines, "", describeReach(serving)].join("\n"),
      );
    }),
  );
}
