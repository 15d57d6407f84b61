import type { Kernel, KernelContext, Texts } from "../kernel.ts";
import type { Score } from "../score.ts";
import type { ScorerSettings, TokenizerName } from "../settings.ts";
import { ngramCount, type Overlap, sharedOverlap } from "../text/overlap.ts";
import { breakSentences, ROUGE_TOKENIZERS } from "../text/rouge-tokenizers.ts";
import { SentenceMatcher } from "../text/sentence-matcher.ts";
import { type Span, SubsequenceFinder } from "../text/subsequence-finder.ts";
import type { WordTokenizer } from "../text/tokenizer.ts";

export interface RougeDetail {
  precision: number;
  recall: number;
  f1: number;
}

export interface RougeKernel extends Kernel {
  detail(texts: Texts, answer: number): RougeDetail | Failure;
}

type Failure = { status: "failed"; reason: string };
type Variant = number | "l" | "l_sum";

/** The time to find a common subsequence grows with the product of the two lengths. */
const MOST_TOKEN_PAIRS = 300_000 ** 2;
const TOO_LONG: Failure = {
  status: "failed",
  reason:
    "the texts are too long, their token counts multiplying to more than 300,000 × 300,000; use rouge_1 or rouge_2",
};

/** The other tokenizers are BLEU's alone. */
const TOKENIZER_BY_OPTION: Partial<Record<TokenizerName, WordTokenizer>> = {
  ascii: ROUGE_TOKENIZERS.ascii,
  char: ROUGE_TOKENIZERS.letters,
  none: ROUGE_TOKENIZERS.spaces,
  vertex: ROUGE_TOKENIZERS.vertex,
};

/** ROUGE (Lin, 2004) as rouge-score computes it. A number as `variant` is the order of ROUGE-N. */
export function rougeKernel(context: KernelContext, variant: Variant): RougeKernel {
  const { references, stem, splitSentences } = context.settings;
  const tokenizer = tokenizerOf(context.settings, variant);
  const order = typeof variant === "number" ? variant : 1;
  const overlap = sharedOverlap(context, tokenizer, order);
  const countHits = hitCounter(overlap, variant);
  const best: RougeDetail = { precision: 0, recall: 0, f1: 0 };

  /** Leaves the result in `best`; false if the texts are too long. */
  function findBest(texts: Texts, answer: number): boolean {
    overlap.load(texts);
    const answerCount = ngramCount(overlap.answerLength(answer), order);
    best.precision = best.recall = best.f1 = 0;
    for (let reference = 0; reference < texts.references.length; reference++) {
      const referenceCount = ngramCount(overlap.referenceLength(reference), order);
      if (typeof variant !== "number" && answerCount * referenceCount > MOST_TOKEN_PAIRS) return false;
      const hits = countHits(reference, answer);
      if (hits === 0) continue;
      const precision = hits / answerCount;
      const recall = hits / referenceCount;
      const f1 = (2 * precision * recall) / (precision + recall);
      if (f1 > best.f1) {
        best.precision = precision;
        best.recall = recall;
        best.f1 = f1;
      }
    }
    return true;
  }

  return {
    signature: [
      `nrefs:${references.count}`,
      "measure:f1",
      `tok:${baseTokenizer(context.settings).name}`,
      `stem:${stem ? "porter" : "no"}`,
      ...(variant === "l_sum" ? [`split:${splitSentences ? "sentences" : "lines"}`] : []),
    ],
    score: (texts: Texts, answer: number): number | Score => (findBest(texts, answer) ? best.f1 : TOO_LONG),
    detail: (texts: Texts, answer: number): RougeDetail | Failure => (findBest(texts, answer) ? { ...best } : TOO_LONG),
  };
}

function baseTokenizer({ tokenizer = "auto" }: ScorerSettings): WordTokenizer {
  return TOKENIZER_BY_OPTION[tokenizer] ?? ROUGE_TOKENIZERS.unicode;
}

function tokenizerOf(settings: ScorerSettings, variant: Variant): WordTokenizer {
  const base = baseTokenizer(settings);
  const stemmed = { ...base, stem: settings.stem ?? false };
  if (variant !== "l_sum" || !settings.splitSentences) return stemmed;
  return {
    ...stemmed,
    name: `${base.name} by sentence`,
    rewrite: (text) => breakSentences(base.rewrite?.(text) ?? text),
  };
}

function hitCounter(overlap: Overlap, variant: Variant): (reference: number, answer: number) => number {
  if (typeof variant === "number") return (reference, answer) => overlap.matches(reference, answer, variant);
  const { tokenized } = overlap;
  const spanOf = (text: number): Span => ({ start: tokenized.starts[text]!, end: tokenized.starts[text + 1]! });
  if (variant === "l") {
    const finder = new SubsequenceFinder(tokenized);
    return (reference, answer) => finder.length(spanOf(reference), spanOf(tokenized.referenceCount + answer));
  }
  const matcher = new SentenceMatcher(tokenized);
  return (reference, answer) => matcher.hits(spanOf(reference), spanOf(tokenized.referenceCount + answer));
}
