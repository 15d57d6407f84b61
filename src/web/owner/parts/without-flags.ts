/** A quotation, which is the user's text and so may hold anything, or any one character. */
const SENTENCE = /(?:"(?:[^"\\]|\\.)*"|.)+?(?:[.?](?=\s+[A-Z`])|$)/gs;

/** A message less its advice on what to type in a terminal, as the page has controls for that. */
export function withoutFlags(message: string): string {
  const [cause = "", ...advice] = message.match(SENTENCE) ?? [];
  return cause + advice.filter((sentence) => !/\s--[a-z]|`tastetest |NAME=FILE/.test(sentence)).join("");
}
