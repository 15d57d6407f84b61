import type { Metric } from "../../metrics/metric.ts";
import { type ScoreColumn, STATUS } from "../../metrics/score-column.ts";

const BINS = 20;
const MOST_SCORES_APART = 10;

/** One metric's scores, counted in equal bins that all the models share. */
export interface Distribution {
  min: number;
  max: number;
  /** By model, in column order, then by bin. */
  counts: number[][];
  /** Set where each bin is one whole score. */
  isByScore?: true;
}

export function distributionOf(columns: ScoreColumn[], scale: Metric["scale"], isJudged = false): Distribution {
  let isWhole = isJudged;
  let [min, max] = [scale.min ?? Infinity, scale.max ?? -Infinity];
  for (const column of columns) {
    forEachScore(column, (score) => {
      min = Math.min(min, score);
      max = Math.max(max, score);
      isWhole &&= Number.isInteger(score - scale.min!);
    });
  }
  if (min > max) [min, max] = [0, 0];
  const isByScore = isWhole && Number.isInteger(max - min) && max - min <= MOST_SCORES_APART;
  const bins = scale.binary ? 2 : isByScore ? max - min + 1 : BINS;
  const counts = columns.map((column) => {
    const byBin = new Array<number>(bins).fill(0);
    forEachScore(
      column,
      (score) => byBin[Math.min(bins - 1, Math.floor(((score - min) * bins) / (max - min || 1)))]!++,
    );
    return byBin;
  });
  return { min, max, counts, ...(isByScore && { isByScore }) };
}

function forEachScore({ statuses, values }: ScoreColumn, visit: (score: number) => void): void {
  for (let item = 0; item < statuses.length; item++) if (statuses[item] === STATUS.scored) visit(values[item]!);
}
