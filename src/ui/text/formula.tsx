import { type ReactNode, useEffect, useRef } from "react";

interface FormulaProps {
  tex: string;
  /** As written, with its delimiters. */
  source: string;
  display: boolean;
}

/** Shows the source until KaTeX has loaded, and for good where it cannot typeset it. */
export function Formula({ tex, source, display }: FormulaProps): ReactNode {
  const element = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    const target = element.current!;
    import("./typeset.ts")
      .then(({ typeset }) => typeset(target, tex, display))
      // The source stays, whether the TeX is faulty or the server away.
      .catch(() => {});
  }, [tex, display]);

  return (
    <span key={source} ref={element} className={display ? "formula display" : "formula"} dir="ltr">
      {source}
    </span>
  );
}
