import type { ReactNode } from "react";
import type { Summary } from "../../verdict/summary.ts";
import {
  describeAgainstBaseline,
  describeNotice,
  describePanel,
  describeVerdict,
  type Language,
  showsLead,
} from "../../verdict/wording.ts";
import { FitWidth } from "../charts/fit-width.tsx";
import { useFirstRows } from "../tables/use-first-rows.tsx";
import { languageOf } from "../text/language-of.ts";
import { AgreementPanel, OutcomesPanel, ProgressPanel } from "./evidence.tsx";
import { HeadToHead } from "./head-to-head.tsx";
import { Leaderboard } from "./leaderboard.tsx";
import { ModelTable } from "./model-table.tsx";
import { StatusPill } from "./status-pill.tsx";
import { WinRateChart } from "./win-rate-chart.tsx";
import { summaryWords } from "./words.ts";

interface SummaryViewProps {
  summary: Summary;
  language: Language;
  /** Goes under the verdict: what the reader can do about it. */
  children?: ReactNode;
  /** Goes between the verdict and its figures. */
  below?: ReactNode;
}

function ChartPanel({ summary, language, leader }: SummaryViewProps & { leader: string }): ReactNode {
  const words = summaryWords[language];
  const [rivals, control] = useFirstRows(summary.models.length - 1, language);
  return (
    <section className="panel">
      <h2>{words.chartTitle(leader)}</h2>
      <FitWidth>
        {(width) => <WinRateChart summary={summary} language={language} width={width} rivals={rivals} />}
      </FitWidth>
      {control}
      <p className="hint">{words.chartHint}</p>
    </section>
  );
}

/** A whole summary, the conclusion first. Styled by theme.css and summary.css; it also renders to static markup. */
export function SummaryView({ summary, language, children, below }: SummaryViewProps): ReactNode {
  const words = summaryWords[language];
  const { verdict, notices, progress } = summary;
  const leader = summary.votes > 0 ? verdict.leader : null;
  const hasLead = showsLead(summary);
  const panel = describePanel(summary, language);
  const names = [...summary.models, ...summary.panel].map(({ name }) => name);

  return (
    <div className={languageOf(names.join()) ? "summary japanese-names" : "summary"}>
      <section className="verdict">
        <StatusPill
          status={verdict.status}
          votes={summary.votes}
          ended={Boolean(progress?.closed || summary.judge)}
          language={language}
        />
        <h1>{describeVerdict(summary, language)}</h1>
        {describeAgainstBaseline(summary, language).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {panel && <p className="muted">{panel}</p>}
        {children}
      </section>
      {below}
      {leader === null ? (
        <ProgressPanel summary={summary} language={language} />
      ) : (
        <>
          {hasLead && <ChartPanel summary={summary} language={language} leader={leader} />}
          {summary.models.length > 2 && (
            <>
              <Leaderboard summary={summary} language={language} />
              <HeadToHead summary={summary} language={language} />
            </>
          )}
          <ModelTable summary={summary} language={language} />
          {!summary.judge && (
            <div className="side-by-side">
              <ProgressPanel summary={summary} language={language} />
              {hasLead && <AgreementPanel summary={summary} language={language} />}
            </div>
          )}
          {hasLead && <OutcomesPanel summary={summary} language={language} />}
        </>
      )}
      {notices.length > 0 && (
        <section className="panel">
          <h2>{words.notesTitle}</h2>
          <ul className="notices">
            {notices.map((notice) => (
              <li key={notice.kind}>{describeNotice(notice, language)}</li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
