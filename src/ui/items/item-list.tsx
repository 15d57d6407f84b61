import { memo, type ReactNode, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { VirtualRows } from "../virtual-rows.tsx";
import { ItemHeading, ItemView, MOST_SIDE_BY_SIDE } from "./item-view.tsx";
import type { ItemProps } from "./scored-items.ts";
import { modelsOf } from "./select-items.ts";
import { itemWords } from "./words.ts";

const MOST_PRINTED = 20;

interface ItemListProps extends Omit<ItemProps, "index"> {
  /** The items to list, in order. */
  indexes: number[];
  onOpen: (index: number) => void;
}

const ItemCard = memo(({ onOpen, ...item }: ItemProps & Pick<ItemListProps, "onOpen">): ReactNode => {
  const words = itemWords[item.language];
  const answers = modelsOf(item.table, item.selection).length;
  return (
    <article className="panel item">
      <header>
        <ItemHeading {...item} />
        <button type="button" className="button quiet" onClick={() => onOpen(item.index)}>
          {answers > MOST_SIDE_BY_SIDE ? words.allAnswers(answers) : words.readInFull}
        </button>
      </header>
      <ItemView {...item} full={false} />
    </article>
  );
});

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

/** The items in brief. It scrolls with the page, and only those near the view are drawn. */
export function ItemList({ indexes, ...shared }: ItemListProps): ReactNode {
  const printing = usePrinting();
  return (
    <>
      <VirtualRows count={indexes.length}>{(row) => <ItemCard {...shared} index={indexes[row]!} />}</VirtualRows>
      {printing && (
        <div className="printed-items">
          {indexes.length > MOST_PRINTED && <p className="help">{itemWords[shared.language].printed(MOST_PRINTED)}</p>}
          {indexes.slice(0, MOST_PRINTED).map((index) => (
            <ItemCard key={index} {...shared} index={index} />
          ))}
        </div>
      )}
    </>
  );
}
