import { styleText } from "node:util";
import type { Diagnostics } from "../verdict/diagnostics/diagnostics.ts";
import type { Finding } from "../verdict/diagnostics/findings.ts";
import type { PairFigures, Summary } from "../verdict/summary.ts";
import type { Language } from "../verdict/wording.ts";
import { printable } from "./printable.ts";
import { diagnosticParts } from "./summary-diagnostics.ts";
import { summaryParts } from "./summary-parts.ts";
import { figureAlignments, textTable } from "./text-table.ts";

/** Odd, so that one cell stands for 50%. */
const CHART_WIDTH = 25;
const AXIS = "0%        50%        100%";

/** A summary for the terminal: the sentence, a chart of win rates, then the figures beside the verdict. */
export function summaryText(summary: Summary, language: Language, diagnostics?: Diagnostics): string {
  const { sentence, againstBaseline, panel, winRates, pairs, leaderboard, facts, notices } = summaryParts(
    summary,
    language,
  );
  const chart = winRates.map((row, index) => [...row, index === 0 ? AXIS : intervalBar(pairs[index - 1]!)]);
  const withHeader = ([header, ...rows]: string[]): string[] => (header ? [styleText("dim", header), ...rows] : []);
  return [
    [styleText("bold", printable(sentence)), ...againstBaseline.map(printable), ...(panel ? [printable(panel)] : [])],
    withHeader(textTable(chart, ["left", "right", "right", "right", "left"])),
    withHeader(textTable(leaderboard, figureAlignments(leaderboard))),
    [...facts, ...notices.map((notice) => styleText("yellow", printable(notice)))],
    ...(diagnostics ? diagnosticParts(summary, diagnostics, language) : []).flatMap(({ title, findings, table }) => [
      [styleText("bold", title), ...findings.map(findingLine)],
      withHeader(textTable(table, figureAlignments(table))),
    ]),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function findingLine({ tone, text }: Finding): string {
  return tone === "caution" ? styleText("yellow", `! ${printable(text)}`) : `- ${printable(text)}`;
}

/** ASCII alone: Japanese terminals draw box characters twice as wide, which would shift the bar against its axis. */
function intervalBar({ winRate, low, high }: PairFigures): string {
  const middle = (CHART_WIDTH - 1) / 2;
  // A figure on one side of 50% is drawn on that side, however near.
  const cellOf = (share: number): number =>
    middle + Math.sign(share - 0.5) * Math.max(1, Math.round(Math.abs(share - 0.5) * (CHART_WIDTH - 1)));
  return Array.from({ length: CHART_WIDTH }, (_, cell) => {
    const inside = cell >= cellOf(low) && cell <= cellOf(high);
    if (cell === cellOf(winRate)) return "O";
    if (cell === middle) return inside ? "+" : "|";
    return inside ? "=" : ".";
  }).join("");
}
