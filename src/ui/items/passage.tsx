import type { ReactNode } from "react";
import { languageOf } from "../text/language-of.ts";
import { PlainText } from "../text/plain-text.tsx";
import { callsText } from "./calls-text.ts";

/** More than the lines of an excerpt can hold. */
const EXCERPT_LENGTH = 900;
/** How far into an excerpt the words that were searched for may stand, to be surely in view. */
const LEAD_IN = 25;
const MOST_MARKED_LENGTH = 20_000;

/** The text's start with no blank lines or, where it has a match, one paragraph from just before that. */
function excerptOf(text: string, pattern: RegExp | null): string {
  const match = pattern ? text.search(pattern) : -1;
  const start = match > 2 * LEAD_IN ? match - LEAD_IN + text.slice(match - LEAD_IN, match).indexOf(" ") + 1 : 0;
  const end = start + EXCERPT_LENGTH;
  const piece = text.slice(start, end).replace(/^[\s\udc00-\udfff]+/, "");
  const excerpt = match < 0 ? piece.replace(/\n\s*\n/g, "\n") : piece.replace(/\s+/g, " ");
  return `${start > 0 ? "…" : ""}${excerpt}${end < text.length ? "…" : ""}`;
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
export function Passage({ text, pattern, full, kind }: PassageProps & { kind?: "calls" | "source" }): ReactNode {
  const shown = full ? text : excerptOf(text, pattern);
  return (
    <div className={full ? "passage" : "passage excerpt"} data-kind={kind} dir="auto" lang={languageOf(shown)}>
      {shown.length > MOST_MARKED_LENGTH ? <PlainText text={shown} /> : marked(shown, pattern)}
    </div>
  );
}

/** A passage that may hold tool calls. They are listed, and the JSON follows in full, or where only it has the match. */
export function PassageOrCalls(props: PassageProps): ReactNode {
  const { text, pattern, full } = props;
  const calls = callsText(text);
  if (calls === null) return <Passage {...props} />;
  return (
    <>
      <Passage {...props} text={calls} kind="calls" />
      {(full || (pattern?.test(text) && !pattern.test(calls))) && <Passage {...props} kind="source" />}
    </>
  );
}
