import { styleText } from "node:util";
import type { PairFigures, Summary } from "../verdict/summary.ts";
import type { Language } from "../verdict/wording.ts";
import { printable } from "./printable.ts";
import { summaryParts } from "./summary-parts.ts";
import { textTable } from "./text-table.ts";

/** Odd, so that one cell stands for 50%. */
const CHART_WIDTH = 25;
const AXIS = "0%        50%        100%";

/** A summary for the terminal: the sentence, a chart of win rates, then the figures beside the verdict. */
export function summaryText(summary: Summary, language: Language): string {
  const { sentence, panel, winRates, pairs, leaderboard, facts, notices } = summaryParts(summary, language);
  const chart = winRates.map((row, index) => [...row, index === 0 ? AXIS : intervalBar(pairs[index - 1]!)]);
  const withHeader = ([header, ...rows]: string[]): string[] => (header ? [styleText("dim", header), ...rows] : []);
  return [
    [styleText("bold", printable(sentence)), ...(panel ? [printable(panel)] : [])],
    withHeader(textTable(chart, ["left", "right", "right", "right", "left"])),
    withHeader(textTable(leaderboard, ["left", "right", "right", "right", "right"])),
    [...facts, ...notices.map((notice) => styleText("yellow", printable(notice)))],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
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
