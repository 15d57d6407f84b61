export type Shortcut =
  | { name: "pick" | "flag"; position: number }
  | { name: "tie" | "bad" | "send" | "undo" | "skip" | "note" | "raw" | "previous" | "help" };

type KeyPress = Pick<
  KeyboardEvent,
  "key" | "code" | "keyCode" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "isComposing" | "repeat"
>;

/** What browsers give as the `keyCode` of a key that an IME has taken. */
const IME_KEY_CODE = 229;

const COMMANDS: Record<string, Exclude<Shortcut["name"], "pick" | "flag">> = {
  t: "tie",
  "=": "tie",
  x: "bad",
  enter: "send",
  backspace: "undo",
  u: "undo",
  s: "skip",
  n: "note",
  r: "raw",
  p: "previous",
  "?": "help",
};

/** Safari ends the composition before it reports the key that confirms it, so `isComposing` alone misses that key. */
export function isImeKey({ isComposing, keyCode }: KeyPress): boolean {
  return isComposing || keyCode === IME_KEY_CODE;
}

/** An IME or a layout such as Russian or AZERTY reports another character, so there the key's place decides. */
function characterOf({ key, code }: KeyPress): string {
  const typed = key.normalize("NFKC").toLowerCase();
  const printable = typed.length === 1 || key === "Process" || key === "Unidentified";
  if (!printable || /^[a-z0-9]$/.test(typed) || typed in COMMANDS) return typed;
  const place = /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1];
  // Where a letter's key types ASCII punctuation (Dvorak), the rater did not mean that letter.
  return place && !(code.startsWith("Key") && /^[!-~]$/.test(typed)) ? place.toLowerCase() : typed;
}

/** What a key pressed outside a text field asks for. */
export function shortcutOf(press: KeyPress): Shortcut | null {
  if (press.ctrlKey || press.metaKey || press.altKey || press.isComposing || press.repeat) return null;
  const character = characterOf(press);
  if (character === "enter" && isImeKey(press)) return null;
  if (/^[1-5a-e]$/.test(character)) {
    const position = Math.max("12345".indexOf(character), "abcde".indexOf(character));
    return { name: press.shiftKey ? "flag" : "pick", position };
  }
  const name = COMMANDS[character];
  return name ? { name } : null;
}
