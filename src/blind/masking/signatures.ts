import type { Mention, Span } from "./create-name-finder.ts";

// In characters.
const LONGEST_SIGN_OFF = 80;
const LONGEST_LABEL = 48;
const LABEL_INDENT = 8;
const LONGEST_ROLE = 16;

const LABEL_MARK = /[:：\]】]| here[,.!]|です[。！!]|だよ|でーす|やで/;
const BEFORE_LABEL = /^[\s#>*_[【]*$/;
// "Assistant (Claude):"
const BEFORE_BRACKETED = /^[\s#>*_]*(?:Assistant|AI|Bot|Answer|Response|アシスタント|回答) ?[(（]$/i;
const AFTER_BRACKETED = /^[)）][*_]{0,2}[:：]/;
// "Llama: a relative of the camel" is a definition.
const AFTER_LABEL =
  /^[*_]{0,2}(?:[:：](?![*_]{0,2} (?:an?|the) |\/\/)|[\]】](?!\()| here[,.!]|です[。！!]\s{0,2}\S|(?:だよ|でーす|やで)(?![ねな]))/;
// Further labels make a list or a script of it, unless they are the turns of a chat.
const OTHER_LABEL =
  /\n[*_]{0,2}(?!User|Human|Assistant|Note|ユーザー)([^\s*:：\d-][^\s*:：]{0,20})[*_]{0,2}[:：][* ]{0,3}\S/;

const CLOSING = String.raw`(?:[\n.!?。！？] ?[*_]{0,2}(?:[—–―~]{1,2}|--) ?|(?:\n\n|[.!?。！？] )- ?|(?:regards|sincerely|best|cheers|wishes|yours|truly|thanks|warmly|signed),\s{1,4}|敬具\s{1,4})[*_]{0,2}`;
const BEFORE_SIGN_OFF = new RegExp(`${CLOSING}$`, "i");
const HAS_CLOSING = new RegExp(CLOSING, "i");
// Every closing has one of these, which are quicker to find.
const CLOSING_MARK = /[—–―~敬]|-[- A-Z]|,\s{1,4}[*_A-Z]/;
const AFTER_SIGN_OFF = /^[*_]{0,2}(?:,? \(?(?:your|an?|AI)\b[^\n]{0,30}|より)?[.*_]{0,3}\s*$/i;

/** The start and the end of a text, where they look as if they might hold a speaker label or a sign-off. */
export function signatureSpans(text: string): Span[] {
  const spans: Span[] = [];
  if (LABEL_MARK.test(text.slice(0, LONGEST_LABEL))) spans.push({ start: 0, end: LONGEST_ROLE });
  const end = text.trimEnd().length;
  const start = Math.max(0, end - LONGEST_SIGN_OFF);
  const ending = text.slice(start, end);
  if (CLOSING_MARK.test(ending) && HAS_CLOSING.test(ending)) spans.push({ start, end });
  return spans;
}

/** Whether the name is a speaker label that opens the text ("Vicuna: …") or a sign-off that ends it ("— Claude"). */
export function isSignature(text: string, { start, end, kind, mayBeWord }: Mention): boolean {
  // "Command: …" is a heading, and "甲：…" a party to a contract.
  if (kind !== "model" || mayBeWord || end - start === 1) return false;
  if (
    start < LONGEST_ROLE &&
    BEFORE_BRACKETED.test(text.slice(0, start)) &&
    AFTER_BRACKETED.test(text.slice(end, end + 4))
  ) {
    return true;
  }
  if (
    start < LABEL_INDENT &&
    BEFORE_LABEL.test(text.slice(0, start)) &&
    AFTER_LABEL.test(text.slice(end, end + LONGEST_LABEL))
  ) {
    const otherLabel = OTHER_LABEL.exec(text)?.[1];
    return otherLabel === undefined || otherLabel === text.slice(start, end);
  }
  return BEFORE_SIGN_OFF.test(text.slice(Math.max(0, start - 24), start)) && AFTER_SIGN_OFF.test(text.slice(end));
}
