/** Control characters, line separators, and the marks that reorder text on screen. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text as one line that a terminal shows and cannot obey: white space becomes a space, and the rest `\x1b`. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => {
    if (/\s/.test(character)) return " ";
    const code = character.charCodeAt(0);
    return code > 0xff ? `\\u${code.toString(16)}` : `\\x${code.toString(16).padStart(2, "0")}`;
  });
}
