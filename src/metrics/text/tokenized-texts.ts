import type { Texts } from "../kernel.ts";
import { porterStem } from "./porter-stem.ts";
import {
  ACCENT,
  DIGIT,
  HYPHEN,
  LETTER,
  LINE_BREAK,
  PUNCTUATION,
  SEPARATOR,
  SINGLE,
  type Tokenizer,
} from "./tokenizer.ts";
import { addToHash, Vocabulary } from "./vocabulary.ts";
import { withRoom } from "./with-room.ts";

const KIND_BITS = 4;
const KIND_MASK = (1 << KIND_BITS) - 1;

/** One item's references and answers as token ids. Texts are numbered from 0, references first. */
export class TokenizedTexts {
  /** The tokens of every text, end to end. */
  tokens: Int32Array = new Int32Array(0);
  /** Text `t` runs from `starts[t]` to `starts[t + 1]`. */
  starts: Int32Array = new Int32Array(0);
  /** The places in `tokens` where a new line begins, in order. */
  readonly lineBreaks: number[] = [];
  referenceCount = 0;
  textCount = 0;
  readonly vocabulary = new Vocabulary();
  private readonly tokenizer: Tokenizer;
  /** By code unit: the folded character above its kind. 0 until first met, and always for a surrogate. */
  private readonly entries = new Int32Array(0x10000);

  constructor(tokenizer: Tokenizer) {
    this.tokenizer = tokenizer;
  }

  load({ references, answers }: Texts): void {
    const { vocabulary, tokenizer } = this;
    const texts: string[] = [];
    let referenceLength = 0;
    let totalLength = 0;
    this.referenceCount = references.length;
    this.textCount = references.length + answers.length;
    for (let index = 0; index < this.textCount; index++) {
      const given = index < references.length ? references[index]! : answers[index - references.length]!;
      const text = tokenizer.rewrite ? tokenizer.rewrite(given) : given;
      texts.push(text);
      totalLength += text.length;
      if (index < references.length) referenceLength = totalLength;
    }
    vocabulary.reset(referenceLength, totalLength);
    this.tokens = withRoom(this.tokens, totalLength + 1);
    this.starts = withRoom(this.starts, texts.length + 1);
    if (this.lineBreaks.length > 0) this.lineBreaks.length = 0;
    let firstLetter = 0;
    for (let index = 0; index < texts.length; index++) {
      vocabulary.learning = index < references.length;
      this.starts[index + 1] = this.scan(texts[index]!, this.starts[index]!, firstLetter);
      firstLetter += texts[index]!.length;
    }
  }

  lengthOf(text: number): number {
    return this.starts[text + 1]! - this.starts[text]!;
  }

  /** Writes a text's tokens from `firstToken` on, and returns where they end. */
  private scan(text: string, firstToken: number, firstLetter: number): number {
    const { entries, tokens, vocabulary } = this;
    const { letters } = vocabulary;
    const { length } = text;
    const edge = this.tokenizer.padded ? SEPARATOR : DIGIT;
    let count = firstToken;
    let wordStart = firstLetter;
    let wordEnd = firstLetter;
    let hash = 0;
    let previous = edge;
    for (let at = 0; at < length; at++) {
      let entry = entries[text.charCodeAt(at)]!;
      if (entry === 0) {
        const codePoint = text.codePointAt(at)!;
        if (codePoint > 0xffff) at++;
        entry = this.entryOf(codePoint);
      }
      const character = entry >> KIND_BITS;
      let kind = entry & KIND_MASK;
      if (kind <= DIGIT) {
        previous = kind;
      } else if (kind < PUNCTUATION) {
        previous = kind;
      } else if (kind === PUNCTUATION) {
        // sacreBLEU splits off a mark after a non-digit with a pattern that uses up both characters, so a mark split
        // off in that way cannot do the same for the next: `a..1` is `a`, `.` and `.1`.
        const splitByPrevious: boolean = previous !== DIGIT && previous !== PUNCTUATION;
        const next = at + 1 < length ? this.entryOf(text.codePointAt(at + 1)!) & KIND_MASK : edge;
        kind = splitByPrevious || next !== DIGIT ? SINGLE : LETTER;
        previous = splitByPrevious ? PUNCTUATION : SINGLE;
      } else {
        if (kind === HYPHEN) kind = previous === DIGIT ? SINGLE : LETTER;
        else if (kind === ACCENT) kind = previous === LETTER ? LETTER : SEPARATOR;
        previous = kind;
      }
      if (kind <= DIGIT) {
        letters[wordEnd++] = character;
        hash = addToHash(hash, character);
        continue;
      }
      if (wordEnd > wordStart) {
        tokens[count++] = this.idOfWord(wordStart, wordEnd, hash);
        wordStart = wordEnd;
        hash = 0;
      }
      if (kind === SINGLE) {
        if (character <= 0xffff) {
          tokens[count++] = vocabulary.idOfCharacter(character);
        } else {
          letters[wordEnd++] = character;
          tokens[count++] = vocabulary.idOfWord(wordStart++, wordEnd, addToHash(0, character));
        }
      } else if (kind === LINE_BREAK) {
        this.lineBreaks.push(count);
      }
    }
    if (wordEnd > wordStart) tokens[count++] = this.idOfWord(wordStart, wordEnd, hash);
    return count;
  }

  private idOfWord(start: number, end: number, hash: number): number {
    // rouge-score leaves words of up to three letters as they are.
    return this.tokenizer.stem && end - start > 3
      ? this.idOfStem(start, end)
      : this.vocabulary.idOfWord(start, end, hash);
  }

  private idOfStem(start: number, end: number): number {
    const { letters } = this.vocabulary;
    const stemEnd = porterStem(letters, start, end);
    let hash = 0;
    for (let at = start; at < stemEnd; at++) hash = addToHash(hash, letters[at]!);
    return this.vocabulary.idOfWord(start, stemEnd, hash);
  }

  private entryOf(codePoint: number): number {
    const fitsTable = codePoint < 0xd800 || (codePoint > 0xdfff && codePoint <= 0xffff);
    if (fitsTable && this.entries[codePoint] !== 0) return this.entries[codePoint]!;
    const character = String.fromCodePoint(codePoint);
    const folded = this.tokenizer.fold?.(character).codePointAt(0) ?? codePoint;
    const entry = (folded << KIND_BITS) | this.tokenizer.kindOf(character);
    if (fitsTable) this.entries[codePoint] = entry;
    return entry;
  }
}
