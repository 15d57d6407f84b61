import type { KernelContext, Texts } from "../kernel.ts";
import { CharacterTokens } from "./character-tokens.ts";
import { NgramMatcher } from "./ngram-matcher.ts";
import type { TokenizedTexts } from "./tokenized-texts.ts";
import type { Tokenizer } from "./tokenizer.ts";
import { withRoom } from "./with-room.ts";
import { WordTokens } from "./word-tokens.ts";

/** The overlap under one tokenizer, shared with every other kernel that uses it, counting n-grams up to `orders`. */
export function sharedOverlap(context: KernelContext, tokenizer: Tokenizer, orders: number): Overlap {
  const matcher = context.share("n-grams", () => new NgramMatcher());
  const overlap = context.share(`tokens ${tokenizer.name}`, () => new Overlap(tokenizer, matcher));
  overlap.orders = Math.max(overlap.orders, orders);
  return overlap;
}

/** An item's tokens and n-gram matches, each worked out when first asked for and then kept for all metrics and models. */
export class Overlap {
  orders = 0;
  readonly tokenized: TokenizedTexts;
  private readonly matcher: NgramMatcher;
  private texts: Texts | undefined;
  /** By reference, answer and order. One more "reference" at the end stands for all of them together. */
  private counts: Int32Array = new Int32Array(0);
  private countedEach = false;
  private countedTogether = false;

  constructor(tokenizer: Tokenizer, matcher: NgramMatcher) {
    this.tokenized = "kindOf" in tokenizer ? new WordTokens(tokenizer) : new CharacterTokens();
    this.matcher = matcher;
  }

  load(texts: Texts): void {
    if (texts === this.texts) return;
    this.tokenized.load(texts.references, texts.answers);
    this.counts = withRoom(this.counts, (texts.references.length + 1) * texts.answers.length * this.orders);
    this.countedEach = false;
    this.countedTogether = false;
    this.texts = texts;
  }

  referenceLength(reference: number): number {
    return this.tokenized.lengthOf(reference);
  }

  answerLength(answer: number): number {
    return this.tokenized.lengthOf(this.tokenized.referenceCount + answer);
  }

  /** The answer's n-grams that are in the reference, none counted more often than the reference has it. */
  matches(reference: number, answer: number, order: number): number {
    if (!this.countedEach) {
      for (let each = 0; each < this.tokenized.referenceCount; each++) this.count(each, each + 1, each);
      this.countedEach = true;
    }
    return this.counts[this.offsetOf(reference) + answer * this.orders + order - 1]!;
  }

  /** The same against all references, none counted more often than some one reference has it. */
  matchesInAny(answer: number, order: number): number {
    const { referenceCount } = this.tokenized;
    if (referenceCount === 1) return this.matches(0, answer, order);
    if (!this.countedTogether) {
      this.count(0, referenceCount, referenceCount);
      this.countedTogether = true;
    }
    return this.counts[this.offsetOf(referenceCount) + answer * this.orders + order - 1]!;
  }

  private count(first: number, end: number, row: number): void {
    this.matcher.match(this.tokenized, first, end, this.orders, this.counts, this.offsetOf(row));
  }

  private offsetOf(row: number): number {
    return row * (this.tokenized.textCount - this.tokenized.referenceCount) * this.orders;
  }
}

/** How many n-grams of this order a text of this length has. */
export function ngramCount(length: number, order: number): number {
  return Math.max(0, length - order + 1);
}
