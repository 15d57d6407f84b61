import { Fragment, type ReactNode, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { grouped } from "../../count.ts";
import type { Language } from "../../verdict/wording.ts";
import { Choice } from "../controls/choice.tsx";
import type { RowProps } from "./item-frames.tsx";
import { VirtualRows } from "./virtual-rows.tsx";
import { itemWords } from "./words.ts";

/** Browsers end a page at about 17 million pixels, so a longer list is shown in parts. */
const PART_LENGTH = 10_000;
const MOST_PRINTED = 20;

interface ItemListProps {
  /** What was searched for. When it changes, the list starts again from its first part. */
  query: string;
  /** How many items were found, and of how many. */
  rows: number;
  total: number;
  language: Language;
  scrollToTop: () => void;
  /** Draws a row in an `ItemCard` or, in full, an `ItemDialog`. */
  children: (props: RowProps & { full: boolean }) => ReactNode;
}

function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    // The browser lays the pages out as soon as this returns.
    addEventListener("beforeprint", () => flushSync(() => setPrinting(true)), listening);
    addEventListener("afterprint", () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return printing;
}

/** The items found, in brief, and the one that was opened. Only those near the view are drawn. Styled by items.css. */
export function ItemList({ query, rows, total, language, scrollToTop, children }: ItemListProps): ReactNode {
  const words = itemWords[language];
  const printing = usePrinting();
  const [opened, onOpen] = useState<number | null>(null);
  const [shown, setShown] = useState({ query, part: 0 });
  if (shown.query !== query) setShown({ query, part: 0 });
  const parts = Array.from({ length: Math.ceil(rows / PART_LENGTH) }, (_, index) =>
    words.range(grouped(index * PART_LENGTH + 1), grouped(Math.min(rows, (index + 1) * PART_LENGTH))),
  );
  // The rows that a query finds can grow fewer when it is asked again.
  const part = Math.max(0, Math.min(shown.part, parts.length - 1));
  const from = part * PART_LENGTH;
  const length = Math.min(PART_LENGTH, rows - from);
  const card = (row: number): ReactNode => children({ row: from + row, rows, onOpen, full: false });

  function showPart(index: number): void {
    setShown({ query, part: index });
    scrollToTop();
  }

  return (
    <>
      <div className="found">
        <p role="status">{rows > 0 ? words.found(rows, total) : words.nothing}</p>
        {parts.length > 1 && <Choice label={words.part} options={parts} value={part} onChange={showPart} />}
      </div>
      {/* A new list each time, as the old one would pull the page back to where it was. */}
      <VirtualRows key={`${part} ${query}`} count={length}>
        {card}
      </VirtualRows>
      {printing && (
        <div className="printed-items">
          {rows > MOST_PRINTED && <p className="hint">{words.printed(MOST_PRINTED)}</p>}
          {[...Array(Math.min(length, MOST_PRINTED)).keys()].map((row) => (
            <Fragment key={row}>{card(row)}</Fragment>
          ))}
        </div>
      )}
      {part + 1 < parts.length && (
        <button type="button" className="button" onClick={() => showPart(part + 1)}>
          {words.nextPart(parts[part + 1]!)}
        </button>
      )}
      {opened !== null && opened < rows && children({ row: opened, rows, onOpen, full: true })}
    </>
  );
}
