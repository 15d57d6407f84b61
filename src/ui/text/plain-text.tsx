import type { ReactNode } from "react";

const MAX_UNSPLIT = 20_000;

/** Up to 2,000 characters, ending at a line break if there is one, else at a space, else anywhere. */
const PIECE = /.{1,2000}$|.{1,2000}\n|.{1,2000}\s|.{1,2000}/gsu;

/** Text as written. A huge one scrolls in its own box, in pieces that the browser lays out only once in view. */
export function PlainText({ text }: { text: string }): ReactNode {
  if (text.length <= MAX_UNSPLIT) return <p>{text}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div className="huge" tabIndex={0}>
      {Array.from(text.matchAll(PIECE), (piece) => (
        <div key={piece.index}>{piece[0]}</div>
      ))}
    </div>
  );
}
