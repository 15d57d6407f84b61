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
  /** By slot: an n-gram's id, or 0. */
  private table: Int32Array = new Int32Array(0);
  /** By slot, when hashing: the pair that the slot is for. */
  private pairs: Int32Array = new Int32Array(0);
  /** By id. */
  private slotOf: Int32Array = new Int32Array(0);
  /** By id: the most times that a reference has it. */
  private limits: Int32Array = new Int32Array(0);
  /** By id: the times seen so far in the text being read. */
  private seen: Int32Array = new Int32Array(0);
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
    const mostIds = Math.max(referenceTokens, texts.vocabulary.size) + 2;
    this.ngrams = withRoom(this.ngrams, starts[textCount]!);
    this.slotOf = withRoom(this.slotOf, mostIds);
    this.limits = withRoom(this.limits, mostIds);
    this.seen = withRoom(this.seen, mostIds);
    this.width = texts.vocabulary.size + 1;
    this.idCount = texts.vocabulary.size;

    for (let text = first; text < end; text++) this.countTokens(tokens, starts[text]!, starts[text + 1]!);
    for (let text = referenceCount; text < textCount; text++) {
      matches[offset + (text - referenceCount) * orders] = this.matchTokens(tokens, starts[text]!, starts[text + 1]!);
    }
    for (let id = 1; id <= this.idCount; id++) this.limits[id] = 0;

    for (let last = 1; last < orders; last++) {
      const prefixes = last === 1 ? tokens : this.ngrams;
      this.chooseSlots(referenceTokens);
      for (let text = first; text < end; text++) {
        this.countNgrams(prefixes, tokens, starts[text]!, starts[text + 1]! - last, last);
      }
      for (let text = referenceCount; text < textCount; text++) {
        const matched = this.matchNgrams(prefixes, tokens, starts[text]!, starts[text + 1]! - last, last);
        matches[offset + (text - referenceCount) * orders + last] = matched;
      }
      this.clearTable();
    }
  }

  private countTokens(tokens: Int32Array, start: number, end: number): void {
    const { seen } = this;
    for (let at = start; at < end; at++) seen[tokens[at]!]!++;
    this.raiseLimits();
  }

  private matchTokens(tokens: Int32Array, start: number, end: number): number {
    const { seen, limits } = this;
    let matched = 0;
    for (let at = start; at < end; at++) {
      const id = tokens[at]!;
      matched += (seen[id]!++ - limits[id]!) >>> 31;
    }
    this.clearSeen();
    return matched;
  }

  private countNgrams(prefixes: Int32Array, tokens: Int32Array, start: number, end: number, last: number): void {
    const { ngrams, table, slotOf, seen, width, hashBits } = this;
    let { idCount } = this;
    for (let at = start; at < end; at++) {
      const prefix = prefixes[at]!;
      const token = tokens[at + last]!;
      const slot = hashBits === 0 ? Math.imul(prefix, width) + token : this.probe(prefix, token);
      const known = table[slot]!;
      const isNew = (known - 1) >>> 31;
      idCount += isNew;
      const id = known | (idCount & -isNew);
      table[slot] = id;
      slotOf[id] = slot;
      ngrams[at] = id;
      seen[id]!++;
    }
    this.idCount = idCount;
    this.raiseLimits();
  }

  private matchNgrams(prefixes: Int32Array, tokens: Int32Array, start: number, end: number, last: number): number {
    const { ngrams, table, seen, limits, width, hashBits } = this;
    let matched = 0;
    for (let at = start; at < end; at++) {
      const prefix = prefixes[at]!;
      const token = tokens[at + last]!;
      const id = table[hashBits === 0 ? Math.imul(prefix, width) + token : this.probe(prefix, token)]!;
      ngrams[at] = id;
      matched += (seen[id]!++ - limits[id]!) >>> 31;
    }
    this.clearSeen();
    return matched;
  }

  private chooseSlots(referenceTokens: number): void {
    const directSlots = (this.idCount + 1) * this.width;
    this.hashBits = directSlots <= DIRECT_SLOTS ? 0 : 32 - Math.clz32(referenceTokens + (referenceTokens >> 1) + 1);
    this.table = withRoom(this.table, this.hashBits === 0 ? directSlots : 1 << this.hashBits);
    if (this.hashBits > 0) this.pairs = withRoom(this.pairs, 2 << this.hashBits);
    this.idCount = 0;
  }

  /** The slot that holds this pair, or else the free one where it would go. */
  private probe(prefix: number, token: number): number {
    const { table, pairs, hashBits } = this;
    let slot = Math.imul(Math.imul(prefix, 0x85ebca6b) ^ token, 0x9e3779b1) >>> (32 - hashBits);
    while (table[slot] !== 0 && (pairs[2 * slot] !== prefix || pairs[2 * slot + 1] !== token)) {
      slot = (slot + 1) & ((1 << hashBits) - 1);
    }
    pairs[2 * slot] = prefix;
    pairs[2 * slot + 1] = token;
    return slot;
  }

  private raiseLimits(): void {
    const { seen, limits, idCount } = this;
    for (let id = 1; id <= idCount; id++) {
      if (seen[id]! > limits[id]!) limits[id] = seen[id]!;
      seen[id] = 0;
    }
  }

  private clearSeen(): void {
    const { seen, idCount } = this;
    for (let id = 0; id <= idCount; id++) seen[id] = 0;
  }

  private clearTable(): void {
    const { table, slotOf, limits, idCount } = this;
    for (let id = 1; id <= idCount; id++) {
      table[slotOf[id]!] = 0;
      limits[id] = 0;
    }
  }
}
