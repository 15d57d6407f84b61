import type { ReactNode } from "react";
import type { Evaluation, GateResult } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import { languageOf } from "../text/language-of.ts";
import type { Distribution } from "./distribution.ts";
import { MetricPanel } from "./metric-panel.tsx";
import { OverviewPanel } from "./overview-panel.tsx";
import { TagsPanel } from "./tags-panel.tsx";
import { evaluationWords } from "./words.ts";

function GatesPanel({ gates, language }: { gates: GateResult[]; language: Language }): ReactNode {
  const words = evaluationWords[language];
  if (gates.length === 0) return null;
  return (
    <section className="panel">
      <h2>{words.gatesTitle}</h2>
      <ul className="gates">
        {gates.map((gate, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a gate may be given twice
          <li key={index}>
            <span className={gate.passed ? "pill good" : "pill bad"}>{words.outcomes[gate.outcome]}</span>
            <code>{gate.require}</code>
            <p lang="en">{gate.reason}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function NoticesPanel({ title, notices, warning }: { title: string; notices: string[]; warning?: boolean }): ReactNode {
  if (notices.length === 0) return null;
  return (
    <section className={warning ? "panel warnings" : "panel"}>
      <h2>{title}</h2>
      <ul className="notices" lang="en">
        {[...new Set(notices)].map((notice) => (
          <li key={notice}>{notice}</li>
        ))}
      </ul>
    </section>
  );
}

interface EvaluationViewProps {
  evaluation: Evaluation;
  /** In the order of the metrics. */
  distributions?: Distribution[];
  language: Language;
  /** Set where other evidence stands above, and has the page's headline. */
  secondary?: boolean;
}

/** A whole evaluation, the conclusion first. Styled by evaluation.css, on top of summary.css. */
export function EvaluationView({ evaluation, distributions, language, secondary }: EvaluationViewProps): ReactNode {
  const words = evaluationWords[language];
  const { conclusion, items, models, gates, warnings, notes, tags } = evaluation;
  const metrics = Object.keys(evaluation.metrics);
  const Headline = secondary ? "h2" : "h1";
  const japanese = languageOf([...models, ...tags.map(({ tag }) => tag)].join());
  return (
    <div className={japanese ? "summary evaluation japanese-names" : "summary evaluation"}>
      <section className="verdict">
        {secondary && <p className="eyebrow">{words.title}</p>}
        <Headline lang="en">{conclusion}</Headline>
        <p className="muted">{words.size(items, models.length, metrics.length)}</p>
      </section>
      <GatesPanel gates={gates} language={language} />
      <NoticesPanel title={words.warningsTitle} notices={warnings} warning />
      {metrics.length > 1 && <OverviewPanel evaluation={evaluation} language={language} />}
      <p className="help reading" id="metrics">
        {words.intervalsHelp} {models.length > 1 && words.gapsHelp}
      </p>
      {metrics.map((name, index) => (
        <MetricPanel
          key={name}
          evaluation={evaluation}
          name={name}
          distribution={distributions?.[index]}
          language={language}
        />
      ))}
      {tags.length > 0 && <TagsPanel evaluation={evaluation} language={language} />}
      <NoticesPanel title={words.notesTitle} notices={notes} />
    </div>
  );
}
