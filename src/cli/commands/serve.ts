import { ownerLink } from "../../blind/links.ts";
import type { Services } from "../../blind/services.ts";
import { TastetestError } from "../../errors.ts";
import { findHome } from "../../files/home.ts";
import { printable } from "../../report/printable.ts";
import { labelOf, listDatasets } from "../../store/datasets.ts";
import type { Language } from "../../verdict/wording.ts";
import { describeLinks, describeQrCode, describeReach, findLinks } from "../links-output.ts";
import type { JudgeFlags } from "../options/judge-options.ts";
import type { ServeFlags } from "../options/serve-options.ts";
import { createOutput, type OutputFlags } from "../output.ts";
import { runServer, type Serving } from "../run-server.ts";
import { withJudge } from "../with-judge.ts";
import { withServices } from "../with-services.ts";

type ServeCommandFlags = ServeFlags & JudgeFlags & OutputFlags & { language?: Language };

export function serve(flags: ServeCommandFlags): Promise<void> {
  if (flags.dryRun) throw new TastetestError("bad_input", "A server has no run to price. Use --dry-run with `eval`.");
  const home = findHome(process.env);
  return withServices(home, (services) =>
    withJudge(services, flags, (judge) =>
      runServer(services, home, flags, judge, (serving) => printLinks(services, serving, flags)),
    ),
  );
}

async function printLinks({ store: { db } }: Services, serving: Serving, flags: OutputFlags): Promise<void> {
  if (serving.logging && !flags.json) return;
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
}
