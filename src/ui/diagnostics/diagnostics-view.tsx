import type { ReactNode } from "react";
import type { Diagnostics } from "../../verdict/diagnostics/diagnostics.ts";
import { diagnosticWords, metricFinding, tagRows } from "../../verdict/diagnostics/findings.ts";
import type { Summary } from "../../verdict/summary.ts";
import { type Language, percent, showsLead } from "../../verdict/wording.ts";
import { FitWidth } from "../charts/fit-width.tsx";
import { TrailChart } from "../charts/trail-chart.tsx";
import { summaryWords } from "../summary/words.ts";
import { FigureTable, NameCell, TextCells } from "../tables/figure-table.tsx";
import { useFirstRows } from "../tables/use-first-rows.tsx";
import { languageOf } from "../text/language-of.ts";
import { FindingList } from "./finding-list.tsx";
import { JudgePanel } from "./judge-panel.tsx";
import { type LeaveOut, RatersPanel } from "./raters-panel.tsx";
import { panelWords } from "./words.ts";

/** Fewer points make no line worth drawing. */
const FEWEST_POINTS = 5;

interface DiagnosticsProps {
  summary: Summary;
  diagnostics: Diagnostics;
  language: Language;
}

function TrailPanel({ summary, diagnostics: { trail }, language }: DiagnosticsProps): ReactNode {
  const words = panelWords[language];
  const { leader, rival } = summary.verdict;
  if (leader === null || rival === null || trail.length < FEWEST_POINTS || !showsLead(summary)) return null;
  const { share, low, high } = trail.at(-1)!;
  const description = `${words.trailTitle}. ${words.trailEnd(percent(share), percent(low), percent(high))}`;
  const formatVotes = summaryWords[language].votes;
  return (
    <section className="panel">
      <h2>{words.trailTitle}</h2>
      <FitWidth>
        {(width) => (
          <TrailChart
            description={description}
            trail={trail}
            sides={[leader, rival]}
            formatVotes={formatVotes}
            width={width}
          />
        )}
      </FitWidth>
      <p className="hint">{words.trailHint(leader, rival)}</p>
    </section>
  );
}

function TagsPanel({ summary, diagnostics, language }: DiagnosticsProps): ReactNode {
  const say = diagnosticWords[language];
  const [shown, control] = useFirstRows(diagnostics.tags.length, language);
  const [header, ...rows] = tagRows(summary, diagnostics, language);
  return (
    <section className="panel">
      <h2>{say.tagsTitle}</h2>
      <p className="notice">{say.exploratory}</p>
      <FigureTable label={say.tagsTitle} className="wrapped-headers by-tag" columns={header!}>
        {rows.slice(0, shown).map(([tag, ...cells]) => (
          <tr key={tag}>
            <NameCell name={tag!} />
            <TextCells cells={cells} />
          </tr>
        ))}
      </FigureTable>
      {control}
    </section>
  );
}

/** Whether the evidence can be trusted. Styled by diagnostics.css, on top of summary.css. A part with nothing to say is left out. */
export function DiagnosticsView({ onLeaveOut, ...props }: DiagnosticsProps & { onLeaveOut?: LeaveOut }): ReactNode {
  const { summary, diagnostics, language } = props;
  const { raters, judges, metrics, tags } = diagnostics;
  const hasVotes = summary.votes > 0;
  const names = [...[...summary.models, ...raters.each].map(({ name }) => name), ...tags.map(({ tag }) => tag)];
  return (
    <div className={`summary diagnostics${languageOf(names.join()) ? " japanese-names" : ""}`}>
      <TrailPanel {...props} />
      <RatersPanel trust={raters} language={language} onLeaveOut={onLeaveOut} />
      {hasVotes &&
        judges.map((judge) => <JudgePanel key={judge.name} judge={judge} summary={summary} language={language} />)}
      {hasVotes && metrics.length > 0 && (
        <section className="panel">
          <h2>{diagnosticWords[language].metricsTitle}</h2>
          <FindingList findings={metrics.map((metric) => metricFinding(metric, language))} language={language} />
        </section>
      )}
      {hasVotes && tags.length > 1 && <TagsPanel {...props} />}
    </div>
  );
}
