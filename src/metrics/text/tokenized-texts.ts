/**
 * One item's references and answers as token ids. Texts are numbered from 0, references first. The references' distinct
 * tokens are numbered from 1; a token that only answers have is 0, since it can match nothing.
 */
export abstract class TokenizedTexts {
  /** The tokens of every text, end to end. */
  tokens: Int32Array = new Int32Array(0);
  /** Text `t` runs from `starts[t]` to `starts[t + 1]`. */
  starts: Int32Array = new Int32Array(0);
  /** The places in `tokens` where a new line begins, in order. */
  lineBreaks: readonly number[] = [];
  referenceCount = 0;
  textCount = 0;
  /** The highest id. */
  idCount = 0;

  abstract load(references: readonly string[], answers: readonly string[]): void;

  lengthOf(text: number): number {
    return this.starts[text + 1]! - this.starts[text]!;
  }
}
