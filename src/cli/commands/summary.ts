import { summarizeDataset } from "../../blind/summarize-dataset.ts";
import { checkWritable } from "../../files/check-writable.ts";
import { refuseToOverwrite } from "../../files/refuse-to-overwrite.ts";
import { type DatasetName, filesOf, labelOf } from "../../store/datasets.ts";
import type { Language } from "../../verdict/wording.ts";
import type { SlackFlags } from "../flags.ts";
import { createOutput } from "../output.ts";
import { summaryWithOffer } from "../summary-output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";
import { SUMMARY_EXTENSIONS, type SummaryResult, summaryJson, writeSummary } from "../write-summary.ts";

interface SummaryFlags extends DatasetFlags, SlackFlags {
  out?: string;
  language?: Language;
  argilla?: boolean;
  diagnostics?: boolean;
}

/** A dataset, whether it is stored here or in Argilla. */
interface Described extends DatasetName {
  question: string | null;
  slackChannel?: string | null;
}

export async function summary(words: string[], flags: SummaryFlags): Promise<void> {
  if (flags.out !== undefined) checkWritable(flags.out, SUMMARY_EXTENSIONS, []);
  if (flags.argilla) {
    const { summarizeFromArgilla, wantedDataset } = await import("./argilla.ts");
    const found = await summarizeFromArgilla(wantedDataset(words, flags.workspace));
    return present(found, { summary: found.summary }, flags);
  }
  return withDataset(words, flags, async (services, dataset) => {
    if (flags.out !== undefined) refuseToOverwrite(flags.out, filesOf(dataset));
    const summary = await summarizeDataset(services, dataset);
    if (flags.json && !flags.diagnostics && flags.out === undefined) return present(dataset, { summary }, flags);
    const { createResults } = await import("../../blind/results.ts");
    const diagnosis = await createResults(services.store).diagnose(dataset, summary);
    const result = { summary, diagnostics: diagnosis.diagnostics };
    if (!flags.out?.toLowerCase().endsWith(".html")) return present(dataset, result, flags);
    // A stored dataset's report is the results page's own, which has its scores too.
    const { datasetReport } = await import("../../report/dataset-report.ts");
    const { replaceFile } = await import("../../files/write-rows.ts");
    await replaceFile(flags.out, await datasetReport(dataset, summary, diagnosis));
    return present(dataset, result, { ...flags, out: undefined });
  });
}

async function present(
  dataset: Described,
  { summary, diagnostics }: Pick<SummaryResult, "summary" | "diagnostics">,
  flags: SummaryFlags,
): Promise<void> {
  const { out, language } = flags;
  const { name, question, slackChannel } = dataset;
  const slack = flags.slack && (await (await import("../slack-output.ts")).openSlackOutput(flags, slackChannel));
  const result = { title: name, question, summary, diagnostics, inJson: flags.diagnostics };
  if (out !== undefined) await writeSummary(out, result, language ?? "en");
  createOutput(flags).result(summaryJson(result), () => summaryWithOffer(dataset, summary, language, diagnostics));
  if (slack) await slack.postSummary({ title: labelOf(dataset), question, summary }, language);
}
