import { gatherByItem, type Ranking, scoreOf } from "./ranking.ts";
import { ENOUGH_TO_ESTIMATE } from "./rule.ts";

/** How far the raters of one item agree on one pair of models. Null where too few items had two raters to say. */
export function raterAgreement(rankings: readonly Ranking[], model: number, rival: number): number | null {
  const showingBoth = rankings.filter(({ places }) => scoreOf(places, model, rival) !== null);
  const scores = gatherByItem(showingBoth)
    .filter((votes) => votes.length >= 2)
    .map((votes) => votes.map(({ places }) => scoreOf(places, model, rival)!));
  return scores.length < ENOUGH_TO_ESTIMATE ? null : krippendorffAlpha(scores);
}

export function krippendorffAlpha(scoresByItem: readonly number[][]): number | null {
  const sums = new AlphaSums();
  for (const scores of scoresByItem) sums.add(scores);
  return sums.alpha;
}

/** Krippendorff's alpha for interval data, an item at a time. */
export class AlphaSums {
  private count = 0;
  private sum = 0;
  private squares = 0;
  private within = 0;

  /** One item's scores, two or more. */
  add(scores: readonly number[]): void {
    let sum = 0;
    let squares = 0;
    for (const score of scores) {
      sum += score;
      squares += score * score;
    }
    this.count += scores.length;
    this.sum += sum;
    this.squares += squares;
    this.within += (scores.length * squares - sum * sum) / (scores.length - 1);
  }

  /** 1 is full agreement, 0 is chance. Null where every score is the same. */
  get alpha(): number | null {
    const overall = this.count * this.squares - this.sum ** 2;
    return overall === 0 ? null : 1 - ((this.count - 1) * this.within) / overall;
  }
}
