import type { ReactNode } from "react";
import type { ComparisonResult, Evaluation } from "../../evaluate/evaluation.ts";
import { describeAgainstBaseline, describeVerdict, type Language, pairOf, percent } from "../../verdict/wording.ts";
import { WIN_RATE_AXIS } from "../charts/axes.ts";
import { IntervalFigure } from "../charts/interval-figure.tsx";
import { winRateRow } from "../charts/win-rate-row.ts";
import { FigureTable, NameCell, nameColumn } from "../tables/figure-table.tsx";
import { useFirstRows } from "../tables/use-first-rows.tsx";
import { sentenceProps } from "./sentence-props.ts";
import { evaluationWords } from "./words.ts";

const OUTCOMES = ["wins", "losses", "ties"] as const;

interface ComparisonProps {
  comparison: ComparisonResult;
  language: Language;
}

/** Each model against the baseline or, with none, the leader against each rival. */
function PairsChart({ comparison, language }: ComparisonProps): ReactNode {
  const words = evaluationWords[language];
  const { baseline } = comparison.judge!;
  const leader = comparison.verdict.leader!;
  const title = baseline === undefined ? words.leaderWinRates(leader) : words.baselineWinRates(baseline);
  const rows = comparison.models
    .filter(({ name }) => name !== (baseline ?? leader))
    .map(({ name }) =>
      baseline === undefined
        ? winRateRow(words.against(name), pairOf(comparison, leader, name), language)
        : winRateRow(name, pairOf(comparison, name, baseline), language),
    );
  return <IntervalFigure title={title} rows={rows} axis={WIN_RATE_AXIS} />;
}

function OutcomesTable({ comparison, language, name }: ComparisonProps & { name: string }): ReactNode {
  const words = evaluationWords[language];
  const { baseline } = comparison.judge!;
  const pairs =
    baseline === undefined
      ? comparison.pairs
      : comparison.models.flatMap(({ name }) => pairOf(comparison, name, baseline) ?? []);
  const [shown, control] = useFirstRows(pairs.length, language);
  return (
    <>
      <FigureTable
        label={name}
        className="scores"
        columns={[
          words.pair,
          ...OUTCOMES.map((outcome) =>
            outcome === "losses" && baseline !== undefined ? words.baselineWins : words.outcomes[outcome],
          ),
        ]}
      >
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
      </FigureTable>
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
      <p className="hint">
        {words.tagWinRatesHint} {words.tagsHint} {words.overviewHint}
      </p>
      <FigureTable
        label={words.tagWinRatesHint}
        className="scores"
        columns={[words.tag, words.judgements, ...models.map(({ name }) => nameColumn(name))]}
      >
        {tags.slice(0, shown).map(({ tag, judged, leader, clear, points }) => (
          <tr key={tag}>
            <NameCell name={tag} />
            <td>{judged.toLocaleString(language)}</td>
            {models.map(({ name }) => (
              <td key={name}>
                <span className="mean" data-lead={name !== leader ? undefined : clear ? "clear" : "ahead"}>
                  {Object.hasOwn(points, name) ? `${percent(points[name]! / 100)}%` : "–"}
                </span>
              </td>
            ))}
          </tr>
        ))}
      </FigureTable>
      {control}
    </details>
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
            {verdict.status === "winner"
              ? words.standings.clear
              : verdict.status === "level"
                ? words.standings.level
                : words.standings.ahead}
          </p>
        )}
        <p className="hint" {...sentenceProps(evaluation, comparison.meaning, language)} />
      </header>
      {votes > 0 && (
        <>
          {(againstBaseline.length > 0 ? againstBaseline : verdicts).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
          <PairsChart {...shared} />
          <OutcomesTable {...shared} name={name} />
          {tags.length > 0 && <TagsTable {...shared} />}
        </>
      )}
      <p className="hint">
        {words.judgedBy(judge!.name)} {words.judgedCount(votes, votes + failed)}{" "}
        {judge!.orderAgreement !== null && words.orderConsistency(percent(judge!.orderAgreement))}
      </p>
      <p className="hint signature">
        {words.signature} <code>{comparison.signature}</code>
      </p>
    </section>
  );
}
