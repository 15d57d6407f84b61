import { Fragment, type ReactNode } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import { scoreFormat } from "./format-score.ts";
import { MeanCell, ScoreTable } from "./score-table.tsx";
import { useFirstRows } from "./use-first-rows.tsx";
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
      <ScoreTable label={words.overviewTitle}>
        <thead>
          <tr>
            <th scope="col">{words.model}</th>
            {metrics.map(({ name }) => (
              <th key={name} scope="col">
                {breakable(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rankModels(evaluation)
            .slice(0, shown)
            .map((model) => (
              <tr key={model}>
                <th scope="row">
                  <bdi>{model}</bdi>
                </th>
                {metrics.map(({ name, result, format }) => (
                  <MeanCell key={name} figures={result} model={model} format={format} language={language} />
                ))}
              </tr>
            ))}
        </tbody>
      </ScoreTable>
      {control}
      {metrics.some(({ result }) => result.leader !== null) && <p className="help">{words.overviewHelp}</p>}
    </section>
  );
}
