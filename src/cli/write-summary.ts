import { extname } from "node:path";
import { checkWritable } from "../files/check-writable.ts";
import type { Sheet } from "../files/sheet.ts";
import type { Diagnostics } from "../verdict/diagnostics/diagnostics.ts";
import type { Summary } from "../verdict/summary.ts";
import { describeNotice, describeVerdict, type Language } from "../verdict/wording.ts";

const SUMMARY_EXTENSIONS = [".html", ".md", ".json", ".csv", ".xlsx", ".jsonl"];

export interface SummaryResult {
  title: string;
  question?: string | null;
  summary: Summary;
  diagnostics?: Diagnostics;
  /** Whether JSON has the diagnostics too. Without them it is just the summary that the library and the API give. */
  inJson?: boolean;
  /** The `.html` file, where it is more than the summary and its diagnostics. */
  html?(): Promise<Iterable<string>>;
}

export function summaryJson({ summary, diagnostics, inJson }: SummaryResult): Summary & { diagnostics?: Diagnostics } {
  return inJson ? { ...summary, diagnostics } : summary;
}

export function checkSummaryPaths(paths: readonly string[], inputs: readonly string[] = []): void {
  for (const path of paths) checkWritable(path, SUMMARY_EXTENSIONS, inputs, "one of the files to be read");
}

/** In the format that the extension names. `.csv` and `.jsonl` hold the leaderboard. */
export async function writeSummary(path: string, result: SummaryResult, language: Language): Promise<void> {
  const { title, question, summary, diagnostics } = result;
  const { replaceFile, writeRows } = await import("../files/write-rows.ts");
  switch (extname(path).toLowerCase()) {
    case ".html": {
      const { reportHtml } = await import("../report/report-html.ts");
      return replaceFile(path, await (result.html?.() ?? reportHtml({ title, question, summary, diagnostics })));
    }
    case ".md": {
      const { summaryMarkdown } = await import("../report/summary-markdown.ts");
      return replaceFile(path, [summaryMarkdown(summary, language, diagnostics)]);
    }
    case ".json":
      return replaceFile(path, [`${JSON.stringify(summaryJson(result), null, 2)}\n`]);
    case ".xlsx":
      return writeRows(path, await workbookOf(result, language));
    default:
      return writeRows(path, [sheetOf("models", summary.models)]);
  }
}

async function workbookOf({ summary, diagnostics }: SummaryResult, language: Language): Promise<Sheet[]> {
  const warnings = summary.notices.map((notice) => describeNotice(notice, language)).join(" ");
  const verdict = sheetOf("verdict", [{ verdict: describeVerdict(summary, language), warnings }]);
  const sheets = [verdict, sheetOf("models", summary.models), sheetOf("pairs", summary.pairs)];
  if (!diagnostics) return sheets;
  const { diagnosticParts } = await import("../report/summary-diagnostics.ts");
  const findings = diagnosticParts(summary, diagnostics, language).flatMap(({ title, findings }) =>
    findings.map(({ text }) => ({ question: title, finding: text })),
  );
  const raters = diagnostics.raters.each.map(({ rater: _, position, concerns, ...figures }) => ({
    ...figures,
    firstPreferred: position?.share ?? null,
    concerns: concerns.join(", "),
  }));
  const tags = diagnostics.tags.map(({ tag, items, votes, leader, lead }) => ({
    tag,
    items,
    votes,
    leader,
    a: summary.verdict.leader,
    b: summary.verdict.rival,
    winRate: lead?.share ?? null,
    low: lead?.low ?? null,
    high: lead?.high ?? null,
  }));
  const more = [sheetOf("diagnostics", findings), sheetOf("raters", raters), sheetOf("tags", tags)];
  return [...sheets, ...more.filter(({ header }) => header.length > 0)];
}

function sheetOf(name: string, records: readonly object[]): Sheet {
  return { name, header: Object.keys(records[0] ?? {}), rows: records.map(Object.values) };
}
