import { invert, multiply } from "./matrix.ts";
import type { PairOutcomes } from "./outcomes.ts";
import type { PackedVotes } from "./packed-votes.ts";
import { EPSILON } from "./rule.ts";
import { studentFactor } from "./scores/beta-quantile.ts";
import { winsWithin } from "./strength.ts";
import type { ModelFigures } from "./summary.ts";

type Rating = Pick<ModelFigures, "rating" | "ratingLow" | "ratingHigh">;

const AVERAGE_RATING = 1000;
const POINTS_PER_LOG_ODDS = 400 / Math.LN10;
const FEWEST_OBSERVATIONS = 3;

/** By degrees of freedom, as each takes longer to work out than the rest of a small summary. Past the most, they hardly fall. */
const studentFactors: Record<number, number> = {};
const MOST_DEGREES = 1000;

/** How the observations pull at the fit. */
interface Pulls {
  /** Split between a pair's two cells: the sum, over observations, of the product of the two models' surpluses of wins. */
  products: Float64Array;
  /** By model: the observations that compared it, and the sum of their numbers of comparisons and of the squares. */
  observations: Float64Array;
  sizes: Float64Array;
  squaredSizes: Float64Array;
}

/**
 * Strengths on the Arena scale, by model, each set about its own average. The intervals are the sandwich estimate
 * (Liang and Zeger, 1986) with one cluster for each observation, so votes on one item may be as alike as they please.
 */
export function rateModels(
  observations: PackedVotes,
  outcomes: PairOutcomes,
  sets: readonly number[][],
  strengths: readonly number[],
): Rating[] {
  const pulls = sumPulls(observations, strengths);
  const ratings = new Array<Rating>(strengths.length);
  // Hundredths of a point hide the last digits, which hang on the order in which the votes were summed.
  const onScale = (logOdds: number): number => Math.round(100 * (AVERAGE_RATING + POINTS_PER_LOG_ODDS * logOdds)) / 100;
  for (const set of sets) {
    const average = set.reduce((sum, model) => sum + Math.log(strengths[model]!), 0) / set.length;
    const variances = estimateVariances(set, winsWithin(set, outcomes), strengths, pulls);
    set.forEach((model, index) => {
      const logOdds = Math.log(strengths[model]!) - average;
      const reach = pulls.observations[model]! < FEWEST_OBSERVATIONS ? null : reachOf(variances[index]!, pulls, model);
      ratings[model] = {
        rating: onScale(logOdds),
        ratingLow: reach === null ? null : onScale(logOdds - reach),
        ratingHigh: reach === null ? null : onScale(logOdds + reach),
      };
    });
  }
  return ratings;
}

/** Half the interval. A few large observations among small ones tell no more of the spread than a few alone. */
function reachOf(variance: number, { sizes, squaredSizes }: Pulls, model: number): number {
  const worth = Math.max(FEWEST_OBSERVATIONS, sizes[model]! ** 2 / squaredSizes[model]!);
  const degrees = Math.min(MOST_DEGREES, Math.floor(worth - 1 + EPSILON));
  studentFactors[degrees] ??= studentFactor(degrees);
  return studentFactors[degrees] * Math.sqrt((variance * worth) / (worth - 1));
}

function sumPulls({ clusters, starts, models, ranks }: PackedVotes, strengths: readonly number[]): Pulls {
  const count = strengths.length;
  const byModel = (): Float64Array => new Float64Array(count);
  const [seen, sizes, squaredSizes, surplus, size] = [byModel(), byModel(), byModel(), byModel(), byModel()];
  const products = new Float64Array(count * count);
  const here = new Int32Array(count);
  for (let cluster = 1; cluster < clusters.length; cluster++) {
    let met = 0;
    for (let vote = clusters[cluster - 1]!; vote < clusters[cluster]!; vote++) {
      for (let place = starts[vote]! + 1; place < starts[vote + 1]!; place++) {
        const a = models[place]!;
        for (let rival = starts[vote]!; rival < place; rival++) {
          const b = models[rival]!;
          const won = ranks[place]! < ranks[rival]! ? 1 : ranks[place] === ranks[rival] ? 0.5 : 0;
          const gain = won - strengths[a]! / (strengths[a]! + strengths[b]!);
          if (size[a]!++ === 0) here[met++] = a;
          if (size[b]!++ === 0) here[met++] = b;
          surplus[a]! += gain;
          surplus[b]! -= gain;
        }
      }
    }
    for (let first = 0; first < met; first++) {
      const a = here[first]!;
      const row = a * count;
      const own = surplus[a]!;
      for (let second = 0; second <= first; second++) products[row + here[second]!]! += own * surplus[here[second]!]!;
    }
    while (met > 0) {
      const model = here[--met]!;
      seen[model]!++;
      sizes[model]! += size[model]!;
      squaredSizes[model]! += size[model]! ** 2;
      surplus[model] = size[model] = 0;
    }
  }
  return { products, observations: seen, sizes, squaredSizes };
}

/** Of each member's log strength, about the set's average. */
function estimateVariances(
  set: readonly number[],
  wins: readonly number[][],
  strengths: readonly number[],
  { products, sizes }: Pulls,
): number[] {
  const count = strengths.length;
  // Adding a constant makes the information invertible, and changes nothing that is measured from the average.
  const information = set.map(() => new Float64Array(set.length).fill(1 / set.length));
  const spread = set.map((a) =>
    Float64Array.from(set, (b) => products[a * count + b]! + (a === b ? 0 : products[b * count + a]!)),
  );
  set.forEach((model, a) => {
    set.forEach((rival, b) => {
      const met = wins[a]![b]! + wins[b]![a]!;
      if (met === 0) return;
      const chance = strengths[model]! / (strengths[model]! + strengths[rival]!);
      addEdge(information, a, b, met * chance * (1 - chance));
      // Votes that all went one way show no spread, so allow for half a vote more for each model that goes the other.
      addEdge(
        spread,
        a,
        b,
        0.5 * Math.max(chance, 1 - chance) ** 2 * Math.max(met / sizes[model]!, met / sizes[rival]!),
      );
    });
  });
  const inverse = invert(information);
  return multiply(inverse, spread).map((row, a) => row.reduce((sum, value, b) => sum + value * inverse[a]![b]!, 0));
}

function addEdge(matrix: Float64Array[], from: number, to: number, weight: number): void {
  matrix[from]![from]! += weight;
  matrix[from]![to]! -= weight;
}
