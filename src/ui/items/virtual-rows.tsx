import { measureElement, useWindowVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";

const ESTIMATED_HEIGHT = 300;

/** Rows that scroll with the page, of which only those near the view are drawn.  */
export function VirtualRows({ count, children }: { count: number; children: (row: number) => ReactNode }): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setTop(Math.round(list.current!.getBoundingClientRect().top + scrollY));
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  const virtualizer = useWindowVirtualizer({
    count,
    estimateSize: () => ESTIMATED_HEIGHT,
    // A hidden row, as in print, has no height, and rows of no height would all be drawn.
    measureElement: (row, entry, instance) => measureElement(row, entry, instance) || ESTIMATED_HEIGHT,
    scrollMargin: top,
    overscan: 3,
  });
  return (
    <div ref={list} className="item-list" style={{ height: virtualizer.getTotalSize() }}>
      {virtualizer.getVirtualItems().map(({ index: row, start }) => (
        <div key={row} ref={virtualizer.measureElement} data-index={row} style={{ top: start - top }}>
          {children(row)}
        </div>
      ))}
    </div>
  );
}
