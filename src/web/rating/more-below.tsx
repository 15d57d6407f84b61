import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { Icon } from "../shell/icon.tsx";
import { letterAt, words } from "./words.ts";

/** In pixels: a card that shows less than its letter has not been noticed. */
const LEAST_SHOWN = 36;

/** Stands on the tray's top edge, and names the answers that lie below it. */
export function MoreBelow({ cards }: { cards: RefObject<HTMLElement | null> }): ReactNode {
  const edge = useRef<HTMLDivElement>(null);
  const [below, setBelow] = useState(0);

  useEffect(() => {
    const [list, line] = [cards.current!, edge.current!];
    const measure = (): void => {
      const fold = line.getBoundingClientRect().bottom - LEAST_SHOWN;
      setBelow([...list.children].filter((card) => card.getBoundingClientRect().top > fold).length);
    };
    const sizes = new ResizeObserver(measure);
    for (const element of [list, list.parentElement!, line.parentElement!]) sizes.observe(element);
    addEventListener("scroll", measure, { passive: true });
    addEventListener("resize", measure);
    return () => {
      sizes.disconnect();
      removeEventListener("scroll", measure);
      removeEventListener("resize", measure);
    };
  }, [cards]);

  const all = [...(cards.current?.children ?? [])];
  const first = all.length - below;
  return (
    <div ref={edge} className="more-below">
      {below > 0 && (
        <button type="button" className="button" onClick={() => all[first]!.scrollIntoView()}>
          {words.moreBelow(all.map((_, position) => letterAt(position)).slice(first))}
          <Icon name="back" />
        </button>
      )}
    </div>
  );
}
