import type { ReactNode } from "react";
import { languageOf } from "../text/language-of.ts";
import { PlainText } from "../text/plain-text.tsx";

/** More than the lines of an excerpt can hold. */
const EXCERPT_LENGTH = 900;
/** How far into an excerpt the words that were searched for may stand, to be surely in view. */
const LEAD_IN = 40;
const MOST_MARKED_LENGTH = 20_000;

/** The text's start, or from just before the first match. */
function excerptOf(text: string, pattern: RegExp | null): string {
  const match = pattern ? text.search(pattern) : 0;
  const space = text.slice(Math.max(0, match - LEAD_IN), Math.max(0, match)).indexOf(" ");
  const start = match > 2 * LEAD_IN ? match - LEAD_IN + space + 1 : 0;
  const end = start + EXCERPT_LENGTH;
  const excerpt = text.slice(start, end).replace(/^[\udc00-\udfff]/, "");
  return `${start > 0 ? "…" : ""}${excerpt.replace(pattern ? /\s*\n\s*/g : /\n\s*\n/g, pattern ? " " : "\n")}${end < text.length ? "…" : ""}`;
}

function marked(text: string, pattern: RegExp | null): ReactNode {
  if (!pattern) return text;
  const pieces = text.split(new RegExp(`(${pattern.source})`, pattern.flags));
  // biome-ignore lint/suspicious/noArrayIndexKey: a piece is known only by its place
  return pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));
}

interface PassageProps {
  text: string;
  /** What to mark. */
  pattern: RegExp | null;
  full: boolean;
}

/** A user's text as it was scored, with no Markdown: in full, or a few lines of it. */
export function Passage({ text, pattern, full }: PassageProps): ReactNode {
  const shown = full ? text : excerptOf(text, pattern);
  return (
    <div className={full ? "passage" : "passage excerpt"} dir="auto" lang={languageOf(shown)}>
      {shown.length > MOST_MARKED_LENGTH ? <PlainText text={shown} /> : marked(shown, pattern)}
    </div>
  );
}
