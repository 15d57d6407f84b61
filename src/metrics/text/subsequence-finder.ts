import type { TokenizedTexts } from "./tokenized-texts.ts";
import { withRoom } from "./with-room.ts";

/** Reference tokens per block: a 32-bit integer less one bit for the carry. */
const BLOCK = 31;
const FULL = 0x7fffffff;
/** Blocks whose columns are kept at once while tracing. */
const STRIP = 32;

/** A run of places in an array of tokens. */
export interface Span {
  start: number;
  end: number;
}

/**
 * Longest common subsequences, by the bit-parallel method of Crochemore and others (2001). The usual table has a row
 * per reference token and a column per answer token. Here a block of rows is one integer per column, with a 0 bit
 * where the length grows from the row before. Blocks are worked one after another, so memory is linear.
 */
export class SubsequenceFinder {
  private readonly texts: TokenizedTexts;
  /** By token id: the rows of the current block that hold it. */
  private rowsOf: Int32Array = new Int32Array(0);
  /** The same for the block after it. */
  private nextRowsOf: Int32Array = new Int32Array(0);
  /** By column: the carry from the block before. */
  private carries: Int32Array = new Int32Array(0);
  private columns: Int32Array = new Int32Array(0);
  /** The tokens being worked on. */
  private tokens: Int32Array = new Int32Array(0);
  private shared: Int32Array = new Int32Array(0);

  constructor(texts: TokenizedTexts) {
    this.texts = texts;
  }

  /** Each block crosses the columns, and its rows are marked and unmarked on the way out and back. */
  static stepsToTrace(rows: number, columns: number): number {
    return (Math.ceil(rows / BLOCK) + 1) * columns + 4 * rows;
  }

  length(wholeReference: Span, wholeAnswer: Span): number {
    this.begin(wholeAnswer, 1);
    let reference = wholeReference;
    let answer = wholeAnswer;
    if (reference.end - reference.start > 3 * BLOCK) {
      // A token that only one side has cannot be in the subsequence, and on long texts leaving it out pays.
      this.shared = withRoom(this.shared, reference.end - reference.start + answer.end - answer.start);
      answer = this.keepKnown(wholeAnswer);
      reference = this.keepShared(wholeReference, answer);
      this.tokens = this.shared;
    }
    let length = 0;
    let row = reference.start;
    for (; row + BLOCK < reference.end; row += 2 * BLOCK) length += this.runTwoBlocks(row, reference.end, answer);
    if (row < reference.end)
      length += countBits(~this.runBlock(row, reference.end, answer.start, answer.end, 0) & FULL);
    return length;
  }

  /**
   * Sets `taken` to 1 at the reference's places in one longest common subsequence: the one that rouge-score finds, on
   * which ROUGE-Lsum depends. Walking back, it takes a match if there is one, else goes up unless that loses length.
   */
  trace(reference: Span, answer: Span, taken: Int32Array): void {
    const width = answer.end - answer.start;
    const blocks = Math.ceil((reference.end - reference.start) / BLOCK);
    this.begin(answer, Math.min(blocks, STRIP));

    // A long reference is traced strip by strip from its end, each strip worked again from the carries saved here.
    const savedCarries: Uint8Array[] = [];
    const lastStrip = Math.floor((blocks - 1) / STRIP);
    for (let block = 0; block < lastStrip * STRIP; block++) {
      if (block % STRIP === 0) savedCarries.push(new Uint8Array(this.carries.subarray(0, width)));
      this.runBlock(reference.start + block * BLOCK, reference.end, answer.start, answer.end, 0);
    }

    let columnEnd = answer.end;
    for (let strip = lastStrip; strip >= 0 && columnEnd > answer.start; strip--) {
      if (strip < lastStrip) this.carries.set(savedCarries[strip]!);
      const firstRow = reference.start + strip * STRIP * BLOCK;
      const count = Math.min(STRIP, blocks - strip * STRIP);
      for (let block = 0; block < count; block++) {
        this.runBlock(firstRow + block * BLOCK, reference.end, answer.start, columnEnd, block * width);
      }
      for (let block = count - 1; block >= 0; block--) {
        columnEnd = this.walkBack(
          firstRow + block * BLOCK,
          reference.end,
          answer.start,
          columnEnd,
          block * width,
          taken,
        );
      }
    }
  }

  /** Copies the answer's tokens that some reference has to the start of `shared`. */
  private keepKnown(answer: Span): Span {
    const { tokens, shared } = this;
    let end = 0;
    for (let at = answer.start; at < answer.end; at++) {
      const token = tokens[at]!;
      shared[end] = token;
      end = (end + ((0 - token) >>> 31)) | 0;
    }
    return { start: 0, end };
  }

