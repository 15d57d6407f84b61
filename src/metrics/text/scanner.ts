import {
  ACCENT,
  DIGIT,
  HYPHEN,
  LETTER,
  LINE_BREAK,
  PUNCTUATION,
  SEPARATOR,
  SINGLE,
  type WordTokenizer,
} from "./tokenizer.ts";
import { withRoom } from "./with-room.ts";

// An entry packs all that the scanner needs to know of a code unit. From the lowest bit up:
/** The number of bytes in its spelling, 0 if it is dropped. */
const LENGTH = 0b11;
/** It begins a token, unless both it and the unit before it join. */
const BEGINS = 0b100;
const JOINS = 0b1000;
/** It plays the same part wherever it stands. */
const SETTLED = 0b1_0000;
const KIND_SHIFT = 5;
const SPELLING_SHIFT = 8;

/** Splits texts into tokens, and spells the tokens out in bytes so that they can be compared four bytes at a time. */
export class Scanner {
  bytes = new Uint8Array(0);
  view = new DataView(this.bytes.buffer);
  /** Token `t` is spelled from `starts[t]` to `starts[t + 1]`. */
  starts: Int32Array = new Int32Array(0);
  count = 0;
  /** The tokens that begin a line. */
  lineBreaks: number[] = [];
  private readonly tokenizer: WordTokenizer;
  /** By code unit; 0 until first met, and always for a surrogate. */
  private readonly entries = new Int32Array(0x10000);

  constructor(tokenizer: WordTokenizer) {
    this.tokenizer = tokenizer;
  }

  clear(): void {
    this.count = 0;
    if (this.lineBreaks.length > 0) this.lineBreaks = [];
  }

  /** Adds a text's tokens. The loop has no branch at the end of a word, which a processor could not foresee. */
  scan(text: string): void {
    this.makeRoom(text.length);
    const { entries, view, starts } = this;
    const { length } = text;
    let { count } = this;
    let end = starts[count]!;
    let previous = SEPARATOR << KIND_SHIFT;
    for (let at = 0; at < length; ) {
      let entry = entries[text.charCodeAt(at)]!;
      if ((entry & SETTLED) === 0) entry = this.settle(text, at, previous, count);
      // A run of settled units has a loop to itself, which compiles to far less for having no call in it.
      do {
        view.setInt32(end, entry >> SPELLING_SHIFT, true);
        starts[count] = end;
        count = (count + ((entry & BEGINS & ~((entry & previous & JOINS) >> 1)) >> 2)) | 0;
        end = (end + (entry & LENGTH)) | 0;
        previous = entry;
        entry = ++at < length ? entries[text.charCodeAt(at)]! : 0;
      } while ((entry & SETTLED) !== 0);
    }
    starts[count] = end;
    this.count = count;
  }

  /** The entry of a code unit that is new, or whose part depends on its neighbours. */
  private settle(text: string, at: number, previous: number, count: number): number {
    const entry = this.entryAt(text, at);
    const before = kindIn(previous);
    if (at > 0 && isLowSurrogate(text.charCodeAt(at)) && text.codePointAt(at - 1)! > 0xffff) {
      // The second half of a character goes wherever the first went.
      const low = spell(this.fold(text.codePointAt(at - 1)!).charCodeAt(1));
      return (previous & LENGTH) === 0 ? previous : low | (previous & JOINS) | (before << KIND_SHIFT);
    }
    switch (kindIn(entry)) {
      case LINE_BREAK:
        this.lineBreaks.push(count);
        return play(entry, SEPARATOR);
      case HYPHEN:
        return play(entry, before === DIGIT ? SINGLE : LETTER);
      case ACCENT:
        return play(entry, before === LETTER ? LETTER : SEPARATOR);
      case PUNCTUATION:
        return this.settlePunctuation(text, at, entry, before);
      default:
        return entry;
    }
  }

  private settlePunctuation(text: string, at: number, entry: number, before: number): number {
    const padded = this.tokenizer.padded === true;
    // sacreBLEU splits off a mark after a non-digit with a pattern that uses up both characters, so a mark split off in
    // that way, which keeps its kind here, cannot do the same for the next: `a..1` is `a`, `.` and `.1`.
    if (at === 0 ? padded : before !== DIGIT && before !== PUNCTUATION) return play(entry, SINGLE, PUNCTUATION);
    const next = at + (text.codePointAt(at)! > 0xffff ? 2 : 1);
    const heldByNext = next === text.length ? !padded : kindIn(this.entryAt(text, next)) === DIGIT;
    return play(entry, heldByNext ? LETTER : SINGLE);
  }

  private entryAt(text: string, at: number): number {
    const unit = text.charCodeAt(at);
    if (this.entries[unit] !== 0) return this.entries[unit]!;
    const codePoint = text.codePointAt(at)!;
    const kind = this.tokenizer.kindOf(String.fromCodePoint(codePoint));
    const spelling = spell(this.fold(codePoint).charCodeAt(0));
    const entry = kind <= SINGLE ? play(spelling, kind) | SETTLED : spelling | (kind << KIND_SHIFT);
    if (unit < 0xd800 || unit > 0xdfff) this.entries[unit] = entry;
    return entry;
  }

  private fold(codePoint: number): string {
    const character = String.fromCodePoint(codePoint);
    return this.tokenizer.fold?.(character) ?? character;
  }

  private makeRoom(length: number): void {
    this.starts = withRoom(this.starts, this.count + length + 1);
    // Readers look up to twelve bytes past a token's start.
    const needed = this.starts[this.count]! + 3 * length + 12;
    if (needed <= this.bytes.length) return;
    const longer = new Uint8Array(Math.ceil(needed * 1.5));
    longer.set(this.bytes);
    this.bytes = longer;
    this.view = new DataView(longer.buffer);
  }
}

/** Gives an entry's spelling the flags of a letter, digit, separator or single. */
function play(entry: number, part: number, kind = part): number {
  if (part === SEPARATOR) return kind << KIND_SHIFT;
  return (entry & (~0xff | LENGTH)) | BEGINS | (part === SINGLE ? 0 : JOINS) | (kind << KIND_SHIFT);
}

/** A code unit's UTF-8 bytes, first byte lowest, with their number. */
function spell(unit: number): number {
  if (unit < 0x80) return (unit << SPELLING_SHIFT) | 1;
  if (unit < 0x800) return ((0x80c0 | (unit >> 6) | ((unit & 0x3f) << 8)) << SPELLING_SHIFT) | 2;
  return ((0x8080e0 | (unit >> 12) | ((unit & 0xfc0) << 2) | ((unit & 0x3f) << 16)) << SPELLING_SHIFT) | 3;
}

function kindIn(entry: number): number {
  return (entry >> KIND_SHIFT) & 0b111;
}

function isLowSurrogate(unit: number): boolean {
  return unit >= 0xdc00 && unit <= 0xdfff;
}
