import { type Span, SubsequenceFinder } from "./subsequence-finder.ts";
import { ThresholdTracer } from "./threshold-tracer.ts";
import type { TokenizedTexts } from "./tokenized-texts.ts";
import { withRoom } from "./with-room.ts";

/** An answer with more sentences than this may be stuck in a loop, and is searched for repeats. */
const MANY_SENTENCES = 64;
/** What a cell of the thresholds costs, in the steps of `SubsequenceFinder`. */
const THRESHOLD_STEPS = 6;

/**
 * ROUGE-Lsum's union of subsequences (Lin, 2004): a reference token counts if its sentence's longest common subsequence
 * with some sentence of the answer has it, and no token counts more often than the answer has it.
 */
export class SentenceMatcher {
  private readonly texts: TokenizedTexts;
  private readonly finder: SubsequenceFinder;
  private readonly tracer: ThresholdTracer;
  /** By token id: the answer's uses of it that no hit has claimed. */
  private unclaimed: Int32Array = new Int32Array(0);
  /** By token id: the head of a chain of its places in the answer, one for each sentence that has it, ending in -1. */
  private lastPlace: Int32Array = new Int32Array(0);
  /** By token id: how far down its chain the reference's current sentence has come. */
  private nextPlace: Int32Array = new Int32Array(0);
  /** By place in the answer. */
  private placeBefore: Int32Array = new Int32Array(0);
  private sentenceAt: Int32Array = new Int32Array(0);
  /** By place in the reference. */
  private taken: Int32Array = new Int32Array(0);

  constructor(texts: TokenizedTexts) {
    this.texts = texts;
    this.finder = new SubsequenceFinder(texts);
    this.tracer = new ThresholdTracer(texts);
  }

  hits(reference: Span, answer: Span): number {
    const answerSentences = this.withoutRepeats(this.sentencesOf(answer));
    this.index(reference, answer, answerSentences);
    const { unclaimed, lastPlace, nextPlace, placeBefore, sentenceAt, taken } = this;
    const { tokens } = this.texts;
    const lastTracedWith: (Span | undefined)[] = answerSentences.map(() => undefined);
    let hits = 0;
    for (const sentence of this.sentencesOf(reference)) {
      for (let at = sentence.start; at < sentence.end; at++) nextPlace[tokens[at]!] = lastPlace[tokens[at]!]!;
      for (let at = sentence.start; at < sentence.end; at++) {
        const token = tokens[at]!;
        if (unclaimed[token] === 0) continue;
        // Only a sentence that has this token can take it, and one is enough, so most pairs are never traced.
        let place = nextPlace[token]!;
        for (; place >= 0 && taken[at] === 0; place = placeBefore[place]!) {
          const other = sentenceAt[place]!;
          if (lastTracedWith[other] === sentence) continue;
          lastTracedWith[other] = sentence;
          this.trace(sentence, answerSentences[other]!);
        }
        nextPlace[token] = place;
        hits += taken[at]!;
        unclaimed[token]! -= taken[at]!;
      }
    }
    return hits;
  }

  /** By the quicker of two methods that give the same result. */
  private trace(reference: Span, answer: Span): void {
    const rows = reference.end - reference.start;
    const columns = answer.end - answer.start;
    const shorter = Math.min(rows, columns);
    if (THRESHOLD_STEPS * shorter * (shorter + 4) < SubsequenceFinder.stepsToTrace(rows, columns)) {
      this.tracer.trace(reference, answer, this.taken);
    } else {
      this.finder.trace(reference, answer, this.taken);
    }
  }

  private index(reference: Span, answer: Span, answerSentences: Span[]): void {
    const { tokens, idCount } = this.texts;
    this.tracer.reset();
    this.taken = withRoom(this.taken, reference.end).fill(0, reference.start, reference.end);
    this.unclaimed = withRoom(this.unclaimed, idCount + 1).fill(0, 0, idCount + 1);
    this.lastPlace = withRoom(this.lastPlace, idCount + 1).fill(-1, 0, idCount + 1);
    this.nextPlace = withRoom(this.nextPlace, idCount + 1);
    this.placeBefore = withRoom(this.placeBefore, answer.end);
    this.sentenceAt = withRoom(this.sentenceAt, answer.end);
    const { unclaimed, lastPlace, placeBefore, sentenceAt } = this;
    for (let at = answer.start; at < answer.end; at++) unclaimed[tokens[at]!]!++;
    for (const [index, { start, end }] of answerSentences.entries()) {
      for (let at = start; at < end; at++) {
        const token = tokens[at]!;
        if (lastPlace[token]! >= start) continue;
        sentenceAt[at] = index;
        placeBefore[at] = lastPlace[token]!;
        lastPlace[token] = at;
      }
    }
  }

  private sentencesOf({ start, end }: Span): Span[] {
    const sentences: Span[] = [];
    let from = start;
    for (const lineBreak of this.texts.lineBreaks) {
      if (lineBreak >= end) break;
      if (lineBreak <= from) continue;
      sentences.push({ start: from, end: lineBreak });
      from = lineBreak;
    }
    sentences.push({ start: from, end });
    return sentences;
  }

  /** A repeated sentence adds nothing to a union. */
  private withoutRepeats(sentences: Span[]): Span[] {
    if (sentences.length <= MANY_SENTENCES) return sentences;
    const seen = new Set<string>();
    return sentences.filter(
      ({ start, end }) => seen.size < seen.add(this.texts.tokens.subarray(start, end).join()).size,
    );
  }
}
