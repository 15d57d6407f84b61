import createParser, { type StateInline, type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { formulaRules } from "./formula-rules.ts";

/** Past any of these, laying the text out would stall a phone. */
const LIMITS = { characters: 50_000, tokens: 12_000, depth: 20, formulaCharacters: 5_000, codeBlocks: 100 };

/**
 * Signs that Markdown would swallow, though answers nearly always mean them: backslashes (`C:\*.txt`), underscores
 * (`__init__`), the stars of arithmetic (`2*3*4`, `x**2`) and those of a C comment.
 */
const LITERAL = /\\[^\w\s`]|_+|(?<=[A-Za-z0-9)])\*{1,2}(?=[A-Za-z0-9(])|(?<=\/)\*(?=\s)|(?<=\s)\*(?=\/)/y;

function literalSigns(state: StateInline, silent: boolean): boolean {
  LITERAL.lastIndex = state.pos;
  const signs = LITERAL.exec(state.src)?.[0];
  if (!signs) return false;
  if (!silent) state.pending += signs;
  state.pos += signs.length;
  return true;
}

const parser = createParser({ html: false })
  .use(cjkFriendly)
  .use(formulaRules)
  // Each of these drops or rewrites text. Without `newline`, line breaks and indentation stay in the text.
  .disable(["reference", "lheading", "entity", "escape", "autolink", "newline"]);
parser.inline.ruler.after("formula", "literal", literalSigns);
// Addresses are only ever shown, never followed, so they stay as written.
parser.normalizeLink = (address: string): string => address;
parser.validateLink = (): boolean => true;

function countLettersAndDigits(text: string): number {
  return text.replace(/[^\p{L}\p{N}]+/gu, "").length;
}

function wordsOf(token: Token): string {
  if (token.type === "inline") return "";
  return `${token.content}${token.info}${token.attrGet("href") ?? token.attrGet("src") ?? ""}${token.attrGet("title") ?? ""}`;
}

/**
 * The text's tokens in reading order, or null where it must be shown as written: it is too heavy to lay out, or
 * Markdown would lose some of it, as it does a table row's surplus cells.
 */
export function parseMarkdown(text: string): Token[] | null {
  if (text.length > LIMITS.characters) return null;
  const blocks = parser.parse(text, {});
  const tokens = blocks.flatMap((token) => (token.type === "inline" ? (token.children ?? []) : token));
  const formulas = tokens.filter((token) => token.type.endsWith("formula"));
  const fits =
    tokens.length <= LIMITS.tokens &&
    tokens.every((token) => token.level <= LIMITS.depth) &&
    formulas.reduce((sum, { markup }) => sum + markup.length, 0) <= LIMITS.formulaCharacters &&
    blocks.filter((token) => token.tag === "code").length <= LIMITS.codeBlocks;
  return fits && countLettersAndDigits(tokens.map(wordsOf).join("")) >= countLettersAndDigits(text) ? tokens : null;
}
