import { porterStem } from "./porter-stem.ts";
import { Scanner } from "./scanner.ts";
import { TokenizedTexts } from "./tokenized-texts.ts";
import type { WordTokenizer } from "./tokenizer.ts";
import { withRoom } from "./with-room.ts";

/** A word's first bytes, which for nearly all words are the whole of it, are held as three integers. */
const HEAD = 12;
/** At `8 + n`: the bits of an integer that its first `n` bytes fill, for any `n` from -8 to `HEAD`. */
const BYTE_MASKS = Int32Array.from({ length: 9 + HEAD }, (_, at) => 256 ** Math.min(4, Math.max(0, at - 8)) - 1);
/** Kept for each id: the three integers of the head, the length, and where the spelling starts. */
const FIELDS = 5;

/** Numbers words through a hash table of their spellings, without making a string of any. */
export class WordTokens extends TokenizedTexts {
  private readonly tokenizer: WordTokenizer;
  private readonly scanner: Scanner;
  /** By hash: an id, or 0. */
  private slots: Int32Array = new Int32Array(0);
  private words: Int32Array = new Int32Array(0);
  /** By token: where its spelling ends, once stemmed. */
  private stemEnds: Int32Array = new Int32Array(0);

  constructor(tokenizer: WordTokenizer) {
    super();
    this.tokenizer = tokenizer;
    this.scanner = new Scanner(tokenizer);
  }

  load(references: readonly string[], answers: readonly string[]): void {
    const { scanner, tokenizer } = this;
    this.referenceCount = references.length;
    this.textCount = references.length + answers.length;
    this.starts = withRoom(this.starts, this.textCount + 1);
    scanner.clear();
    for (let text = 0; text < this.textCount; text++) {
      const given = text < references.length ? references[text]! : answers[text - references.length]!;
      scanner.scan(tokenizer.rewrite ? tokenizer.rewrite(given) : given);
      this.starts[text + 1] = scanner.count;
    }
    this.lineBreaks = scanner.lineBreaks;
    this.numberWords(this.starts[references.length]!, tokenizer.stem ? this.stemWords() : scanner.starts);
  }

  /** Returns the new ends in the layout of `Scanner.starts`, with token `t` ending at index `t + 1`. */
  private stemWords(): Int32Array {
    const { bytes, starts, count } = this.scanner;
    this.stemEnds = withRoom(this.stemEnds, count + 1);
    for (let token = 0; token < count; token++) {
      const start = starts[token]!;
      const end = starts[token + 1]!;
      // rouge-score leaves words of up to three letters as they are.
      this.stemEnds[token + 1] = end - start > 3 ? porterStem(bytes, start, end) : end;
    }
    return this.stemEnds;
  }

  private numberWords(referenceTokens: number, ends: Int32Array): void {
    const { view, starts, count } = this.scanner;
    const hashBits = 35 - Math.clz32(referenceTokens);
    const lastSlot = (1 << hashBits) - 1;
    this.slots = withRoom(this.slots, lastSlot + 1).fill(0, 0, lastSlot + 1);
    this.words = withRoom(this.words, (referenceTokens + 1) * FIELDS);
    this.tokens = withRoom(this.tokens, count);
    const { slots, words, tokens } = this;
    let idCount = 0;
    for (let token = 0; token < count; token++) {
      const start = starts[token]!;
      const length = (ends[token + 1]! - start) | 0;
      // The smaller of the two, without a branch.
      const headLength = HEAD + ((length - HEAD) & ((length - HEAD) >> 31));
      const first = view.getInt32(start, true) & BYTE_MASKS[headLength + 8]!;
      const second = view.getInt32(start + 4, true) & BYTE_MASKS[headLength + 4]!;
      const third = view.getInt32(start + 8, true) & BYTE_MASKS[headLength]!;
      let hash = mix(mix(third, second), first);
      for (let at = start + length - 4; at > start + HEAD - 4; at -= 4) hash = mix(hash, view.getInt32(at, true));

      let slot = hash >>> (32 - hashBits);
      let id = 0;
      for (; ; slot = (slot + 1) & lastSlot) {
        id = slots[slot]!;
        const word = Math.imul(id, FIELDS);
        const difference =
          (words[word]! ^ first) |
          (words[word + 1]! ^ second) |
          (words[word + 2]! ^ third) |
          (words[word + 3]! ^ length);
        // An empty slot and the word's own end the search by the same branch, which a processor can then foresee.
        if ((difference & ((0 - id) >> 31)) !== 0) continue;
        if (length <= HEAD || id === 0 || sameTail(view, words[word + 4]!, start, length)) break;
      }
      if (token < referenceTokens && id === 0) {
        id = slots[slot] = ++idCount;
        const word = Math.imul(id, FIELDS);
        words[word] = first;
        words[word + 1] = second;
        words[word + 2] = third;
        words[word + 3] = length;
        words[word + 4] = start;
      }
      tokens[token] = id;
    }
    this.idCount = idCount;
  }
}

function mix(hash: number, bytes: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ bytes, 0x9e3779b1);
}

/** Compares what follows the heads of two words of one length, four bytes at a time from the end. */
function sameTail(view: DataView, first: number, second: number, length: number): boolean {
  for (let offset = length - 4; offset > HEAD - 4; offset -= 4) {
    if (view.getInt32(first + offset, true) !== view.getInt32(second + offset, true)) return false;
  }
  return true;
}
