/** A vote with its names turned into indexes, which is what the statistics work on. */
export interface Ranking {
  item: number;
  /** The observation that the item belongs to; its own, unless items are grouped. */
  group: number;
  /** Null for the tie that stands in for a vote where all the answers are identical. */
  rater: number | null;
  places: readonly Place[];
}

export interface Place {
  model: number;
  /** Lower is better. Ignored where the answer is unacceptable. */
  rank: number;
  unacceptable: boolean;
}

/** +1 if `a` is above `b`, -1 if below, 0 if tied. Unacceptable answers share the last place. */
export function compare(a: Place, b: Place): number {
  if (a.unacceptable || b.unacceptable) return Number(b.unacceptable) - Number(a.unacceptable);
  return a.rank < b.rank ? 1 : a.rank > b.rank ? -1 : 0;
}

/** A vote's score for one model against another. Null unless it showed both. */
export function scoreOf(places: readonly Place[], model: number, rival: number): number | null {
  let own: Place | undefined;
  let other: Place | undefined;
  for (const place of places) {
    if (place.model === model) own = place;
    else if (place.model === rival) other = place;
  }
  return own && other ? compare(own, other) : null;
}

/** Visits every two answers of a vote, the one that stands earlier first. */
export function forEachPair(places: readonly Place[], visit: (first: Place, second: Place) => void): void {
  for (let first = 0; first < places.length; first++) {
    for (let second = first + 1; second < places.length; second++) visit(places[first]!, places[second]!);
  }
}

/** The length of an array that has a cell for each item, or each group, that was voted on. */
export function sizeBy(rankings: readonly Ranking[], key: "item" | "group"): number {
  let largest = -1;
  for (const { item, group } of rankings) largest = Math.max(largest, key === "item" ? item : group);
  return largest + 1;
}

export function gatherByItem<Vote extends Ranking>(rankings: readonly Vote[]): Vote[][] {
  const gathered = new Array<Vote[] | undefined>(sizeBy(rankings, "item"));
  for (const ranking of rankings) {
    const others = gathered[ranking.item];
    if (others) others.push(ranking);
    else gathered[ranking.item] = [ranking];
  }
  return gathered.filter((members) => members !== undefined);
}

/** How many votes each rater cast, by rater index. */
export function countByRater(rankings: readonly Ranking[]): Map<number, number> {
  const counts = new Uint32Array(rankings.reduce((size, { rater }) => Math.max(size, (rater ?? 0) + 1), 0));
  for (const { rater } of rankings) if (rater !== null) counts[rater]!++;
  return new Map([...counts.entries()].filter(([, votes]) => votes > 0));
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The index of a name, which is given the next one if it is new. */
export function indexOf(indexes: Map<string, number>, name: string): number {
  let index = indexes.get(name);
  if (index === undefined) {
    index = indexes.size;
    indexes.set(name, index);
  }
  return index;
}
