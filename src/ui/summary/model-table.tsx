import type { ReactNode } from "react";
import type { ModelFigures, Summary } from "../../verdict/summary.ts";
import type { Language } from "../../verdict/wording.ts";
import { Meter } from "../controls/meter.tsx";
import { FigureTable, NameCell } from "../tables/figure-table.tsx";
import { useFirstRows } from "../tables/use-first-rows.tsx";
import { summaryWords } from "./words.ts";

const FIGURES = ["points", "firsts", "acceptable", "borda"] as const;

function formatFigure(
  model: ModelFigures,
  figure: (typeof FIGURES)[number],
  { models }: Summary,
  language: Language,
): string {
  const value = model[figure];
  if (value === null || model.votes === 0) return "–";
  if (figure === "points") return value.toFixed(1);
  // Rounding down keeps 100% for a model with no flag at all.
  if (figure === "acceptable") return `${Math.floor(value * 100 + 1e-9)}%`;
  const digits = models.every((other) => Number.isInteger(other[figure] ?? 0)) ? 0 : 1;
  return value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** Every model's figures, best first, each figure explained in a line. */
export function ModelTable({ summary, language }: { summary: Summary; language: Language }): ReactNode {
  const words = summaryWords[language];
  const figures = FIGURES.filter((figure) => summary.models.some((model) => model[figure] !== null));
  const [shown, control] = useFirstRows(summary.models.length, language);
  const winner = summary.verdict.status === "winner" ? summary.verdict.leader : null;
  return (
    <section className="panel">
      <h2>{words.modelsTitle}</h2>
      <FigureTable
        label={words.modelsTitle}
        columns={[words.model, ...figures.map((figure) => words.figures[figure].name)]}
      >
        {summary.models.slice(0, shown).map((model) => (
          <tr key={model.name} className={model.name === winner ? "winner" : undefined}>
            <NameCell name={model.name} />
            {figures.map((figure) => (
              <td key={figure} className={figure}>
                {figure === "points" && <Meter share={model.votes > 0 ? model.points / 100 : 0} />}
                <span>{formatFigure(model, figure, summary, language)}</span>
              </td>
            ))}
          </tr>
        ))}
      </FigureTable>
      {control}
      <dl className="glossary hint">
        {figures.map((figure) => (
          <div key={figure}>
            <dt>{words.figures[figure].name}</dt> <dd>{words.figures[figure].hint}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
