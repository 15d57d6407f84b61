import type { ReactNode } from "react";
import type { ModelFigures, Summary } from "../../verdict/summary.ts";
import { type Language, ratedSets } from "../../verdict/wording.ts";
import { axisFor } from "../charts/axes.ts";
import { FitWidth } from "../charts/fit-width.tsx";
import { IntervalChart, type IntervalRow } from "../charts/interval-chart.tsx";
import { useFirstRows } from "../tables/use-first-rows.tsx";
import { summaryWords } from "./words.ts";

interface LeaderboardProps {
  summary: Summary;
  language: Language;
}

function RatingChart({ summary, language, models }: LeaderboardProps & { models: ModelFigures[] }): ReactNode {
  const words = summaryWords[language];
  const [shown, control] = useFirstRows(models.length, language);
  const { status, leader } = summary.verdict;
  const rows = models.slice(0, shown).map(
    ({ name, rating, ratingLow: low, ratingHigh: high }): IntervalRow => ({
      label: name,
      value: rating,
      low,
      high,
      tone: status === "winner" && name === leader ? "accent" : "muted",
      figure: rating.toFixed(0),
      range: low === null || high === null ? words.tooFewItems : words.range(low.toFixed(0), high.toFixed(0)),
    }),
  );
  const axis = { ...axisFor(rows), format: String };
  return (
    <>
      <FitWidth>
        {(width) => <IntervalChart title={words.leaderboardTitle} rows={rows} axis={axis} width={width} />}
      </FitWidth>
      {control}
    </>
  );
}

/** Ratings with their intervals. Models that never met get a chart each, as they have no common order. */
export function Leaderboard({ summary, language }: LeaderboardProps): ReactNode {
  const words = summaryWords[language];
  const sets = ratedSets(summary);
  if (sets.length === 0) return null;
  return (
    <section className="panel">
      <h2>{words.leaderboardTitle}</h2>
      {sets.map((models, index) => (
        <div key={models[0]!.name} className="rated-set">
          {sets.length > 1 && <p className="eyebrow">{words.separateSet(index + 1)}</p>}
          <RatingChart summary={summary} language={language} models={models} />
        </div>
      ))}
      <p className="hint">{words.leaderboardHint}</p>
    </section>
  );
}
