import { type ReactNode, useLayoutEffect, useRef, useState } from "react";

/** The width where no browser measures it, as in static markup. */
const DEFAULT_WIDTH = 860;

/** Draws a chart at the width that its place has. */
export function FitWidth({ children }: { children: (width: number) => ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(DEFAULT_WIDTH);
  useLayoutEffect(() => {
    const element = frame.current!;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    setWidth(element.clientWidth);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return <div ref={frame}>{children(width)}</div>;
}
