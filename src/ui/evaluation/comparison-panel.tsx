import type { ReactNode } from "react";
import type { ComparisonResult, Evaluation } from "../../evaluate/evaluation.ts";
import type { PairFigures } from "../../verdict/summary.ts";
import { describeAgainstBaseline, describeVerdict, type Language, pairOf, percent } from "../../verdict/wording.ts";
import { FitWidth } from "../charts/fit-width.tsx";
import { type Axis, IntervalChart, type IntervalRow } from "../charts/interval-chart.tsx";
import { ScoreTable } from "./score-table.tsx";
import { sentenceProps } from "./sentence-props.ts";
import { useFirstRows } from "./use-first-rows.tsx";
import { evaluationWords } from "./words.ts";

const OUTCOMES = ["wins", "ties", "losses"] as const;

interface ComparisonProps {
  comparison: ComparisonResult;
  language: Language;
}

/** Each model against the baseline or, with none, the leader against each rival. */
function PairsChart({ comparison, language, pairs }: ComparisonProps & { pairs: PairFigures[] }): ReactNode {
  const words = evaluationWords[language];
  const { baseline } = comparison.judge!;
  const title =
    baseline === undefined ? words.leaderWinRates(comparison.verdict.leader!) : words.baselineWinRates(baseline);
  const rows = pairs.map(
    ({ a, b, winRate, low, high }): IntervalRow => ({
      label: baseline === undefined ? words.against(b) : a,
      value: winRate,
      low,
      high,
      tone: low > 0.5 ? "accent" : high < 0.5 ? "bad" : "muted",
      figure: `${percent(winRate)}%`,
      range: `${words.interval(percent(low), percent(high))}%`,
    }),
  );
  const axis: Axis = {
    domain: [0, 1],
    ticks: [0, 0.25, 0.5, 0.75, 1],
    format: (tick) => `${tick * 100}%`,
    even: { value: 0.5 },
  };
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <FitWidth>{(width) => <IntervalChart title={title} rows={rows} axis={axis} width={width} />}</FitWidth>
    </figure>
  );
}

function OutcomesTable({ comparison, language, name }: ComparisonProps & { name: string }): ReactNode {
  const words = evaluationWords[language];
  const { baseline } = comparison.judge!;
  const pairs = baseline === undefined ? comparison.pairs : chartedPairs(comparison);
  const [shown, control] = useFirstRows(pairs.length, language);
  return (
    <>
      <ScoreTable label={name}>
        <thead>
          <tr>
            <th scope="col">{words.pair}</th>
            {OUTCOMES.map((outcome) => (
              <th key={outcome} scope="col">
                {outcome === "losses" && baseline !== undefined ? words.baselineWins : words.outcomesOfPair[outcome]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pairs.slice(0, shown).map((pair) => (
            <tr key={JSON.stringify([pair.a, pair.b])}>
              <th scope="row">
                <bdi>{pair.a}</bdi> <span className="muted">{words.against(pair.b)}</span>
              </th>
              {OUTCOMES.map((outcome) => (
                <td key={outcome}>
                  {percent(pair[outcome] / (pair.wins + pair.ties + pair.losses))}%
                  <small>{words.itemCount(pair[outcome])}</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </ScoreTable>
      {control}
    </>
  );
}

function TagsTable({ comparison: { tags, models }, language }: ComparisonProps): ReactNode {
  const words = evaluationWords[language];
  const [shown, control] = useFirstRows(tags.length, language);
  return (
    <details className="by-tag">
      <summary>{words.tagsTitle}</summary>
      <p className="help">
        {words.tagWinRatesHelp} {words.tagsHelp} {words.overviewHelp}
      </p>
      <ScoreTable label={words.tagWinRatesHelp}>
        <thead>
          <tr>
            <th scope="col">{words.tag}</th>
            <th scope="col">{words.judgements}</th>
            {models.map(({ name }) => (
              <th key={name} scope="col" className="name">
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tags.slice(0, shown).map(({ tag, judged, leader, clear, points }) => (
            <tr key={tag}>
              <th scope="row">
                <bdi>{tag}</bdi>
              </th>
              <td>{judged.toLocaleString(language)}</td>
              {models.map(({ name }) => (
                <td key={name}>
                  <span className="mean" data-lead={name !== leader ? undefined : clear ? "clear" : "close"}>
                    {Object.hasOwn(points, name) ? `${percent(points[name]! / 100)}%` : "–"}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </ScoreTable>
      {control}
    </details>
  );
}

function chartedPairs(comparison: ComparisonResult): PairFigures[] {
  const { models, verdict, judge } = comparison;
  return models.flatMap(
    ({ name }) =>
      (judge!.baseline === undefined
        ? pairOf(comparison, verdict.leader!, name)
        : pairOf(comparison, name, judge!.baseline)) ?? [],
  );
}

/** All that a judge's comparisons on one metric came to. */
export function ComparisonPanel({
  evaluation,
  name,
  language,
}: {
  evaluation: Evaluation;
  name: string;
  language: Language;
}): ReactNode {
  const words = evaluationWords[language];
  const comparison = evaluation.comparisons[name]!;
  const { verdict, judge, votes, failed, models, tags } = comparison;
  const againstBaseline = models.length > 2 ? describeAgainstBaseline(comparison, language) : [];
  const verdicts = verdict.sentence === evaluation.conclusion ? [] : [describeVerdict(comparison, language)];
  const shared = { comparison, language };
  return (
    <section className="panel metric comparison">
      <header>
        <h2>{name}</h2>
        {votes > 0 && againstBaseline.length === 0 && (
          <p className={verdict.status === "winner" ? "pill good" : "pill caution"}>
            {verdict.status === "winner" ? words.clear : verdict.status === "level" ? words.level : words.close}
          </p>
        )}
        <p className="help" {...sentenceProps(evaluation, comparison.meaning, language)} />
      </header>
      {votes > 0 && (
        <>
          {(againstBaseline.length > 0 ? againstBaseline : verdicts).map((sentence) => (
            <p key={sentence} className="sentence">
              {sentence}
            </p>
          ))}
          <PairsChart {...shared} pairs={chartedPairs(comparison)} />
          <OutcomesTable {...shared} name={name} />
          {tags.length > 0 && <TagsTable {...shared} />}
        </>
      )}
      <p className="help">
        {words.judgedBy(judge!.name)} {words.judgedCount(votes, votes + failed)}{" "}
        {judge!.orderAgreement !== null && words.orderConsistency(percent(judge!.orderAgreement))}
      </p>
      <p className="help signature">
        {words.signature} <code>{comparison.signature}</code>
      </p>
    </section>
  );
}
