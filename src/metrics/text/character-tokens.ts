import { TokenizedTexts } from "./tokenized-texts.ts";
import { isWhitespace } from "./tokenizer.ts";
import { withRoom } from "./with-room.ts";

const UNSEEN = 0;
const KEPT = 1;
const DROPPED = 2;

/** Every character but whitespace is a token. A character's code leads straight to its id. */
export class CharacterTokens extends TokenizedTexts {
  /** By code point. Only the pages that are touched take up memory. */
  private readonly idOf = new Int32Array(0x110000);
  private codeOf: Int32Array = new Int32Array(0);
  /** By code unit. A surrogate stays unseen. */
  private readonly fates = new Uint8Array(0x10000);

  load(references: readonly string[], answers: readonly string[]): void {
    for (let id = 1; id <= this.idCount; id++) this.idOf[this.codeOf[id]!] = 0;
    this.referenceCount = references.length;
    this.textCount = references.length + answers.length;
    this.starts = withRoom(this.starts, this.textCount + 1);
    const { starts } = this;
    for (let text = 0; text < this.textCount; text++) {
      const given = text < references.length ? references[text]! : answers[text - references.length]!;
      this.tokens = withRoom(this.tokens, starts[text]! + given.length);
      starts[text + 1] = this.writeCodes(given, starts[text]!);
    }
    this.numberCodes(starts[references.length]!, starts[this.textCount]!);
  }

  private writeCodes(text: string, start: number): number {
    const { tokens, fates } = this;
    let end = start;
    for (let at = 0; at < text.length; at++) {
      let code = text.charCodeAt(at);
      let fate = fates[code]!;
      if (fate === UNSEEN) {
        fate = isWhitespace(code) ? DROPPED : KEPT;
        if (code < 0xd800 || code > 0xdfff) fates[code] = fate;
        code = text.codePointAt(at)!;
        if (code > 0xffff) at++;
      }
      tokens[end] = code;
      end += fate & KEPT;
    }
    return end;
  }

  /** Replaces the codes by ids, with arithmetic in place of a branch that a processor could not guess. */
  private numberCodes(referencesEnd: number, end: number): void {
    this.codeOf = withRoom(this.codeOf, referencesEnd + 1);
    const { tokens, idOf, codeOf } = this;
    let idCount = 0;
    for (let at = 0; at < referencesEnd; at++) {
      const code = tokens[at]!;
      const known = idOf[code]!;
      const isNew = (known - 1) >> 31;
      codeOf[idCount + 1] = code;
      idCount -= isNew;
      tokens[at] = idOf[code] = known | (idCount & isNew);
    }
    for (let at = referencesEnd; at < end; at++) tokens[at] = idOf[tokens[at]!]!;
    this.idCount = idCount;
  }
}
