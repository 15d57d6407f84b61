import type { ReactNode } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import { DiagnosticsView } from "../../ui/diagnostics/diagnostics-view.tsx";
import { SourcesPanel } from "../../ui/diagnostics/sources-panel.tsx";
import { EvaluationView } from "../../ui/evaluation/evaluation-view.tsx";
import { SummaryView } from "../../ui/summary/summary-view.tsx";
import type { Diagnostics } from "../../verdict/diagnostics/diagnostics.ts";
import type { Summary } from "../../verdict/summary.ts";
import { language } from "../shell/language.ts";

interface FindingsProps {
  summary: Summary;
  diagnostics?: Diagnostics;
  evaluation?: Evaluation;
  onLeaveOut?: (rater: number, leftOut: boolean) => void;
  /** Goes under the verdict. */
  children?: ReactNode;
}

/** Every kind of evidence on one test, for the live page and the one-file report alike. */
export function Findings({ summary, diagnostics, evaluation, onLeaveOut, children }: FindingsProps): ReactNode {
  const sources = <SourcesPanel summary={summary} evaluation={evaluation} language={language} />;
  return (
    <>
      <SummaryView summary={summary} language={language} below={sources}>
        {children}
      </SummaryView>
      {diagnostics && (
        <DiagnosticsView summary={summary} diagnostics={diagnostics} language={language} onLeaveOut={onLeaveOut} />
      )}
      {evaluation && <EvaluationView evaluation={evaluation} language={language} secondary />}
    </>
  );
}
