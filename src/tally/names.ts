import { headerKey } from "../table/headers.ts";

/** Gives each name an index. Spellings that differ only in letter case, width or spacing are one name. */
export class Names {
  /** Each as it was first spelled. */
  readonly list: string[] = [];
  /** The other spellings met, with the name that each was taken for. */
  readonly variants = new Map<string, string>();
  private readonly bySpelling = new Map<string, number>();
  private readonly byKey = new Map<string, number>();

  indexOf(spelling: string): number {
    const known = this.bySpelling.get(spelling);
    if (known !== undefined) return known;
    const name = spelling.trim();
    const index = this.find(name) ?? this.list.push(name) - 1;
    this.byKey.set(nameKey(name), index);
    this.bySpelling.set(spelling, index);
    if (this.list[index] !== name) this.variants.set(name, this.list[index]!);
    return index;
  }

  find(name: string): number | undefined {
    return this.byKey.get(nameKey(name));
  }
}

function nameKey(name: string): string {
  return headerKey(name.replace(/[\s\p{Cc}\u200b\ufeff]+/gu, " "));
}
