import { compare, type Ranking } from "./ranking.ts";

export interface Outcomes {
  wins: number;
  losses: number;
  ties: number;
  bothBad: number;
}

/** How one model's votes against another fell out. */
export type PairOutcomes = (model: number, rival: number) => Outcomes;

export function countOutcomes(rankings: readonly Ranking[], modelCount: number): PairOutcomes {
  const cells = (): Uint32Array => new Uint32Array(modelCount * modelCount);
  const [wins, ties, bothBad] = [cells(), cells(), cells()];
  for (const { places } of rankings) {
    for (const place of places) {
      for (const rival of places) {
        if (place === rival) continue;
        const result = compare(place, rival);
        if (result < 0) continue;
        const counts = result > 0 ? wins : place.unacceptable ? bothBad : ties;
        counts[place.model * modelCount + rival.model]!++;
      }
    }
  }
  return (model, rival) => {
    const cell = model * modelCount + rival;
    return { wins: wins[cell]!, losses: wins[rival * modelCount + model]!, ties: ties[cell]!, bothBad: bothBad[cell]! };
  };
}

export function haveMet({ wins, losses, ties, bothBad }: Outcomes): boolean {
  return wins + losses + ties + bothBad > 0;
}
