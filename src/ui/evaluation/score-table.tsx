import type { ReactNode } from "react";
import type { MetricFigures } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import type { ScoreFormat } from "./format-score.ts";
import { evaluationWords } from "./words.ts";

/** A table that scrolls sideways where it must, its first column staying in view. */
export function ScoreTable({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="score-table" tabIndex={0} aria-label={label}>
      <table className="figures">{children}</table>
    </section>
  );
}

interface MeanCellProps {
  figures: MetricFigures;
  model: string;
  format: ScoreFormat;
  language: Language;
}

/** A model's mean over its interval, marked where it leads. */
export function MeanCell({ figures, model, format, language }: MeanCellProps): ReactNode {
  const words = evaluationWords[language];
  const { mean, low, high, absolute } = figures.models[model]!;
  const lead = figures.leader !== model ? undefined : figures.clear ? "clear" : "close";
  return (
    <td>
      <span className="mean" data-lead={lead}>
        {format(mean)}
      </span>
      {lead && <span className="visually-hidden">{words[lead]}</span>}
      {low !== null && <small>{words.interval(format(low), format(high))}</small>}
      {absolute && mean !== null && <small>{words.distance(format(absolute.mean))}</small>}
    </td>
  );
}
