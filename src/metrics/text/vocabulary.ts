import { withRoom } from "./with-room.ts";

/** One step of FNV-1a. The scanner hashes a word as it reads it. */
export function addToHash(hash: number, codePoint: number): number {
  return Math.imul(hash ^ codePoint, 0x01000193);
}

/**
 * Numbers the distinct tokens of one item's references from 1, without making strings of them. A token that only
 * answers have is 0, since it can match nothing.
 */
export class Vocabulary {
  /** The highest id. */
  size = 0;
  /** While true, a new token gets a new id. */
  learning = true;
  /** The code points of words, written by the scanner. */
  letters: Int32Array = new Int32Array(0);
  /** Ids by place. A lone character's place is its code; words follow, placed by hash. */
  private ids: Int32Array = new Int32Array(WORD_PLACES);
  private hashBits = 0;
  private placeOf: Int32Array = new Int32Array(0);
  private startOf: Int32Array = new Int32Array(0);
  private lengthOf: Int32Array = new Int32Array(0);

  /** Forgets all tokens, and makes room for references and for all texts of these lengths. */
  reset(referenceLength: number, totalLength: number): void {
    const { ids, placeOf } = this;
    for (let id = 1; id <= this.size; id++) ids[placeOf[id]!] = 0;
    this.size = 0;
    this.learning = true;
    this.hashBits = 32 - Math.clz32(referenceLength | 0xff);
    this.ids = withRoom(ids, WORD_PLACES + (1 << this.hashBits));
    this.letters = withRoom(this.letters, totalLength);
    this.placeOf = withRoom(placeOf, referenceLength + 2);
    this.startOf = withRoom(this.startOf, referenceLength + 2);
    this.lengthOf = withRoom(this.lengthOf, referenceLength + 2);
  }

  /** The id of a token that is one character below U+10000. */
  idOfCharacter(code: number): number {
    const id = this.ids[code]!;
    return this.learning && id === 0 ? this.add(code) : id;
  }

  /** The id of the token in `letters` from `start` to `end`. */
  idOfWord(start: number, end: number, hash: number): number {
    const { ids, letters, startOf, lengthOf } = this;
    const length = end - start;
    if (length === 1 && letters[start]! < WORD_PLACES) return this.idOfCharacter(letters[start]!);
    const mask = (1 << this.hashBits) - 1;
    for (let slot = Math.imul(hash, 0x9e3779b1) >>> (32 - this.hashBits); ; slot = (slot + 1) & mask) {
      const id = ids[WORD_PLACES + slot]!;
      if (id === 0) {
        if (!this.learning) return 0;
        startOf[this.size + 1] = start;
        lengthOf[this.size + 1] = length;
        return this.add(WORD_PLACES + slot);
      }
      if (lengthOf[id] === length) {
        const known = startOf[id]!;
        let same = 0;
        while (same < length && letters[known + same] === letters[start + same]) same++;
        if (same === length) return id;
      }
    }
  }

  private add(place: number): number {
    const id = ++this.size;
    this.ids[place] = id;
    this.placeOf[id] = place;
    return id;
  }
}

const WORD_PLACES = 0x10000;
