import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from "react";
import type { Language } from "../../verdict/wording.ts";
import { Choice } from "../choice.tsx";
import { PART_LENGTH } from "../virtual-rows.tsx";
import { ItemControls } from "./item-controls.tsx";
import { ItemDialog } from "./item-dialog.tsx";
import { ItemList } from "./item-list.tsx";
import type { ScoredItems, Selection } from "./scored-items.ts";
import { filterItems, sortItems } from "./select-items.ts";
import { itemWords } from "./words.ts";

interface ItemBrowserProps {
  table: ScoredItems;
  /** The index of the metric to open on. */
  firstMetric: number;
  language: Language;
}

/** Every item with its answers side by side, to search, sort and read. Styled by items.css. */
export function ItemBrowser({ table, firstMetric, language }: ItemBrowserProps): ReactNode {
  const words = itemWords[language];
  const frame = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState<Selection>({
    search: "",
    tag: null,
    metric: firstMetric,
    order: "file",
    pair: null,
  });
  const [part, setPart] = useState(0);
  const [opened, setOpened] = useState<number | null>(null);

  const selection = useDeferredValue(asked);
  const { search, tag, metric, order, pair } = selection;
  const sorted = useMemo(() => sortItems(table, { metric, order, pair }), [table, metric, order, pair]);
  const found = useMemo(() => filterItems(table, sorted, { search, tag, pair }), [table, sorted, search, tag, pair]);
  const parts = Array.from({ length: Math.ceil(found.length / PART_LENGTH) }, (_, index) =>
    words.range(index * PART_LENGTH + 1, Math.min(found.length, (index + 1) * PART_LENGTH)),
  );
  const shared = { table, selection, language };

  function showPart(index: number): void {
    setPart(index);
    if (frame.current!.getBoundingClientRect().top < 0) frame.current!.scrollIntoView();
  }

  function select(next: Selection): void {
    setAsked(next);
    showPart(0);
  }

  function stepTo(step: number): (() => void) | undefined {
    const index = found[found.indexOf(opened!) + step];
    return index === undefined ? undefined : () => setOpened(index);
  }

  return (
    <div ref={frame} className="item-browser" aria-busy={asked !== selection}>
      <ItemControls table={table} selection={asked} language={language} onChange={select} />
      <div className="found">
        <p role="status">{found.length > 0 ? words.found(found.length, table.items.length) : words.nothing}</p>
        {parts.length > 1 && <Choice label={words.part} options={parts} value={part} onChange={showPart} />}
      </div>
      {/* A new list for each part, as the old one would pull the page back to where it was. */}
      <ItemList
        key={part}
        {...shared}
        indexes={found.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH)}
        onOpen={setOpened}
      />
      {part + 1 < parts.length && (
        <button type="button" className="button" onClick={() => showPart(part + 1)}>
          {words.nextPart(parts[part + 1]!)}
        </button>
      )}
      {opened !== null && (
        <ItemDialog
          {...shared}
          index={opened}
          onPrevious={stepTo(-1)}
          onNext={stepTo(1)}
          onClose={() => setOpened(null)}
        />
      )}
    </div>
  );
}
