import { Occurrences } from "./occurrences.ts";
import type { Span } from "./subsequence-finder.ts";
import type { TokenizedTexts } from "./tokenized-texts.ts";
import { withRoom } from "./with-room.ts";

/** How far to look for a token before asking the index. */
const NEARBY = 8;

/**
 * Traces the same subsequence as `SubsequenceFinder`, in a time that depends on the shorter sentence alone. It keeps
 * the thresholds of Hunt and Szymanski (1977): for the first `i` tokens of the shorter sentence and each length `k`,
 * where the shortest start of the longer one ends that has a subsequence of that length in common with them.
 */
export class ThresholdTracer {
  private readonly texts: TokenizedTexts;
  private readonly occurrences = new Occurrences();
  private indexed = false;
  /** Row `i` begins at `rowAt(i)`, and has a threshold for each `k` from 0 to `lengths[i]`. */
  private thresholds: Int32Array = new Int32Array(0);
  private lengths: Int32Array = new Int32Array(0);

  constructor(texts: TokenizedTexts) {
    this.texts = texts;
  }

  /** To be called when the texts have changed. */
  reset(): void {
    this.indexed = false;
  }

  /** Sets `taken` to 1 at the reference's places in the subsequence. */
  trace(reference: Span, answer: Span, taken: Int32Array): void {
    const { tokens, starts, textCount, idCount } = this.texts;
    if (!this.indexed) this.occurrences.load(tokens, starts[textCount]!, idCount);
    this.indexed = true;
    if (reference.end - reference.start < answer.end - answer.start) this.traceShortReference(reference, answer, taken);
    else this.traceShortAnswer(reference, answer, taken);
  }

  private traceShortReference(reference: Span, answer: Span, taken: Int32Array): void {
    let length = this.fill(reference, answer);
    const { tokens } = this.texts;
    let end = answer.end;
    for (let at = reference.end - 1; length > 0; at--) {
      const row = at - reference.start;
      const isNeedless = length <= this.lengths[row]! && this.thresholds[rowAt(row) + length]! <= end;
      if (isNeedless && tokens[at] !== tokens[end - 1]) continue;
      taken[at] = 1;
      end = this.previous(tokens[at]!, end);
      length--;
    }
  }

  private traceShortAnswer(reference: Span, answer: Span, taken: Int32Array): void {
    let length = this.fill(answer, reference);
    const { tokens } = this.texts;
    let end = reference.end;
    for (let at = answer.end - 1; length > 0; at--) {
      // The path goes up as far as it can without losing length, unless it meets a match on the way.
      const threshold = this.thresholds[rowAt(at + 1 - answer.start) + length]!;
      const match = this.previous(tokens[at]!, end);
      if (match + 1 < threshold) {
        end = threshold;
        continue;
      }
      taken[match] = 1;
      end = match;
      length--;
    }
  }

  /** Returns the length of the longest common subsequence. */
  private fill(short: Span, long: Span): number {
    const rows = short.end - short.start;
    this.thresholds = withRoom(this.thresholds, rowAt(rows + 1));
    this.lengths = withRoom(this.lengths, rows + 1);
    const { thresholds, lengths } = this;
    thresholds[0] = long.start;
    let length = 0;
    for (let row = 1; row <= rows; row++) {
      const token = this.texts.tokens[short.start + row - 1]!;
      const [above, here] = [rowAt(row - 1), rowAt(row)];
      let match = -1;
      let lowest = long.start;
      for (let k = 0; k <= length; k++) {
        const threshold = thresholds[above + k]!;
        thresholds[here + k] = Math.min(threshold, lowest);
        if (match < threshold) match = this.next(token, threshold, long.end);
        lowest = match + 1;
      }
      if (lowest <= long.end) thresholds[here + ++length] = lowest;
      lengths[row] = length;
    }
    return length;
  }

  /** At least `end` if there is none before it. */
  private next(token: number, from: number, end: number): number {
    const { tokens } = this.texts;
    for (let at = from; at < from + NEARBY; at++) if (at === end || tokens[at] === token) return at;
    return this.occurrences.next(token, from);
  }

  private previous(token: number, end: number): number {
    const { tokens } = this.texts;
    for (let at = end - 1; at >= Math.max(0, end - NEARBY); at--) if (tokens[at] === token) return at;
    return this.occurrences.previous(token, end);
  }
}

function rowAt(row: number): number {
  return (row * (row + 1)) >> 1;
}
