import { type Span, SubsequenceFinder } from "./subsequence-finder.ts";
import type { TokenizedTexts } from "./tokenized-texts.ts";
import { withRoom } from "./with-room.ts";

/**
 * ROUGE-Lsum's union of subsequences (Lin, 2004): a reference token counts if its sentence's longest common subsequence
 * with some sentence of the answer has it, and no token counts more often than the answer has it.
 */
export class SentenceMatcher {
  private readonly texts: TokenizedTexts;
  private readonly finder: SubsequenceFinder;
  /** By token id: the answer's uses of it that no hit has claimed. */
  private unclaimed: Int32Array = new Int32Array(0);
  /** By token id: its last place in the answer, or 0. */
  private lastPlace: Int32Array = new Int32Array(0);
  /** By place in the answer: the same token's place before that, or 0. */
  private placeBefore: Int32Array = new Int32Array(0);
  /** By place in the answer. */
  private sentenceAt: Int32Array = new Int32Array(0);
  /** By place in the reference. */
  private taken: Int32Array = new Int32Array(0);

  constructor(texts: TokenizedTexts) {
    this.texts = texts;
    this.finder = new SubsequenceFinder(texts);
  }

  hits(reference: Span, answer: Span): number {
    const answerSentences = this.sentencesOf(answer);
    this.index(answerSentences, answer.end);
    const { unclaimed, lastPlace, placeBefore, sentenceAt } = this;
    const { tokens } = this.texts;
    this.taken = withRoom(this.taken, reference.end).fill(0, reference.start, reference.end);
    const { taken } = this;
    const lastTracedWith: (Span | undefined)[] = answerSentences.map(() => undefined);
    let hits = 0;
    for (const sentence of this.sentencesOf(reference)) {
      for (let at = sentence.start; at < sentence.end; at++) {
        const token = tokens[at]!;
        if (unclaimed[token] === 0) continue;
        // Only a sentence that has this token can take it, and one is enough, so most pairs are never traced.
        for (let place = lastPlace[token]!; place !== 0 && taken[at] === 0; place = placeBefore[place]!) {
          const other = sentenceAt[place]!;
          if (lastTracedWith[other] === sentence) continue;
          lastTracedWith[other] = sentence;
          this.finder.trace(sentence, answerSentences[other]!, taken);
        }
        hits += taken[at]!;
        unclaimed[token]! -= taken[at]!;
      }
    }
    return hits;
  }

  private index(sentences: Span[], end: number): void {
    const { tokens, idCount } = this.texts;
    this.unclaimed = withRoom(this.unclaimed, idCount + 1).fill(0, 0, idCount + 1);
    this.lastPlace = withRoom(this.lastPlace, idCount + 1).fill(0, 0, idCount + 1);
    this.placeBefore = withRoom(this.placeBefore, end);
    this.sentenceAt = withRoom(this.sentenceAt, end);
    const { unclaimed, lastPlace, placeBefore, sentenceAt } = this;
    sentences.forEach((sentence, index) => {
      for (let at = sentence.start; at < sentence.end; at++) {
        const token = tokens[at]!;
        unclaimed[token]!++;
        placeBefore[at] = lastPlace[token]!;
        lastPlace[token] = at;
        sentenceAt[at] = index;
      }
    });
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
}
