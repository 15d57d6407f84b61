import { type Ranking, sizeBy } from "./ranking.ts";

/** An unacceptable answer's rank, so that such answers share the last place. */
export const UNACCEPTABLE = Number.POSITIVE_INFINITY;

/**
 * Votes in flat arrays, each item's or group's together. Going through a million votes by item is several times
 * quicker so, as the votes themselves lie all over memory.
 */
export interface PackedVotes {
  modelCount: number;
  /** Where each item's or group's votes start, and where the last one's end. Some have none. */
  clusters: Int32Array;
  /** Where each vote's places start, and where the last one's end. */
  starts: Int32Array;
  /** By vote: 0 for the tie that stands in where all the answers are identical. */
  isCast: Uint8Array;
  /** By place. */
  models: Int32Array;
  ranks: Float64Array;
}

/** A counting sort. */
export function packVotes(rankings: readonly Ranking[], modelCount: number, by: "item" | "group"): PackedVotes {
  const keyOf = by === "item" ? ({ item }: Ranking): number => item : ({ group }: Ranking): number => group;
  const size = sizeBy(rankings, by);
  const nextVote = new Int32Array(size + 1);
  const nextPlace = new Int32Array(size + 1);
  for (const ranking of rankings) {
    nextVote[keyOf(ranking) + 1]!++;
    nextPlace[keyOf(ranking) + 1]! += ranking.places.length;
  }
  for (let key = 0; key < size; key++) {
    nextVote[key + 1]! += nextVote[key]!;
    nextPlace[key + 1]! += nextPlace[key]!;
  }
  const places = nextPlace[size]!;
  const packed: PackedVotes = {
    modelCount,
    clusters: nextVote.slice(),
    starts: new Int32Array(rankings.length + 1).fill(places, -1),
    isCast: new Uint8Array(rankings.length),
    models: new Int32Array(places),
    ranks: new Float64Array(places),
  };
  const { starts, isCast, models, ranks } = packed;
  for (const ranking of rankings) {
    const key = keyOf(ranking);
    const vote = nextVote[key]!++;
    starts[vote] = nextPlace[key]!;
    isCast[vote] = ranking.rater === null ? 0 : 1;
    for (const { model, rank, unacceptable } of ranking.places) {
      const place = nextPlace[key]!++;
      models[place] = model;
      ranks[place] = unacceptable ? UNACCEPTABLE : rank;
    }
  }
  return packed;
}
