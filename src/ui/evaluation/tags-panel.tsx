import { type ReactNode, useState } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import { Choice } from "../controls/choice.tsx";
import { FigureTable, NameCell, nameColumn } from "../tables/figure-table.tsx";
import { useFirstRows } from "../tables/use-first-rows.tsx";
import { firstMetric } from "./first-metric.ts";
import { scoreFormat } from "./format-score.ts";
import { MeanCell } from "./mean-cell.tsx";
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
      <p className="hint">
        {words.tagsHint} {result.leader !== null && words.overviewHint}
      </p>
      <FigureTable
        label={words.tagsTitle}
        className="scores"
        columns={[
          words.tag,
          words.items,
          nameLeaders && { title: words.leader, className: "leader" },
          ...result.ranking.map(nameColumn),
        ]}
      >
        {evaluation.tags.slice(0, shown).map(({ tag, items, metrics }) => (
          <tr key={tag}>
            <NameCell name={tag} />
            <td>{items.toLocaleString(language)}</td>
            {nameLeaders && (
              <td className="leader">
                <bdi>{metrics[name]!.leader ?? "–"}</bdi>
                {metrics[name]!.leader !== null && (
                  <small>{metrics[name]!.clear ? words.standings.clear : words.standings.ahead}</small>
                )}
              </td>
            )}
            {result.ranking.map((model) => (
              <MeanCell key={model} figures={metrics[name]!} model={model} format={format} language={language} />
            ))}
          </tr>
        ))}
      </FigureTable>
      {control}
    </section>
  );
}