  /** Copies in after them the reference's tokens that are among them. */
  private keepShared(reference: Span, { end: start }: Span): Span {
    const { tokens, shared, rowsOf: isKept } = this;
    for (let at = 0; at < start; at++) isKept[shared[at]!] = 1;
    let end = start;
    for (let at = reference.start; at < reference.end; at++) {
      const token = tokens[at]!;
      shared[end] = token;
      end = (end + isKept[token]!) | 0;
    }
    isKept.fill(0, 0, this.texts.idCount + 1);
    return { start, end };
  }

  private begin(answer: Span, keptBlocks: number): void {
    this.tokens = this.texts.tokens;
    const width = answer.end - answer.start;
    this.rowsOf = withRoom(this.rowsOf, this.texts.idCount + 1);
    this.nextRowsOf = withRoom(this.nextRowsOf, this.texts.idCount + 1);
    this.columns = withRoom(this.columns, keptBlocks * width);
    this.carries = withRoom(this.carries, width);
    const { carries } = this;
    for (let column = 0; column < width; column++) carries[column] = 0;
  }

  /** Works one block across the answer, keeping its columns from `offset` on. Returns the last column. */
  private runBlock(firstRow: number, rowEnd: number, start: number, end: number, offset: number): number {
    const { tokens, rowsOf, carries, columns } = this;
    const rows = this.markRows(firstRow, rowEnd);
    const width = end - start;
    let bits = FULL;
    for (let column = 0; column < width; column++) {
      const matching = rowsOf[tokens[(start + column) | 0]!]!;
      const sum = (bits + carries[column]! + (bits & matching)) | 0;
      carries[column] = sum >>> BLOCK;
      bits = (sum & FULL) | (bits & ~matching);
      columns[(offset + column) | 0] = bits;
    }
    this.unmarkRows(firstRow, rows);
    return bits;
  }

  /** The length that two blocks add. Working them together halves the passes over the answer. */
  private runTwoBlocks(firstRow: number, rowEnd: number, { start, end }: Span): number {
    const { tokens, rowsOf, nextRowsOf, carries } = this;
    const rows = Math.min(BLOCK, rowEnd - firstRow - BLOCK);
    this.markRows(firstRow, rowEnd);
    for (let row = 0; row < rows; row++) nextRowsOf[tokens[firstRow + BLOCK + row]!]! |= 1 << row;
    const width = end - start;
    let bits = FULL;
    let nextBits = FULL;
    for (let column = 0; column < width; column++) {
      const token = tokens[(start + column) | 0]!;
      const matching = rowsOf[token]!;
      const nextMatching = nextRowsOf[token]!;
      const sum = (bits + carries[column]! + (bits & matching)) | 0;
      const nextSum = (nextBits + (sum >>> BLOCK) + (nextBits & nextMatching)) | 0;
      carries[column] = nextSum >>> BLOCK;
      bits = (sum & FULL) | (bits & ~matching);
      nextBits = (nextSum & FULL) | (nextBits & ~nextMatching);
    }
    this.unmarkRows(firstRow, BLOCK);
    for (let row = 0; row < rows; row++) nextRowsOf[tokens[firstRow + BLOCK + row]!] = 0;
    return countBits(~bits & FULL) + countBits(~nextBits & FULL);
  }

  /** Follows the path from the block's last row until it leaves the first. Returns the end of the columns left. */
  private walkBack(
    firstRow: number,
    rowEnd: number,
    start: number,
    end: number,
    offset: number,
    taken: Int32Array,
  ): number {
    const { tokens, rowsOf, columns } = this;
    const rows = this.markRows(firstRow, rowEnd);
    let rowsLeft = FULL >>> (BLOCK - rows);
    let at = end;
    for (; at > start; at--) {
      const matching = rowsOf[tokens[at - 1]!]!;
      const stops = (matching | ~columns[offset + at - 1 - start]!) & rowsLeft;
      if (stops === 0) break;
      const row = 31 - Math.clz32(stops);
      const isMatch = (matching >>> row) & 1;
      taken[firstRow + row]! |= isMatch;
      rowsLeft = FULL >>> (BLOCK - 1 - row + isMatch);
    }
    this.unmarkRows(firstRow, rows);
    return at;
  }

  private markRows(firstRow: number, rowEnd: number): number {
    const { tokens, rowsOf } = this;
    const rows = Math.min(BLOCK, rowEnd - firstRow);
    for (let row = 0; row < rows; row++) rowsOf[tokens[firstRow + row]!]! |= 1 << row;
    return rows;
  }

  private unmarkRows(firstRow: number, rows: number): void {
    const { tokens, rowsOf } = this;
    for (let row = 0; row < rows; row++) rowsOf[tokens[firstRow + row]!] = 0;
  }
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
