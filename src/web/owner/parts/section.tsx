import type { ReactNode } from "react";

interface SectionProps {
  title: string;
  hint?: string;
  /** Sets the children, such as one button, beside the title. */
  spread?: boolean;
  children: ReactNode;
}

export function Section({ title, hint, spread, children }: SectionProps): ReactNode {
  return (
    <section className={spread ? "panel section spread" : "panel section"}>
      <header>
        <h2>{title}</h2>
        {hint && <p className="hint">{hint}</p>}
      </header>
      {children}
    </section>
  );
}
