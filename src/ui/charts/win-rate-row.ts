import type { PairFigures } from "../../verdict/summary.ts";
import { type Language, percent } from "../../verdict/wording.ts";
import { commonWords } from "../words.ts";
import type { IntervalRow } from "./interval-chart.tsx";

/** A pair's row on `WIN_RATE_AXIS`, coloured where the lead is clear either way. */
export function winRateRow(label: string, { winRate, low, high }: PairFigures, language: Language): IntervalRow {
  return {
    label,
    value: winRate,
    low,
    high,
    tone: low > 0.5 ? "accent" : high < 0.5 ? "bad" : "muted",
    figure: `${percent(winRate)}%`,
    range: `${commonWords[language].range(percent(low), percent(high))}%`,
  };
}
