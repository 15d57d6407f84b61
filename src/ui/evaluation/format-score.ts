import type { MetricResult } from "../../evaluate/evaluation.ts";
import { type ScoreColumn, STATUS } from "../../metrics/score-column.ts";

export type ScoreFormat = (value: number | null | undefined, options?: { signed?: boolean }) => string;

/** The same decimals for all of a metric's figures, by their size, and more only where one would read as 0. */
export function scoreFormat({ scale, models }: MetricResult): ScoreFormat {
  const size = scale.max ?? Math.max(0, ...Object.values(models).map(({ mean }) => Math.abs(mean ?? 0)));
  return formatWith(size >= 1000 ? 0 : size >= 10 ? 1 : 3);
}

function formatWith(decimals: number): ScoreFormat {
  const fixed = new Intl.NumberFormat("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  const tiny = new Intl.NumberFormat("en", { maximumSignificantDigits: 1 });
  return (value, { signed } = {}) => {
    if (value === null || value === undefined) return "–";
    const magnitude = Math.abs(value);
    // Smaller than this is the dust of floating-point sums.
    if (magnitude < 1e-12) return fixed.format(0);
    const digits = (magnitude < 0.5 / 10 ** decimals ? tiny : fixed).format(magnitude);
    return (value < 0 ? "−" : signed ? "+" : "") + digits;
  };
}

/** For single answers' scores, which need no decimals where none of them has any. */
export function answerScoreFormat(result: MetricResult, columns: ScoreColumn[]): ScoreFormat {
  const whole = columns.every(({ statuses, values }) =>
    values.every((value, item) => statuses[item] !== STATUS.scored || Number.isInteger(value)),
  );
  return whole ? formatWith(0) : scoreFormat(result);
}
