import { withRoom } from "./with-room.ts";

/** Where each token occurs, in order. */
export class Occurrences {
  /** Token `t` has the entries of `places` from `starts[t]` to `starts[t + 1]`. */
  private starts: Int32Array = new Int32Array(0);
  private places: Int32Array = new Int32Array(0);

  load(tokens: Int32Array, count: number, idCount: number): void {
    this.starts = withRoom(this.starts, idCount + 2).fill(0, 0, idCount + 2);
    this.places = withRoom(this.places, count);
    const { starts, places } = this;
    for (let at = 0; at < count; at++) starts[tokens[at]!]!++;
    for (let id = 1; id <= idCount + 1; id++) starts[id]! += starts[id - 1]!;
    for (let at = count - 1; at >= 0; at--) places[--starts[tokens[at]!]!] = at;
  }

  /** The token's first place from `place` on, or a number past every place. */
  next(token: number, place: number): number {
    const entry = this.search(token, place);
    return entry < this.starts[token + 1]! ? this.places[entry]! : 2 ** 30;
  }

  /** The token's last place before `place`, or -1. */
  previous(token: number, place: number): number {
    const entry = this.search(token, place);
    return entry > this.starts[token]! ? this.places[entry - 1]! : -1;
  }

  private search(token: number, place: number): number {
    const { places } = this;
    let low = this.starts[token]!;
    let high = this.starts[token + 1]!;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (places[middle]! < place) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
