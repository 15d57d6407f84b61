import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";

const MAX_BLOCK_LINES = 60;

/**
 * The lengths are bounded so that unclosed openers cost linear time. A lone `$` follows Pandoc's rule (no space just
 * inside either sign), and must also stand clear of letters and digits, as in `$HOME/$USER` or `3$`.
 */
const INLINE_FORMULA =
  /\\\((.{1,500}?)\\\)|\\\[(.{1,500}?)\\\]|\$\$([^$]{1,500})\$\$|(?<![\w$])\$(?!\s)([^$\n`]{1,500})(?<![\s\\])\$(?![\w$])/sy;

/** Tells a formula from the words that happen to stand between two prices. */
function looksLikeTex(tex: string): boolean {
  if (/\\[a-z]|[\^_=]/i.test(tex)) return true;
  return /^[a-z]+$/i.test(tex) || (/\w/.test(tex) && !/[a-z]{2}|[^ -~]/i.test(tex));
}

function inlineFormula(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== "$" && state.src[state.pos] !== "\\") return false;
  INLINE_FORMULA.lastIndex = state.pos;
  const match = INLINE_FORMULA.exec(state.src);
  if (!match || state.pos + match[0].length > state.posMax) return false;
  const [source, parenthesised, bracketed, doubled, single] = match;
  const tex = (parenthesised ?? bracketed ?? doubled ?? single)!;
  if (parenthesised === undefined && !looksLikeTex(tex.trim())) return false;
  // `\[1\]` is an escaped citation.
  if (bracketed !== undefined && /^\w+$/.test(bracketed)) return false;
  if (!silent) {
    const token = state.push(bracketed || doubled ? "display_formula" : "formula", "", 0);
    token.content = tex;
    token.markup = source;
  }
  state.pos += source.length;
  return true;
}

/** A formula on lines of its own, where a leading `-` or `+` must not start a list. */
function blockFormula(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const lineAt = (line: number): string => state.src.slice(state.bMarks[line], state.eMarks[line]).trim();
  const opener = state.src.slice(state.bMarks[start]! + state.tShift[start]!, state.eMarks[start]).trimEnd();
  if (opener !== "$$" && opener !== "\\[") return false;
  const closer = opener === "$$" ? "$$" : "\\]";
  for (let line = start + 1; line < Math.min(end, start + MAX_BLOCK_LINES); line++) {
    if (lineAt(line) !== closer) continue;
    if (silent) return true;
    const token = state.push("display_formula", "", 0);
    token.content = state.getLines(start + 1, line, state.blkIndent, false);
    token.markup = `${opener}\n${token.content}\n${closer}`;
    state.line = line + 1;
    return true;
  }
  return false;
}

/** Adds `formula` and `display_formula` tokens: `content` is the TeX, and `markup` the text as written. */
export function formulaRules(parser: MarkdownIt): void {
  parser.inline.ruler.after("text", "formula", inlineFormula);
  parser.block.ruler.after("fence", "formula", blockFormula, { alt: ["paragraph", "blockquote", "list"] });
}
