import type { ReactNode } from "react";

/** Lets a table that is wider than the screen scroll by itself, with the keyboard too. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: only what has focus can be scrolled with the keys
    <section className="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
