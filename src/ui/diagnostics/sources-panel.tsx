import type { ReactNode } from "react";
import { compareSources, type EvaluatedSources } from "../../verdict/diagnostics/compare-sources.ts";
import { sourcesFinding } from "../../verdict/diagnostics/findings.ts";
import type { Summary } from "../../verdict/summary.ts";
import type { Language } from "../../verdict/wording.ts";
import { summaryWords } from "../summary/words.ts";
import { FindingList } from "./finding-list.tsx";
import { panelWords } from "./words.ts";

const MOST_MODELS = 4;

interface SourcesPanelProps {
  /** The people's. */
  summary?: Summary;
  evaluation?: EvaluatedSources;
  language: Language;
}

/** What people, judges and metrics each make of the same answers. Nothing where only one kind has spoken. */
export function SourcesPanel({ summary, evaluation, language }: SourcesPanelProps): ReactNode {
  const words = panelWords[language];
  const comparison = compareSources(summary, evaluation);
  const finding = sourcesFinding(comparison, language);
  const { sources, opposed } = comparison;
  if (!finding || sources.every(({ kind }) => kind === "metric")) return null;
  return (
    <div className="summary diagnostics">
      <section className="panel">
        <h2>{words.sourcesTitle}</h2>
        <FindingList findings={[finding]} language={language} />
        <ul className="sources">
          {sources.map((source) => {
            const { kind, name, standing, leaders, ranking } = source;
            // "and 1 more" would take the line that the name does.
            const shown = ranking.length > MOST_MODELS + 1 ? MOST_MODELS : ranking.length;
            return (
              <li key={`${kind} ${name}`} className={opposed?.includes(source) ? "opposed" : undefined}>
                <p className="eyebrow">{words.kinds[kind]}</p>
                <p className="source-name">
                  {name.replaceAll("_", "_\u200b") || (summary && summaryWords[language].votes(summary.votes))}
                </p>
                <ol>
                  {ranking.slice(0, shown).map((model) => (
                    <li key={model} className={leaders.includes(model) ? "leader" : undefined}>
                      <bdi>{model}</bdi>
                    </li>
                  ))}
                </ol>
                {ranking.length > shown && <p className="hint">{words.moreModels(ranking.length - shown)}</p>}
                <p className={standing === "clear" || standing === "level" ? "pill good" : "pill"}>
                  {words.standings[standing]}
                </p>
              </li>
            );
          })}
        </ul>
      </section>
    </div>
  );
}
