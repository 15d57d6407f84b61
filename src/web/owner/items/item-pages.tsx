import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import { Choice } from "../../../ui/choice.tsx";
import { MOST_SIDE_BY_SIDE } from "../../../ui/items/item-view.tsx";
import { itemWords } from "../../../ui/items/words.ts";
import { PART_LENGTH, VirtualRows } from "../../../ui/virtual-rows.tsx";
import { language } from "../../shell/language.ts";
import { Loaded } from "../parts.tsx";
import { ItemBody, ItemTitle } from "./item-body.tsx";
import { type Listing, useItem } from "./listing.ts";
import { reviewWords as words } from "./words.ts";

const common = itemWords[language];

interface RowProps {
  listing: Listing;
  row: number;
  onOpen: (row: number | null) => void;
}

const ItemCard = memo(({ listing, row, onOpen }: RowProps): ReactNode => {
  const query = useItem(listing, row);
  const item = query.data;
  if (!item)
    return <div className="panel item-placeholder">{query.error && <Loaded query={query}>{() => null}</Loaded>}</div>;
  return (
    <article className="panel item">
      <header>
        <ItemTitle item={item} />
        <button type="button" className="button quiet" onClick={() => onOpen(row)}>
          {item.answers.length > MOST_SIDE_BY_SIDE ? common.allAnswers(item.answers.length) : common.readInFull}
        </button>
      </header>
      <ItemBody item={item} listing={listing} full={false} />
    </article>
  );
});

function FullItem({ listing, row, onOpen }: RowProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const query = useItem(listing, row);
  useEffect(() => dialog.current!.showModal(), []);
  const step = (label: string, to: number): ReactNode => {
    const exists = to >= 0 && to < listing.positions.length;
    return (
      <button type="button" className="button quiet" aria-disabled={!exists} onClick={() => exists && onOpen(to)}>
        {label}
      </button>
    );
  };
  return (
    <dialog
      ref={dialog}
      className="item item-dialog"
      aria-label={common.item(query.data?.id ?? "")}
      closedby="any"
      onClose={() => onOpen(null)}
    >
      <header>
        {query.data && <ItemTitle item={query.data} />}
        <div className="steps">
          {step(common.previous, row - 1)}
          {step(common.next, row + 1)}
          <button type="button" className="button" onClick={() => dialog.current!.close()}>
            {common.close}
          </button>
        </div>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div key={row} className="item-body" tabIndex={0}>
        <Loaded query={query}>{(item) => <ItemBody item={item} listing={listing} full />}</Loaded>
      </div>
    </dialog>
  );
}

/** The items found. Only those near the view are drawn, and only their pages are fetched. */
export function ItemPages({ listing, items }: { listing: Listing; items: number }): ReactNode {
  const [part, setPart] = useState(0);
  const [opened, setOpened] = useState<number | null>(null);
  const found = listing.positions.length;
  const parts = Array.from({ length: Math.ceil(found / PART_LENGTH) }, (_, index) =>
    common.range(index * PART_LENGTH + 1, Math.min(found, (index + 1) * PART_LENGTH)),
  );
  const from = part * PART_LENGTH;

  function showPart(index: number): void {
    setPart(index);
    scrollTo(0, 0);
  }

  return (
    <>
      <div className="found">
        <h2 aria-live="polite">{found > 0 ? common.found(found, items) : words.nothing}</h2>
        {parts.length > 1 && <Choice label={common.part} options={parts} value={part} onChange={showPart} />}
      </div>
      <VirtualRows key={part} count={Math.max(0, Math.min(PART_LENGTH, found - from))}>
        {(row) => <ItemCard listing={listing} row={from + row} onOpen={setOpened} />}
      </VirtualRows>
      {part + 1 < parts.length && (
        <button type="button" className="button" onClick={() => showPart(part + 1)}>
          {common.nextPart(parts[part + 1]!)}
        </button>
      )}
      {opened !== null && opened < found && <FullItem listing={listing} row={opened} onOpen={setOpened} />}
    </>
  );
}
