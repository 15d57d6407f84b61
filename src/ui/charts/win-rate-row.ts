import type { PairFigures } from "../../verdict/summary.ts";
import { type Language, percent } from "../../verdict/wording.ts";
import { commonWords } from "../words.ts";
import type { IntervalRow } from "./interval-chart.tsx";

/** A pair's row on `WIN_RATE_AXIS`, coloured where the lead is clear either way. */
export function winRateRow(label: string, pair: PairFigures | undefined, language: Language): IntervalRow {
  const words = commonWords[language];
  if (!pair?.items)
    return { label, value: null, low: null, high: null, tone: "muted", figure: "", range: words.notCompared };
  const { winRate, low, high } = pair;
  return {
    label,
    value: winRate,
    low,
    high,
    tone: low > 0.5 ? "accent" : high < 0.5 ? "bad" : "muted",
    figure: `${percent(winRate)}%`,
    range: `${words.range(percent(low), percent(high))}%`,
  };
}
