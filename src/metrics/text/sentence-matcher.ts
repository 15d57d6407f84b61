import { Occurrences } from "./occurrences.ts";
import { type Span, SubsequenceFinder } from "./subsequence-finder.ts";
import type { TokenizedTexts } from "./tokenized-texts.ts";
import { withRoom } from "./with-room.ts";

/** A sentence this long is thinned out before it is traced against a far shorter one. */
const LONG_SENTENCE = 1000;
/** An answer with more sentences than this may be stuck in a loop, and is searched for repeats. */
const MANY_SENTENCES = 64;

/**
 * ROUGE-Lsum's union of subsequences (Lin, 2004): a reference token counts if its sentence's longest common subsequence
 * with some sentence of the answer has it, and no token counts more often than the answer has it.
 */
export class SentenceMatcher {
  private readonly texts: TokenizedTexts;
  private readonly finder: SubsequenceFinder;
  private readonly inReference = new Occurrences();
  private readonly inAnswer = new Occurrences();
  /** By token id: the answer's uses of it that no hit has claimed. */
  private unclaimed: Int32Array = new Int32Array(0);
  /** By place in the answer. */
  private sentenceAt: Int32Array = new Int32Array(0);
  /** By place in the reference. */
  private taken: Int32Array = new Int32Array(0);
  /** A thinned pair of sentences, reference first, and what was taken of it. */
  private thinned: Int32Array = new Int32Array(0);
  private thinnedTaken: Int32Array = new Int32Array(0);

  constructor(texts: TokenizedTexts) {
    this.texts = texts;
    this.finder = new SubsequenceFinder(texts);
  }

  hits(reference: Span, answer: Span): number {
    const answerSentences = this.withoutRepeats(this.sentencesOf(answer));
    this.index(reference, answer, answerSentences);
    const { unclaimed, sentenceAt, taken } = this;
    const { lastPlace, placeBefore } = this.inAnswer;
    const { tokens } = this.texts;
    const lastTracedWith: (Span | undefined)[] = answerSentences.map(() => undefined);
    let hits = 0;
    for (const sentence of this.sentencesOf(reference)) {
      for (let at = sentence.start; at < sentence.end; at++) {
        const token = tokens[at]!;
        if (unclaimed[token] === 0) continue;
        // Only a sentence that has this token can take it, and one is enough, so most pairs are never traced.
        for (let place = lastPlace[token]!; place >= 0 && taken[at] === 0; place = placeBefore[place]!) {
          const other = sentenceAt[place]!;
          if (lastTracedWith[other] === sentence) continue;
          lastTracedWith[other] = sentence;
          this.trace(sentence, answerSentences[other]!);
        }
        hits += taken[at]!;
        unclaimed[token]! -= taken[at]!;
      }
    }
    return hits;
  }

  private trace(reference: Span, answer: Span): void {
    const rows = reference.end - reference.start;
    const columns = answer.end - answer.start;
    if (rows > LONG_SENTENCE + 16 * columns) this.traceThinReference(reference, answer);
    else if (columns > LONG_SENTENCE + 16 * rows) this.traceThinAnswer(reference, answer);
    else this.finder.trace(this.texts.tokens, reference, answer, this.taken);
  }

  /** Reference tokens that the other sentence lacks have no bearing on the path. */
  private traceThinReference(reference: Span, answer: Span): void {
    const { tokens } = this.texts;
    const answerTokens = tokens.subarray(answer.start, answer.end);
    const rows = this.inReference.find(answerTokens, reference);
    const { found } = this.inReference;
    const end = rows + answerTokens.length;
    this.thinned = withRoom(this.thinned, end);
    this.thinnedTaken = withRoom(this.thinnedTaken, rows).fill(0, 0, rows);
    const { thinned, thinnedTaken, taken } = this;
    for (let row = 0; row < rows; row++) thinned[row] = tokens[found[row]!]!;
    thinned.set(answerTokens, rows);
    this.finder.trace(thinned, { start: 0, end: rows }, { start: rows, end }, thinnedTaken);
    for (let row = 0; row < rows; row++) taken[found[row]!]! |= thinnedTaken[row]!;
  }

  /** Answer tokens that the other sentence lacks do steer the path, but a run of them does no more than one. */
  private traceThinAnswer(reference: Span, answer: Span): void {
    const { tokens } = this.texts;
    const referenceTokens = tokens.subarray(reference.start, reference.end);
    const rows = referenceTokens.length;
    const count = this.inAnswer.find(referenceTokens, answer);
    const { found } = this.inAnswer;
    this.thinned = withRoom(this.thinned, rows + 2 * count);
    const { thinned } = this;
    thinned.set(referenceTokens);
    let end = rows;
    for (let index = 0; index < count; index++) {
      thinned[end++] = tokens[found[index]!]!;
      if ((index + 1 < count ? found[index + 1]! : answer.end) > found[index]! + 1) thinned[end++] = 0;
    }
    this.finder.trace(thinned, { start: 0, end: rows }, { start: rows, end }, this.taken.subarray(reference.start));
  }

  private index(reference: Span, answer: Span, answerSentences: Span[]): void {
    const { tokens, idCount } = this.texts;
    if (reference.end - reference.start > LONG_SENTENCE) this.inReference.load(tokens, idCount, [reference]);
    this.inAnswer.load(tokens, idCount, answerSentences);
    this.taken = withRoom(this.taken, reference.end).fill(0, reference.start, reference.end);
    this.unclaimed = withRoom(this.unclaimed, idCount + 1).fill(0, 0, idCount + 1);
    this.sentenceAt = withRoom(this.sentenceAt, answer.end);
    const { unclaimed, sentenceAt } = this;
    for (let at = answer.start; at < answer.end; at++) unclaimed[tokens[at]!]!++;
    for (const [index, { start, end }] of answerSentences.entries()) sentenceAt.fill(index, start, end);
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
