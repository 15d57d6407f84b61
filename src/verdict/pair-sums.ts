import { type PackedVotes, packVotes, UNACCEPTABLE } from "./packed-votes.ts";
import type { Ranking } from "./ranking.ts";

export interface Sums {
  /** Observations in which both models were shown. */
  count: number;
  sum: number;
  squares: number;
}

/** The sums of one model's scores against another. */
export type PairSums = (model: number, rival: number) => Sums;

/**
 * Averages the scores over each cluster's votes, then sums those means: five raters on one item count once. A win is
 * +1, a loss -1, a tie 0, and a tie between unacceptable answers is `bothBad` for each.
 */
export function sumPairScores(
  { modelCount, clusters, starts, models, ranks }: PackedVotes,
  bothBad: number = 0,
): PairSums {
  const cells = (): Float64Array => new Float64Array(modelCount * modelCount);
  const [counts, sums, squares, votesHere, scoreHere] = [cells(), cells(), cells(), cells(), cells()];
  const metHere = new Int32Array(modelCount * modelCount);
  for (let cluster = 1; cluster < clusters.length; cluster++) {
    let met = 0;
    for (let vote = clusters[cluster - 1]!; vote < clusters[cluster]!; vote++) {
      for (let place = starts[vote]!; place < starts[vote + 1]!; place++) {
        const rank = ranks[place]!;
        for (let rival = starts[vote]!; rival < starts[vote + 1]!; rival++) {
          if (place === rival) continue;
          const cell = models[place]! * modelCount + models[rival]!;
          if (votesHere[cell]!++ === 0) metHere[met++] = cell;
          if (rank !== ranks[rival]) scoreHere[cell]! += rank < ranks[rival]! ? 1 : -1;
          else if (bothBad !== 0 && rank === UNACCEPTABLE) scoreHere[cell]! += bothBad;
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

/** The three sums that the rule reads. */
export function sumMargins(rankings: readonly Ranking[], modelCount: number): PairSums {
  return sumPairScores(packVotes(rankings, modelCount, "group"));
}

export function mean({ count, sum }: Sums): number {
  return count === 0 ? 0 : sum / count;
}
