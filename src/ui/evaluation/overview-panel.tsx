import { Fragment, type ReactNode } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import { FigureTable, NameCell } from "../tables/figure-table.tsx";
import { useFirstRows } from "../tables/use-first-rows.tsx";
import { scoreFormat } from "./format-score.ts";
import { MeanCell } from "./mean-cell.tsx";
import { evaluationWords } from "./words.ts";

/** Best first by their places on all the metrics, with every clear leader before the rest, so that none is folded away. */
export function rankModels({ models, metrics, comparisons }: Evaluation): string[] {
  const compared = Object.values(comparisons).map(({ verdict, models: figures }) => ({
    leader: verdict.leader,
    clear: verdict.status === "winner",
    ranking: figures.map(({ name }) => name),
  }));
  const ranked = [...compared, ...Object.values(metrics)].filter(({ leader }) => leader !== null);
  const leads = (model: string): number => ranked.filter(({ leader, clear }) => clear && leader === model).length;
  const places = (model: string): number => ranked.reduce((sum, { ranking }) => sum + ranking.indexOf(model), 0);
  return models.toSorted((a, b) => leads(b) - leads(a) || places(a) - places(b));
}

/** Lets a long name such as trajectory_in_order_match wrap between its words. */
function breakable(name: string): ReactNode {
  if (name.length < 12) return name;
  return name.split(/(?<=_)/).map((word, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a word is known only by its place
    <Fragment key={index}>
      {word}
      <wbr />
    </Fragment>
  ));
}

/** Every model's mean on every metric. */
export function OverviewPanel({ evaluation, language }: { evaluation: Evaluation; language: Language }): ReactNode {
  const words = evaluationWords[language];
  const metrics = Object.entries(evaluation.metrics).map(([name, result]) => ({
    name,
    result,
    format: scoreFormat(result),
  }));
  const [shown, control] = useFirstRows(evaluation.models.length, language);
  return (
    <section className="panel overview">
      <h2>{words.overviewTitle}</h2>
      <FigureTable
        label={words.overviewTitle}
        className="scores"
        columns={[words.model, ...metrics.map(({ name }) => ({ title: breakable(name), className: "metric-name" }))]}
      >
        {rankModels(evaluation)
          .slice(0, shown)
          .map((model) => (
            <tr key={model}>
              <NameCell name={model} />
              {metrics.map(({ name, result, format }) => (
                <MeanCell key={name} figures={result} model={model} format={format} language={language} />
              ))}
            </tr>
          ))}
      </FigureTable>
      {control}
      {metrics.some(({ result }) => result.leader !== null) && <p className="hint">{words.overviewHint}</p>}
    </section>
  );
}
