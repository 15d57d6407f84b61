import { type ReactNode, useState } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import { Choice } from "../choice.tsx";
import { firstMetric } from "./first-metric.ts";
import { scoreFormat } from "./format-score.ts";
import { MeanCell, ScoreTable } from "./score-table.tsx";
import { useFirstRows } from "./use-first-rows.tsx";
import { evaluationWords } from "./words.ts";

/** With more, a tag's leader may be out of view, so it is named too. */
const MOST_MODELS_IN_VIEW = 6;

/** One metric's means for each tag. */
export function TagsPanel({ evaluation, language }: { evaluation: Evaluation; language: Language }): ReactNode {
  const words = evaluationWords[language];
  const names = Object.keys(evaluation.metrics);
  const [chosen, choose] = useState(() => firstMetric(evaluation));
  const name = names[chosen] ?? names[0]!;
  const result = evaluation.metrics[name]!;
  const format = scoreFormat(result);
  const nameLeaders = result.leader !== null && result.ranking.length > MOST_MODELS_IN_VIEW;
  const [shown, control] = useFirstRows(evaluation.tags.length, language);
  return (
    <section className="panel tags" id="tags">
      <header>
        <h2>{words.tagsTitle}</h2>
        <p className="pill caution">{words.exploratory}</p>
        <Choice label={words.metric} options={names} value={chosen} onChange={choose} />
      </header>
      <p className="help">
        {words.tagsHelp} {result.leader !== null && words.overviewHelp}
      </p>
      <ScoreTable label={words.tagsTitle}>
        <thead>
          <tr>
            <th scope="col">{words.tag}</th>
            <th scope="col">{words.items}</th>
            {nameLeaders && (
              <th scope="col" className="leader">
                {words.leader}
              </th>
            )}
            {result.ranking.map((model) => (
              <th key={model} scope="col" className="name">
                <bdi>{model}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {evaluation.tags.slice(0, shown).map(({ tag, items, metrics }) => (
            <tr key={tag}>
              <th scope="row">
                <bdi>{tag}</bdi>
              </th>
              <td>{items.toLocaleString(language)}</td>
              {nameLeaders && (
                <td className="leader">
                  <bdi>{metrics[name]!.leader ?? "–"}</bdi>
                  {metrics[name]!.leader !== null && <small>{metrics[name]!.clear ? words.clear : words.close}</small>}
                </td>
              )}
              {result.ranking.map((model) => (
                <MeanCell key={model} figures={metrics[name]!} model={model} format={format} language={language} />
              ))}
            </tr>
          ))}
        </tbody>
      </ScoreTable>
      {control}
    </section>
  );
}
