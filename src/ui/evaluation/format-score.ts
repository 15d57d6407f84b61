import type { MetricResult } from "../../evaluate/evaluation.ts";
import { type ScoreColumn, STATUS } from "../../metrics/score-column.ts";
import { decimalsFor, figureText, signedText } from "../../verdict/scores/figure-text.ts";

export type ScoreFormat = (value: number | null | undefined, options?: { signed?: boolean }) => string;

/** The same decimals for all of a metric's figures, by their size, and more only where one would read as 0. */
export function scoreFormat({ scale, models }: MetricResult): ScoreFormat {
  const size = scale.max ?? Math.max(0, ...Object.values(models).map(({ mean }) => Math.abs(mean ?? 0)));
  return formatWith(decimalsFor(size));
}

function formatWith(decimals: number): ScoreFormat {
  return (value, { signed } = {}) =>
    value === null || value === undefined ? "–" : (signed ? signedText : figureText)(value, decimals).replace("-", "−");
}

/** For single answers' scores, which need no decimals where none of them has any. */
export function answerScoreFormat(result: MetricResult, columns: ScoreColumn[]): ScoreFormat {
  const whole = columns.every(({ statuses, values }) =>
    values.every((value, item) => statuses[item] !== STATUS.scored || Number.isInteger(value)),
  );
  return whole ? formatWith(0) : scoreFormat(result);
}
