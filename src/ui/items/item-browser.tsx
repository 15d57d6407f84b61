import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from "react";
import type { Language } from "../../verdict/wording.ts";
import { ItemControls } from "./item-controls.tsx";
import { ItemList } from "./item-list.tsx";
import { ScoredItem } from "./scored-item.tsx";
import type { ScoredItems, Selection } from "./scored-items.ts";
import { filterItems, sortItems } from "./select-items.ts";

interface ItemBrowserProps {
  table: ScoredItems;
  /** The index of the metric to open on. */
  firstMetric: number;
  language: Language;
}

/** Every item with its answers side by side, to search, sort and read. Styled by items.css. */
export function ItemBrowser({ table, firstMetric, language }: ItemBrowserProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState<Selection>({
    search: "",
    tag: null,
    metric: firstMetric,
    order: "file",
    pair: null,
  });

  const selection = useDeferredValue(asked);
  const { search, tag, metric, order, pair } = selection;
  const sorted = useMemo(() => sortItems(table, { metric, order, pair }), [table, metric, order, pair]);
  const found = useMemo(() => filterItems(table, sorted, { search, tag, pair }), [table, sorted, search, tag, pair]);

  function scrollToTop(): void {
    if (frame.current!.getBoundingClientRect().top < 0) frame.current!.scrollIntoView();
  }

  function select(next: Selection): void {
    setAsked(next);
    scrollToTop();
  }

  return (
    <div ref={frame} aria-busy={asked !== selection}>
      <ItemControls table={table} selection={asked} language={language} onChange={select} />
      <ItemList
        query={JSON.stringify(selection)}
        rows={found.length}
        total={table.items.length}
        language={language}
        scrollToTop={scrollToTop}
      >
        {(props) => (
          <ScoredItem {...props} table={table} index={found[props.row]!} selection={selection} language={language} />
        )}
      </ItemList>
    </div>
  );
}
