import type { Diagnostics } from "../verdict/diagnostics/diagnostics.ts";
import type { Summary } from "../verdict/summary.ts";
import type { Language } from "../verdict/wording.ts";
import { markdownList, markdownTable, markdownText } from "./markdown.ts";
import { diagnosticParts } from "./summary-diagnostics.ts";
import { summaryParts } from "./summary-parts.ts";
import { figureAlignments } from "./text-table.ts";

export function summaryMarkdown(summary: Summary, language: Language, diagnostics?: Diagnostics): string {
  const { sentence, againstBaseline, panel, winRates, leaderboard, facts, notices } = summaryParts(summary, language);
  const blocks = [
    `### ${markdownText(sentence)}`,
    ...againstBaseline.map(markdownText),
    panel && markdownText(panel),
    winRates.length > 0 && markdownTable(winRates, ["left", "right", "right", "right"]),
    leaderboard.length > 0 && markdownTable(leaderboard, figureAlignments(leaderboard)),
    markdownList([...facts, ...notices]),
    ...(diagnostics ? diagnosticParts(summary, diagnostics, language) : []).flatMap(({ title, findings, table }) => [
      `#### ${title}`,
      findings.map(({ tone, text }) => `- ${tone === "caution" ? "⚠️ " : ""}${markdownText(text)}`).join("\n"),
      table.length > 0 && markdownTable(table, figureAlignments(table)),
    ]),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
