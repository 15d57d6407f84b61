import { type PackedVotes, UNACCEPTABLE } from "./packed-votes.ts";

export interface Outcomes {
  wins: number;
  losses: number;
  ties: number;
  bothBad: number;
}

/** How one model's votes against another fell out. */
export type PairOutcomes = (model: number, rival: number) => Outcomes;

export function countOutcomes({ modelCount, starts, models, ranks }: PackedVotes): PairOutcomes {
  const cells = (): Uint32Array => new Uint32Array(modelCount * modelCount);
  const [wins, ties, bothBad] = [cells(), cells(), cells()];
  for (let vote = 1; vote < starts.length; vote++) {
    for (let place = starts[vote - 1]!; place < starts[vote]!; place++) {
      const rank = ranks[place]!;
      for (let rival = starts[vote - 1]!; rival < starts[vote]!; rival++) {
        if (place === rival || rank > ranks[rival]!) continue;
        const counts = rank < ranks[rival]! ? wins : rank === UNACCEPTABLE ? bothBad : ties;
        counts[models[place]! * modelCount + models[rival]!]!++;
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
