import type { ReactNode } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import { Histogram } from "../charts/histogram.tsx";
import { Meter } from "../meter.tsx";
import type { Distribution } from "./distribution.ts";
import { scoreFormat } from "./format-score.ts";
import { MetricCharts } from "./metric-charts.tsx";
import { ScoreTable } from "./score-table.tsx";
import { sentenceProps } from "./sentence-props.ts";
import { useFirstRows } from "./use-first-rows.tsx";
import { evaluationWords } from "./words.ts";

const COUNTS = ["scored", "skipped", "failed"] as const;

const brief = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 }).format;

interface MetricPanelProps {
  evaluation: Evaluation;
  name: string;
  distribution?: Distribution;
  language: Language;
}

/** Each model's distribution, corpus score and counts. */
function Details({
  evaluation,
  name,
  distribution,
  language,
  models,
}: MetricPanelProps & { models: string[] }): ReactNode {
  const words = evaluationWords[language];
  const result = evaluation.metrics[name]!;
  const format = scoreFormat(result);
  const hasCorpus = models.some((model) => result.models[model]!.corpus !== undefined);

  function histogramOf(model: string, { min, max, counts, isByScore }: Distribution): ReactNode {
    const own = counts[evaluation.models.indexOf(model)]!;
    if (result.scale.binary) {
      return (
        <div className="share">
          <Meter share={own[1]! / (own[0]! + own[1]!)} /> <span>{own[1]!.toLocaleString(language)}</span>
        </div>
      );
    }
    const edge = (bin: number): string => brief(min + ((max - min) * bin) / own.length);
    const range = (bin: number): string => (isByScore ? brief(min + bin) : words.interval(edge(bin), edge(bin + 1)));
    const tallest = Math.max(...counts.flat());
    return <Histogram counts={own} tallest={tallest} describe={(bin) => words.bin(range(bin), own[bin]!)} />;
  }

  return (
    <ScoreTable label={name}>
      <thead>
        <tr>
          <th scope="col">{words.model}</th>
          {distribution && (
            <th scope="col" className="distribution">
              {result.scale.binary ? (
                words.scoring(brief(distribution.max))
              ) : distribution.isByScore ? (
                <div className="by-score">
                  {distribution.counts[0]!.map((_, bin) => brief(distribution.min + bin)).map((score) => (
                    <span key={score}>{score}</span>
                  ))}
                </div>
              ) : (
                <div>
                  <span>{brief(distribution.min)}</span> {words.distribution} <span>{brief(distribution.max)}</span>
                </div>
              )}
            </th>
          )}
          {hasCorpus && (
            <th scope="col" className="corpus">
              {words.corpus}
            </th>
          )}
          {COUNTS.map((count) => (
            <th key={count} scope="col" className="count">
              {words.counts[count]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {models.map((model) => {
          const figures = result.models[model]!;
          return (
            <tr key={model} className={model === result.leader && result.clear ? "winner" : undefined}>
              <th scope="row">
                <bdi>{model}</bdi>
              </th>
              {distribution && <td className="distribution">{histogramOf(model, distribution)}</td>}
              {hasCorpus && (
                <td className="corpus">
                  {format(figures.corpus)}{" "}
                  {typeof figures.corpusLow === "number" && (
                    <small>{words.interval(format(figures.corpusLow), format(figures.corpusHigh))}</small>
                  )}
                </td>
              )}
              {COUNTS.map((count) => (
                <td key={count} className={figures[count] === 0 ? "count muted" : `count ${count}`}>
                  {figures[count].toLocaleString(language)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </ScoreTable>
  );
}

/** All that is known of one metric. */
export function MetricPanel(props: MetricPanelProps): ReactNode {
  const { evaluation, name, language } = props;
  const words = evaluationWords[language];
  const result = evaluation.metrics[name]!;
  const [shown, control] = useFirstRows(result.ranking.length, language);
  const models = result.ranking.slice(0, shown);
  return (
    <section className="panel metric">
      <header>
        <h2>{name}</h2>
        {result.clear !== null && (
          <p className={result.clear ? "pill good" : "pill caution"}>{result.clear ? words.clear : words.close}</p>
        )}
        {result.direction === "lower" && <p className="pill">{words.lowerIsBetter}</p>}
        {result.direction === "zero" && <p className="pill">{words.zeroIsBest}</p>}
        <p className="help" {...sentenceProps(evaluation, result.meaning, language)} />
      </header>
      <p className="sentence" {...sentenceProps(evaluation, result.sentence, language)} />
      <MetricCharts result={result} models={models} baseline={evaluation.baseline} language={language} />
      <Details {...props} models={models} />
      {control}
      <p className="help signature">
        {words.signature} <code>{result.signature}</code>
      </p>
    </section>
  );
}
