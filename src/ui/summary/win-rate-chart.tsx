import type { ReactNode } from "react";
import type { Summary } from "../../verdict/summary.ts";
import { type Language, pairOf, rivalsShown } from "../../verdict/wording.ts";
import { WIN_RATE_AXIS } from "../charts/axes.ts";
import { type Axis, IntervalChart } from "../charts/interval-chart.tsx";
import { winRateRow } from "../charts/win-rate-row.ts";
import { summaryWords } from "./words.ts";

interface WinRateChartProps {
  summary: Summary;
  language: Language;
  /** In pixels. */
  width: number;
  /** How many rivals to draw; by default all. */
  rivals?: number;
}

/** The leader's win rate against each rival, with its interval. It needs no style sheet, DOM or effect. */
export function WinRateChart({ summary, language, width, rivals }: WinRateChartProps): ReactNode {
  const { leader } = summary.verdict;
  if (leader === null) return null;
  const words = summaryWords[language];
  const rows = rivalsShown(summary, rivals).map((name) =>
    winRateRow(words.against(name), pairOf(summary, leader, name), language),
  );
  const axis: Axis = {
    ...WIN_RATE_AXIS,
    even: { value: 0.5, sides: [words.rivalPreferred, words.leaderPreferred] },
  };
  return <IntervalChart title={words.chartTitle(leader)} rows={rows} axis={axis} width={width} />;
}
