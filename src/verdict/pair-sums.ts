import { compare, gatherBy, type Place, type Ranking } from "./ranking.ts";

export interface Sums {
  /** Observations in which both models were shown. */
  count: number;
  sum: number;
  squares: number;
}

/** The sums of one model's scores against another. */
export type PairSums = (model: number, rival: number) => Sums;

/** Averages a score over each observation's votes, then sums those means: five raters on one item count once. */
export function sumPairScores(
  observations: readonly Ranking[][],
  modelCount: number,
  score: (place: Place, rival: Place) => number,
): PairSums {
  const cells = (): Float64Array => new Float64Array(modelCount * modelCount);
  const [counts, sums, squares, votesHere, scoreHere] = [cells(), cells(), cells(), cells(), cells()];
  const metHere = new Int32Array(modelCount * modelCount);
  for (const rankings of observations) {
    let met = 0;
    for (const { places } of rankings) {
      for (const place of places) {
        for (const rival of places) {
          if (place === rival) continue;
          const cell = place.model * modelCount + rival.model;
          if (votesHere[cell]!++ === 0) metHere[met++] = cell;
          scoreHere[cell]! += score(place, rival);
        }
      }
    }
    while (met > 0) {
      const cell = metHere[--met]!;
      const mean = scoreHere[cell]! / votesHere[cell]!;
      counts[cell]!++;
      sums[cell]! += mean;
      squares[cell]! += mean * mean;
      votesHere[cell] = scoreHere[cell] = 0;
    }
  }
  return (model, rival) => {
    const cell = model * modelCount + rival;
    return { count: counts[cell]!, sum: sums[cell]!, squares: squares[cell]! };
  };
}

/** The three sums that the rule reads: of +1 for a win, -1 for a loss and 0 for a tie. */
export function sumMargins(rankings: readonly Ranking[], modelCount: number): PairSums {
  return sumPairScores(gatherBy(rankings, "group"), modelCount, compare);
}

export function mean({ count, sum }: Sums): number {
  return count === 0 ? 0 : sum / count;
}
