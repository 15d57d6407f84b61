import { type Kernel, type KernelContext, oncePerItem, type Texts } from "../kernel.ts";
import type { AutoTokenizer } from "../settings.ts";
import { BLEU_TOKENIZERS } from "../text/bleu-tokenizers.ts";
import { ngramCount, type Overlap, sharedOverlap } from "../text/overlap.ts";
import { ScriptDetector } from "../text/script-detector.ts";

const ORDERS = 4;

// The statistics, laid out as sacreBLEU's are.
const ANSWER_LENGTH = 0;
const REFERENCE_LENGTH = 1;
const MATCHES = 2;
const TOTALS = MATCHES + ORDERS;
const WIDTH = TOTALS + ORDERS;

/** BLEU (Papineni and others, 2002) as sacreBLEU 2 computes it; with the `vertex` tokenizer, as sacreBLEU 1 did. */
export function bleuKernel(context: KernelContext): Kernel {
  const { names, overlapFor } = chooseTokenizers(context);
  const statistics = new Int32Array(WIDTH);
  const vertex = context.settings.tokenizer === "vertex";
  const { references, effectiveOrder = !vertex } = context.settings;
  // sacreBLEU 1 smoothed even an answer that shares no word with its reference, which so scores above 0.
  const scoreOf = (counts: ArrayLike<number>, orders: number): number =>
    counts[vertex ? REFERENCE_LENGTH : MATCHES] === 0 ? 0 : bleuOf(counts, orders);
  return {
    signature: [
      `nrefs:${references.count}`,
      "case:mixed",
      ...(effectiveOrder ? [] : ["eff:no"]),
      `tok:${names.join("+")}`,
      vertex ? "smooth:exp-always" : "smooth:exp",
    ],
    score(texts: Texts, answer: number): number {
      const overlap = overlapFor(texts);
      overlap.load(texts);
      const length = overlap.answerLength(answer);
      statistics[ANSWER_LENGTH] = length;
      statistics[REFERENCE_LENGTH] = closestLength(overlap, texts.references.length, length);
      for (let order = 1; order <= ORDERS; order++) {
        statistics[MATCHES + order - 1] = overlap.matchesInAny(answer, order);
        statistics[TOTALS + order - 1] = ngramCount(length, order);
      }
      return scoreOf(statistics, effectiveOrder ? Math.min(ORDERS, length) : ORDERS);
    },
    corpus: { width: WIDTH, statistics, score: (sums) => scoreOf(sums, ORDERS), warning: warnOfShortAnswers },
  };
}

function chooseTokenizers(context: KernelContext): { names: string[]; overlapFor(texts: Texts): Overlap } {
  const { tokenizer = "auto", references } = context.settings;
  const overlapOf = (name: keyof typeof BLEU_TOKENIZERS): Overlap =>
    sharedOverlap(context, BLEU_TOKENIZERS[name], ORDERS);
  const automatic = tokenizer === "auto" || tokenizer === "ascii";
  if (!automatic || references.otherTokenizers.length === 0) {
    const name = automatic ? references.tokenizer : tokenizer;
    const overlap = overlapOf(name);
    return { names: [name], overlapFor: () => overlap };
  }
  const detector = new ScriptDetector();
  const overlaps: Record<AutoTokenizer, Overlap> = {
    "13a": overlapOf("13a"),
    zh: overlapOf("zh"),
    char: overlapOf("char"),
  };
  return {
    names: [references.tokenizer, ...references.otherTokenizers],
    overlapFor: oncePerItem((texts) => {
      const own = detector.tokenizerFor(texts.references);
      return overlaps[references.otherTokenizers.includes(own) ? own : references.tokenizer];
    }),
  };
}

/** Of two references equally close in length, the shorter counts. */
function closestLength(overlap: Overlap, references: number, answerLength: number): number {
  let closest = overlap.referenceLength(0);
  for (let reference = 1; reference < references; reference++) {
    const length = overlap.referenceLength(reference);
    const closerBy = Math.abs(closest - answerLength) - Math.abs(length - answerLength);
    if (closerBy > 0 || (closerBy === 0 && length < closest)) closest = length;
  }
  return closest;
}

function bleuOf(statistics: ArrayLike<number>, orders: number): number {
  if (orders === 0 || statistics[TOTALS + orders - 1] === 0) return 0;
  let product = 1;
  // Exponential smoothing: the orders with no match count half a match, a quarter, and so on.
  let smoothed = 1;
  for (let index = 0; index < orders; index++) {
    const matches = statistics[MATCHES + index]!;
    if (matches === 0) smoothed /= 2;
    product *= (matches === 0 ? smoothed : matches) / statistics[TOTALS + index]!;
  }
  const shortfall = statistics[REFERENCE_LENGTH]! / statistics[ANSWER_LENGTH]!;
  const brevityPenalty = shortfall > 1 ? Math.exp(1 - shortfall) : 1;
  return brevityPenalty * (orders === 4 ? Math.sqrt(Math.sqrt(product)) : product ** (1 / orders));
}

function warnOfShortAnswers(sums: ArrayLike<number>): string | undefined {
  if (sums[MATCHES] === 0 || sums[TOTALS + ORDERS - 1]! > 0) return undefined;
  return "Corpus BLEU is 0 by definition when no answer has four tokens. Go by the mean, or by chrf or exact_match.";
}
