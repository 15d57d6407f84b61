import type { ReactNode } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import { languageOf } from "../text/language-of.ts";
import { ComparisonPanel } from "./comparison-panel.tsx";
import type { Distribution } from "./distribution.ts";
import { MetricPanel } from "./metric-panel.tsx";
import { OverviewPanel } from "./overview-panel.tsx";
import { sentenceProps } from "./sentence-props.ts";
import { TagsPanel } from "./tags-panel.tsx";
import { evaluationWords } from "./words.ts";

interface PanelProps {
  evaluation: Evaluation;
  language: Language;
}

function GatesPanel({ evaluation, language }: PanelProps): ReactNode {
  const { gates } = evaluation;
  const words = evaluationWords[language];
  if (gates.length === 0) return null;
  return (
    <section className="panel">
      <h2>{words.gatesTitle}</h2>
      <ul className="gates">
        {gates.map((gate, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a gate may be given twice
          <li key={index}>
            <span className={gate.passed ? "pill good" : "pill bad"}>{words.gateOutcomes[gate.outcome]}</span>
            <code>{gate.require}</code>
            <p {...sentenceProps(evaluation, gate.reason, language)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function NoticesPanel({ evaluation, language, kind }: PanelProps & { kind: "warnings" | "notes" }): ReactNode {
  const words = evaluationWords[language];
  if (evaluation[kind].length === 0) return null;
  return (
    <section className={kind === "warnings" ? "panel warnings" : "panel"}>
      <h2>{kind === "warnings" ? words.warningsTitle : words.notesTitle}</h2>
      <ul className="notices">
        {evaluation[kind].map((notice) => (
          <li key={notice} {...sentenceProps(evaluation, notice, language)} />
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
  const { conclusion, items, models, tags } = evaluation;
  const metrics = Object.keys(evaluation.metrics);
  const comparisons = Object.keys(evaluation.comparisons);
  const isJudged = comparisons.length > 0 || Object.values(evaluation.metrics).some(({ judge }) => judge);
  const shared = { evaluation, language };
  const Headline = secondary ? "h2" : "h1";
  const headline = sentenceProps(evaluation, conclusion, language);
  const soundsLikePeople =
    secondary && Object.values(evaluation.comparisons).some(({ verdict }) => verdict.sentence === conclusion);
  const japanese = languageOf([...models, ...tags.map(({ tag }) => tag)].join());
  return (
    <div className={japanese ? "summary evaluation japanese-names" : "summary evaluation"}>
      <section className="verdict">
        {secondary && <p className="eyebrow">{isJudged ? words.judgedTitle : words.title}</p>}
        <Headline lang={headline.lang}>
          {soundsLikePeople && words.judgeSays}
          {headline.children}
        </Headline>
        <p className="muted">{words.size(items, models.length, metrics.length + comparisons.length)}</p>
      </section>
      <GatesPanel {...shared} />
      <NoticesPanel {...shared} kind="warnings" />
      {metrics.length > 1 && <OverviewPanel evaluation={evaluation} language={language} />}
      <p className="hint reading" id="metrics">
        {words.intervalsHint} {comparisons.length > 0 && words.winRatesHint}{" "}
        {models.length > 1 && metrics.length > 0 && words.gapsHint}
      </p>
      {comparisons.map((name) => (
        <ComparisonPanel key={name} {...shared} name={name} />
      ))}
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
      <NoticesPanel {...shared} kind="notes" />
    </div>
  );
}
