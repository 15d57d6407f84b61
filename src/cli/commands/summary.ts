import { summarizeDataset } from "../../blind/summarize-dataset.ts";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import { refuseToOverwrite } from "../../files/refuse-to-overwrite.ts";
import { keptConclusion } from "../../report/evaluation-text.ts";
import { type DatasetName, filesOf, labelOf } from "../../store/datasets.ts";
import type { Language } from "../../verdict/wording.ts";
import type { SlackFlags } from "../options/output-options.ts";
import { createOutput } from "../output.ts";
import { summaryWithOffer } from "../summary-output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";
import { checkSummaryPaths, type SummaryResult, summaryJson, writeSummary } from "../write-summary.ts";

interface SummaryFlags extends DatasetFlags, SlackFlags {
  out?: string[];
  language?: Language;
  argilla?: boolean;
  diagnostics?: boolean;
}

/** A dataset, whether it is stored here or in Argilla. */
interface Described extends DatasetName {
  question: string | null;
  slackChannel?: string | null;
}

interface Found extends Pick<SummaryResult, "summary" | "diagnostics" | "html"> {
  /** What the judge and the metrics made of the same answers. */
  evaluation?: Evaluation;
}

export async function summary(words: string[], flags: SummaryFlags): Promise<void> {
  const { out = [] } = flags;
  checkSummaryPaths(out);
  if (flags.argilla) {
    const { summarizeFromArgilla, wantedDataset } = await import("../argilla-dataset.ts");
    const found = await summarizeFromArgilla(wantedDataset(words, flags.workspace));
    return present(found, { summary: found.summary }, flags);
  }
  return withDataset(words, flags, async (services, dataset) => {
    for (const path of out) refuseToOverwrite(path, filesOf(dataset));
    const summary = await summarizeDataset(services, dataset);
    const needsOnlySummary = flags.json && !flags.diagnostics && !flags.slack && out.length === 0;
    if (needsOnlySummary) return present(dataset, { summary }, flags);
    const { createResults } = await import("../../blind/results.ts");
    const diagnosis = await createResults(services.store).diagnose(dataset, summary);
    // A stored dataset's report is the results page's own, which has its scores too.
    const html = async (): Promise<Iterable<string>> =>
      (await import("../../report/dataset-report.ts")).datasetReport(dataset, summary, diagnosis);
    return present(dataset, { summary, ...diagnosis, html }, flags);
  });
}

async function present(
  dataset: Described,
  { summary, diagnostics, html, evaluation }: Found,
  flags: SummaryFlags,
): Promise<void> {
  const { out = [], language } = flags;
  const { name, question, slackChannel } = dataset;
  const slack = flags.slack && (await (await import("../slack-output.ts")).openSlackOutput(flags, slackChannel));
  const result = { title: name, question, summary, diagnostics, html, inJson: flags.diagnostics };
  const output = createOutput(flags);
  output.result(summaryJson(result), () =>
    [summaryWithOffer(dataset, summary, language, diagnostics), evaluation && keptConclusion(evaluation, language)]
      .filter(Boolean)
      .join("\n\n"),
  );
  for (const path of out) {
    await writeSummary(path, result, language ?? "en");
    output.wrote(path);
  }
  if (slack) await slack.postSummary({ title: labelOf(dataset), question, summary, evaluation }, language);
}
