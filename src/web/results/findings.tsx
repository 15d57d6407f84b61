import type { ReactNode } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import { DiagnosticsView } from "../../ui/diagnostics/diagnostics-view.tsx";
import { SourcesPanel } from "../../ui/diagnostics/sources-panel.tsx";
import { EvaluationView } from "../../ui/evaluation/evaluation-view.tsx";
import { SummaryView } from "../../ui/summary/summary-view.tsx";
import type { Diagnostics } from "../../verdict/diagnostics/diagnostics.ts";
import type { Summary } from "../../verdict/summary.ts";
import { language } from "../shell/language.ts";
import { findingWords as words } from "./words.ts";

interface FindingsProps {
  summary: Summary;
  diagnostics?: Diagnostics;
  evaluation?: Evaluation;
  onLeaveOut?: (rater: number, leftOut: boolean) => void;
  /** Goes under the verdict. */
  children?: ReactNode;
}

/** Buttons, as a link would replace the token in the address. */
function Contents({ parts }: { parts: ("diagnostics" | "evaluation")[] }): ReactNode {
  if (parts.length === 0) return null;
  return (
    <nav className="contents" aria-label={words.onThisPage}>
      {parts.map((part) => (
        <button
          key={part}
          type="button"
          className="button quiet"
          onClick={() => document.querySelector(`.results > .${part}`)?.scrollIntoView()}
        >
          {words[part]} <span aria-hidden="true">↓</span>
        </button>
      ))}
    </nav>
  );
}

/** Every kind of evidence on one test, for the live page and the one-file report alike. */
export function Findings({ summary, diagnostics, evaluation, onLeaveOut, children }: FindingsProps): ReactNode {
  const sources = <SourcesPanel summary={summary} evaluation={evaluation} language={language} />;
  return (
    <>
      <SummaryView summary={summary} language={language} below={sources}>
        {children}
        <Contents
          parts={evaluation ? (diagnostics && summary.votes > 0 ? ["diagnostics", "evaluation"] : ["evaluation"]) : []}
        />
      </SummaryView>
      {diagnostics && (
        <DiagnosticsView summary={summary} diagnostics={diagnostics} language={language} onLeaveOut={onLeaveOut} />
      )}
      {evaluation && <EvaluationView evaluation={evaluation} language={language} secondary />}
    </>
  );
}
