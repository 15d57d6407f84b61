import { type ReactNode, useEffect, useRef } from "react";
import { ItemHeading, ItemView } from "./item-view.tsx";
import type { ItemProps } from "./scored-items.ts";
import { itemWords } from "./words.ts";

interface ItemDialogProps extends ItemProps {
  /** Undefined at that end of the list. */
  onPrevious?: () => void;
  onNext?: () => void;
  onClose: () => void;
}

/** One item with nothing shortened or left out. */
export function ItemDialog({ onPrevious, onNext, onClose, ...item }: ItemDialogProps): ReactNode {
  const words = itemWords[item.language];
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className="item item-dialog"
      aria-label={words.item(item.table.items[item.index]!.id)}
      closedby="any"
      onClose={onClose}
    >
      <header>
        <ItemHeading {...item} />
        <div className="steps">
          <button type="button" className="button quiet" aria-disabled={!onPrevious} onClick={onPrevious}>
            {words.previous}
          </button>
          <button type="button" className="button quiet" aria-disabled={!onNext} onClick={onNext}>
            {words.next}
          </button>
          <button type="button" className="button" onClick={() => dialog.current!.close()}>
            {words.close}
          </button>
        </div>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div key={item.index} className="item-body" tabIndex={0}>
        <ItemView {...item} full />
      </div>
    </dialog>
  );
}
