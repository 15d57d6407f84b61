import type { ReactNode } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import { Histogram } from "../charts/histogram.tsx";
import { Meter } from "../controls/meter.tsx";
import { FigureTable, NameCell } from "../tables/figure-table.tsx";
import { useFirstRows } from "../tables/use-first-rows.tsx";
import type { Distribution } from "./distribution.ts";
import { scoreFormat } from "./format-score.ts";
import { MetricCharts } from "./metric-charts.tsx";
import { sentenceProps } from "./sentence-props.ts";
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

  const isAllScored = Object.values(result.models).every(({ skipped, failed }) => skipped + failed === 0);
  if (!distribution && !hasCorpus && isAllScored) return <p className="hint">{words.allScored}</p>;

  function scaleOf({ min, max, counts, isByScore }: Distribution): ReactNode {
    if (result.scale.binary) return words.scoring(brief(max));
    if (!isByScore) {
      return (
        <div>
          <span>{brief(min)}</span>
          {words.distribution}
          <span>{brief(max)}</span>
        </div>
      );
    }
    const scores = counts[0]!.map((_, bin) => brief(min + bin));
    return (
      <div className="by-score">
        {scores.map((score) => (
          <span key={score}>{score}</span>
        ))}
      </div>
    );
  }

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
    const range = (bin: number): string => (isByScore ? brief(min + bin) : words.range(edge(bin), edge(bin + 1)));
    const tallest = Math.max(...counts.flat());
    return <Histogram counts={own} tallest={tallest} describe={(bin) => words.bin(range(bin), own[bin]!)} />;
  }

  return (
    <FigureTable
      label={name}
      className="scores"
      columns={[
        words.model,
        !!distribution && { title: scaleOf(distribution), className: "distribution" },
        hasCorpus && { title: words.corpus, className: "corpus" },
        ...COUNTS.map((count) => ({ title: words.counts[count], className: "count" })),
      ]}
    >
      {models.map((model) => {
        const figures = result.models[model]!;
        return (
          <tr key={model} className={model === result.leader && result.clear ? "winner" : undefined}>
            <NameCell name={model} />
            {distribution && <td className="distribution">{histogramOf(model, distribution)}</td>}
            {hasCorpus && (
              <td className="corpus">
                {format(figures.corpus)}{" "}
                {typeof figures.corpusLow === "number" && (
                  <small>{words.range(format(figures.corpusLow), format(figures.corpusHigh))}</small>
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
    </FigureTable>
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
          <p className={result.clear ? "pill good" : "pill caution"}>
            {result.clear ? words.standings.clear : words.standings.ahead}
          </p>
        )}
        {result.direction === "lower" && <p className="pill">{words.lowerIsBetter}</p>}
        {result.direction === "zero" && <p className="pill">{words.zeroIsBest}</p>}
        <p className="hint" {...sentenceProps(evaluation, result.meaning, language)} />
      </header>
      <p {...sentenceProps(evaluation, result.sentence, language)} />
      <MetricCharts result={result} models={models} baseline={evaluation.baseline} language={language} />
      <Details {...props} models={models} />
      {control}
      <p className="hint signature">
        {words.signature} <code>{result.signature}</code>
      </p>
    </section>
  );
}
