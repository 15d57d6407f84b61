import { extname } from "node:path";
import { summarizeDataset } from "../../blind/summarize-dataset.ts";
import { TastetestError } from "../../errors.ts";
import { refuseToOverwrite } from "../../files/refuse-to-overwrite.ts";
import type { Sheet } from "../../files/sheet.ts";
import { summaryMarkdown } from "../../report/summary-markdown.ts";
import { labelOf } from "../../store/datasets.ts";
import type { DatasetRow } from "../../store/schema.ts";
import type { Summary } from "../../verdict/summary.ts";
import type { Language } from "../../verdict/wording.ts";
import type { SlackFlags } from "../flags.ts";
import { createOutput } from "../output.ts";
import { summaryWithOffer } from "../summary-output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";

interface SummaryFlags extends DatasetFlags, SlackFlags {
  out?: string;
  language?: Language;
  argilla?: boolean;
}

/** What is shown of a dataset, whether it is stored here or in Argilla. */
type Described = Pick<DatasetRow, "workspace" | "name" | "question" | "files" | "slackChannel">;

export async function summary(words: string[], flags: SummaryFlags): Promise<void> {
  if (!flags.argilla) {
    return withDataset(words, flags, async (services, dataset) =>
      present(dataset, await summarizeDataset(services, dataset), flags),
    );
  }
  const { summarizeFromArgilla, wantedDataset } = await import("./argilla.ts");
  const found = await summarizeFromArgilla(wantedDataset(words, flags.workspace));
  await present({ ...found, files: "[]", slackChannel: null }, found.summary, flags);
}

async function present(dataset: Described, summary: Summary, flags: SummaryFlags): Promise<void> {
  const { out, language } = flags;
  const slack =
    flags.slack && (await (await import("../slack-output.ts")).openSlackOutput(flags, dataset.slackChannel));
  if (out !== undefined) await writeSummary(out, dataset, summary, language ?? "en");
  createOutput(flags).result(summary, () => summaryWithOffer(dataset, summary, language));
  if (slack) await slack.postSummary({ title: labelOf(dataset), question: dataset.question, summary }, language);
}

async function writeSummary(path: string, dataset: Described, summary: Summary, language: Language): Promise<void> {
  refuseToOverwrite(path, JSON.parse(dataset.files));
  const { replaceFile, writeRows } = await import("../../files/write-rows.ts");
  switch (extname(path).toLowerCase()) {
    case ".html": {
      const { reportHtml } = await import("../../report/report-html.ts");
      return replaceFile(path, await reportHtml({ title: dataset.name, question: dataset.question, summary }));
    }
    case ".md":
      return replaceFile(path, [summaryMarkdown(summary, language)]);
    case ".json":
      return replaceFile(path, [`${JSON.stringify(summary, null, 2)}\n`]);
    case ".csv":
    case ".jsonl":
      return writeRows(path, [sheetOf("models", summary.models)]);
    case ".xlsx": {
      const verdict = sheetOf("verdict", [{ verdict: summary.verdict.sentence, warnings: summary.warnings.join(" ") }]);
      return writeRows(path, [verdict, sheetOf("models", summary.models), sheetOf("pairs", summary.pairs)]);
    }
    default:
      throw new TastetestError(
        "bad_input",
        `Cannot write ${path}: end its name in .html, .md, .json, .csv, .xlsx or .jsonl.`,
      );
  }
}

function sheetOf(name: string, records: readonly object[]): Sheet {
  return { name, header: Object.keys(records[0] ?? {}), rows: records.map(Object.values) };
}
