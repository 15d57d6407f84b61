import type { Span } from "./subsequence-finder.ts";
import { withRoom } from "./with-room.ts";

/** Where each token occurs in a text, as chains that run backwards and end in -1. */
export class Occurrences {
  /** By token id. */
  lastPlace: Int32Array = new Int32Array(0);
  /** By place: the same token's place before. */
  placeBefore: Int32Array = new Int32Array(0);
  /** The result of `find`. */
  found: Int32Array = new Int32Array(0);

  /** Indexes these sentences, which are in order. */
  load(tokens: Int32Array, idCount: number, sentences: Span[]): void {
    this.lastPlace = withRoom(this.lastPlace, idCount + 1).fill(-1, 0, idCount + 1);
    this.placeBefore = withRoom(this.placeBefore, sentences.at(-1)!.end);
    const { lastPlace, placeBefore } = this;
    for (const { start, end } of sentences) {
      for (let at = start; at < end; at++) {
        placeBefore[at] = lastPlace[tokens[at]!]!;
        lastPlace[tokens[at]!] = at;
      }
    }
  }

  /** Writes to `found`, in order, the places in `within` that hold one of the `wanted` ids. Returns their number. */
  find(wanted: Int32Array, { start, end }: Span): number {
    this.found = withRoom(this.found, end - start);
    const { lastPlace, placeBefore, found } = this;
    const marks = new Int32Array(((end - start) >> 5) + 1);
    for (const id of new Set(wanted)) {
      for (let place = id === 0 ? -1 : lastPlace[id]!; place >= start; place = placeBefore[place]!) {
        if (place < end) marks[(place - start) >> 5]! |= 1 << (place - start);
      }
    }
    let count = 0;
    for (let word = 0; word < marks.length; word++) {
      for (let bits = marks[word]!; bits !== 0; bits &= bits - 1) {
        found[count++] = start + (word << 5) + 31 - Math.clz32(bits & -bits);
      }
    }
    return count;
  }
}
