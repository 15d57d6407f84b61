import { extname } from "node:path";
import { summarizeDataset } from "../../blind/summarize-dataset.ts";
import { TastetestError } from "../../errors.ts";
import { refuseToOverwrite } from "../../files/refuse-to-overwrite.ts";
import type { Sheet } from "../../files/sheet.ts";
import { summaryMarkdown } from "../../report/summary-markdown.ts";
import { filesOf } from "../../store/datasets.ts";
import type { DatasetRow } from "../../store/schema.ts";
import type { Summary } from "../../verdict/summary.ts";
import type { Language } from "../../verdict/wording.ts";
import { createOutput } from "../output.ts";
import { summaryWithOffer } from "../summary-output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";

export function summary(words: string[], flags: DatasetFlags & { out?: string; language: Language }): Promise<void> {
  return withDataset(words, flags, async (services, dataset) => {
    const summary = await summarizeDataset(services, dataset);
    if (flags.out !== undefined) await writeSummary(flags.out, dataset, summary, flags.language);
    createOutput(flags).result(summary, () => summaryWithOffer(dataset, summary, flags.language));
  });
}

async function writeSummary(path: string, dataset: DatasetRow, summary: Summary, language: Language): Promise<void> {
  refuseToOverwrite(path, filesOf(dataset));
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
