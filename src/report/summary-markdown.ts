import type { Summary } from "../verdict/summary.ts";
import type { Language } from "../verdict/wording.ts";
import { markdownTable, markdownText } from "./markdown.ts";
import { summaryParts } from "./summary-parts.ts";

export function summaryMarkdown(summary: Summary, language: Language): string {
  const { sentence, panel, winRates, leaderboard, facts, notices } = summaryParts(summary, language);
  const blocks = [
    `### ${markdownText(sentence)}`,
    panel && markdownText(panel),
    winRates.length > 0 && markdownTable(winRates, ["left", "right", "right", "right"]),
    leaderboard.length > 0 && markdownTable(leaderboard, ["left", "right", "right", "right", "right"]),
    [...facts, ...notices].map((line) => `- ${markdownText(line)}`).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
