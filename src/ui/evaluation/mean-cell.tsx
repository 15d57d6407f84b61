import type { ReactNode } from "react";
import type { MetricFigures } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import type { ScoreFormat } from "./format-score.ts";
import { evaluationWords } from "./words.ts";

interface MeanCellProps {
  figures: MetricFigures;
  model: string;
  format: ScoreFormat;
  language: Language;
}

/** A model's mean over its interval, marked where it leads or, short of a clear lead, reads the same as the leader's. */
export function MeanCell({ figures, model, format, language }: MeanCellProps): ReactNode {
  const words = evaluationWords[language];
  const shown = (one: MetricFigures["models"][string]): string => format((one.absolute ?? one).mean);
  const { mean, low, high, absolute } = figures.models[model]!;
  const leader = figures.leader === null ? undefined : figures.models[figures.leader];
  const lead = figures.clear
    ? model === figures.leader
      ? "clear"
      : undefined
    : leader && shown(leader) === shown(figures.models[model]!)
      ? "ahead"
      : undefined;
  return (
    <td>
      <span className="mean" data-lead={lead}>
        {format(mean)}
      </span>
      {lead && <span className="visually-hidden">{words.standings[lead]}</span>}
      {low !== null && <small>{words.range(format(low), format(high))}</small>}
      {absolute && mean !== null && <small>{words.distance(format(absolute.mean))}</small>}
    </td>
  );
}
