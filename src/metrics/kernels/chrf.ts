import type { Kernel, KernelContext, Texts } from "../kernel.ts";
import { BLEU_TOKENIZERS } from "../text/bleu-tokenizers.ts";
import { ngramCount, sharedOverlap } from "../text/overlap.ts";

const ORDERS = 6;
/** Beta squared: recall counts twice as much as precision. */
const RECALL_WEIGHT = 4;
/** For each order, as in sacreBLEU: the answer's n-grams, the reference's, and the matches. */
const WIDTH = 3 * ORDERS;

/** chrF (Popović, 2015) as sacreBLEU 2 computes it by default. */
export function chrfKernel(context: KernelContext): Kernel {
  const overlap = sharedOverlap(context, BLEU_TOKENIZERS.char, ORDERS);
  const statistics = new Int32Array(WIDTH);

  function scoreAgainst(reference: number, answer: number): number {
    const answerLength = overlap.answerLength(answer);
    const referenceLength = overlap.referenceLength(reference);
    for (let order = 1; order <= ORDERS; order++) {
      // An answer is not held to an order that the reference is too short to have.
      statistics[3 * order - 3] = referenceLength < order ? 0 : ngramCount(answerLength, order);
      statistics[3 * order - 2] = ngramCount(referenceLength, order);
      statistics[3 * order - 1] = overlap.matches(reference, answer, order);
    }
    return percentChrf(statistics);
  }

  return {
    signature: [`nrefs:${context.settings.references.count}`, "case:mixed", "nc:6", "nw:0", "beta:2", "space:no"],
    score(texts: Texts, answer: number): number {
      overlap.load(texts);
      const last = texts.references.length - 1;
      let best = 0;
      let bestScore = -1;
      for (let reference = 0; reference <= last; reference++) {
        const score = scoreAgainst(reference, answer);
        if (score > bestScore) {
          best = reference;
          bestScore = score;
        }
      }
      if (best !== last) scoreAgainst(best, answer);
      return bestScore / 100;
    },
    corpus: { width: WIDTH, statistics, score: (sums) => percentChrf(sums) / 100 },
  };
}

/** On sacreBLEU's scale and in its order of operations, so that rounding picks the same best reference. */
function percentChrf(statistics: ArrayLike<number>): number {
  let precision = 0;
  let recall = 0;
  let orders = 0;
  for (let at = 0; at < WIDTH; at += 3) {
    if (statistics[at] === 0 || statistics[at + 1] === 0) continue;
    precision += statistics[at + 2]! / statistics[at]!;
    recall += statistics[at + 2]! / statistics[at + 1]!;
    orders++;
  }
  if (precision === 0) return 0;
  precision /= orders;
  recall /= orders;
  return 100 * (((1 + RECALL_WEIGHT) * precision * recall) / (RECALL_WEIGHT * precision + recall));
}
