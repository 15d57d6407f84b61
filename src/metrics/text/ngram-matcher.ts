import type { TokenizedTexts } from "./tokenized-texts.ts";
import { withRoom } from "./with-room.ts";

/** Up to this many slots, each possible n-gram has a slot of its own. Past it, slots are found by hashing. */
const DIRECT_SLOTS = 1 << 19;

/**
 * Counts the n-grams that answers share with references, one order at a time. An n-gram is the pair of its first n - 1
 * tokens, which the order before has numbered, and its last token. Id 0 stands for any that the references lack.
 *
 * The inner loops use arithmetic in place of branches, since a processor cannot guess whether an n-gram is new.
 */
export class NgramMatcher {
  /** By place in the tokens: the id of the n-gram that starts there. */
  private ngrams: Int32Array = new Int32Array(0);
  /** By slot: an n-gram's id plus `base`. */
  private table: Int32Array = new Int32Array(0);
  /** Raising this above every entry empties the table. */
  private base = 0;
  /** By slot, when hashing: the pair that the slot is for. */
  private pairs: Int32Array = new Int32Array(0);
  /** By id: the most times that a reference has it. All zero between orders. */
  private limits: Int32Array = new Int32Array(0);
  /** By id: a working copy of `limits`. */
  private spare: Int32Array = new Int32Array(0);
  private idCount = 0;
  private width = 0;
  /** 0 when slots are direct. */
  private hashBits = 0;

  /**
   * Compares each answer with the references from `first` up to `end`, taken together. Writes the matches of each order
   * to `matches`, at `offset + answer * orders + order - 1`.
   */
  match(texts: TokenizedTexts, first: number, end: number, orders: number, matches: Int32Array, offset: number): void {
    const { tokens, starts, referenceCount, textCount } = texts;
    const referenceTokens = starts[end]! - starts[first]!;
    const mostIds = Math.max(referenceTokens, texts.idCount) + 1;
    this.ngrams = withRoom(this.ngrams, starts[textCount]!);
    this.limits = withRoom(this.limits, mostIds);
    this.spare = withRoom(this.spare, mostIds);
    this.width = texts.idCount + 1;
    this.idCount = texts.idCount;

    const { limits, spare } = this;
    // `last` is how far an n-gram's last token lies from its first.
    for (let last = 0; last < orders; last++) {
      if (last > 0) this.chooseSlots(referenceTokens);
      for (let text = first; text < end; text++) {
        const counts = text === first ? limits : spare.fill(0, 0, mostIds);
        if (last === 0) this.countTokens(tokens, starts[text]!, starts[text + 1]!, counts);
        else this.countNgrams(tokens, starts[text]!, starts[text + 1]! - last, last, counts);
        if (text > first) raise(limits, counts, this.idCount);
      }
      for (let text = referenceCount; text < textCount; text++) {
        const left = text === textCount - 1 ? limits : copy(limits, spare, this.idCount);
        matches[offset + (text - referenceCount) * orders + last] =
          last === 0
            ? this.matchTokens(tokens, starts[text]!, starts[text + 1]!, left)
            : this.matchNgrams(tokens, starts[text]!, starts[text + 1]! - last, last, left);
      }
      clear(limits, this.idCount);
      this.base += this.idCount;
    }
  }

  private countTokens(tokens: Int32Array, start: number, end: number, counts: Int32Array): void {
    const { ngrams } = this;
    for (let at = start; at < end; at++) {
      const id = tokens[at]!;
      ngrams[at] = id;
      counts[id] = (counts[id]! + 1) | 0;
    }
  }

  /** A token is a match if `left` still has one to give. */
  private matchTokens(tokens: Int32Array, start: number, end: number, left: Int32Array): number {
    const { ngrams } = this;
    let matched = 0;
    for (let at = start; at < end; at++) {
      const id = tokens[at]!;
      ngrams[at] = id;
      matched = (matched + take(left, id)) | 0;
    }
    return matched;
  }

  /** Gives a reference's n-grams their ids, and counts them. */
  private countNgrams(tokens: Int32Array, start: number, end: number, last: number, counts: Int32Array): void {
    const { ngrams, table, base, width, hashBits } = this;
    let { idCount } = this;
    for (let at = start; at < end; at++) {
      const prefix = ngrams[at]!;
      const token = tokens[(at + last) | 0]!;
      const slot = hashBits === 0 ? (Math.imul(prefix, width) + token) | 0 : this.probe(prefix, token);
      const known = (table[slot]! - base) | 0;
      const isNew = (known - 1) >> 31;
      idCount = (idCount - isNew) | 0;
      const id = (known & ~isNew) | (idCount & isNew);
      table[slot] = (id + base) | 0;
      ngrams[at] = id;
      counts[id] = (counts[id]! + 1) | 0;
    }
    this.idCount = idCount;
  }

  private matchNgrams(tokens: Int32Array, start: number, end: number, last: number, left: Int32Array): number {
    const { ngrams, table, base, width, hashBits } = this;
    let matched = 0;
    for (let at = start; at < end; at++) {
      const prefix = ngrams[at]!;
      const token = tokens[(at + last) | 0]!;
      const slot = hashBits === 0 ? (Math.imul(prefix, width) + token) | 0 : this.probe(prefix, token);
      const known = (table[slot]! - base) | 0;
      const id = known & ~(known >> 31);
      ngrams[at] = id;
      matched = (matched + take(left, id)) | 0;
    }
    return matched;
  }

  private chooseSlots(referenceTokens: number): void {
    const directSlots = (this.idCount + 1) * this.width;
    this.hashBits = directSlots <= DIRECT_SLOTS ? 0 : 32 - Math.clz32(referenceTokens + (referenceTokens >> 1) + 1);
    this.table = withRoom(this.table, this.hashBits === 0 ? directSlots : 1 << this.hashBits);
    if (this.hashBits > 0) this.pairs = withRoom(this.pairs, 2 << this.hashBits);
    // Start again well before the entries could overflow.
    if (this.base > 1 << 29) {
      this.table.fill(0);
      this.base = 0;
    }
    this.idCount = 0;
  }

  /** The slot that holds this pair, or else the free one where it would go. */
  private probe(prefix: number, token: number): number {
    const { table, pairs, hashBits, base } = this;
    let slot = Math.imul(Math.imul(prefix, 0x85ebca6b) ^ token, 0x9e3779b1) >>> (32 - hashBits);
    while (table[slot]! > base && (pairs[2 * slot] !== prefix || pairs[2 * slot + 1] !== token)) {
      slot = (slot + 1) & ((1 << hashBits) - 1);
    }
    pairs[2 * slot] = prefix;
    pairs[2 * slot + 1] = token;
    return slot;
  }
}

/** Takes one from `left[id]`, and gives 1 if there was one to take. */
function take(left: Int32Array, id: number): number {
  const after = (left[id]! - 1) | 0;
  left[id] = after;
  return ~after >>> 31;
}

function clear(counts: Int32Array, idCount: number): void {
  for (let id = 0; id <= idCount; id++) counts[id] = 0;
}

function raise(limits: Int32Array, counts: Int32Array, idCount: number): void {
  for (let id = 1; id <= idCount; id++) limits[id] = Math.max(limits[id]!, counts[id]!);
}

function copy(from: Int32Array, to: Int32Array, idCount: number): Int32Array {
  for (let id = 0; id <= idCount; id++) to[id] = from[id]!;
  return to;
}
