import { type ReactNode, useEffect, useState } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Report } from "../../report/report-data.ts";
import { EvaluationView } from "../../ui/evaluation/evaluation-view.tsx";
import { firstMetric } from "../../ui/evaluation/first-metric.ts";
import { evaluationWords } from "../../ui/evaluation/words.ts";
import { ItemBrowser } from "../../ui/items/item-browser.tsx";
import type { ScoredItems } from "../../ui/items/scored-items.ts";
import { itemWords } from "../../ui/items/words.ts";
import { languageOf } from "../../ui/text/language-of.ts";
import { UserText } from "../../ui/text/user-text.tsx";
import { Findings } from "../results/findings.tsx";
import { Frame } from "../shell/frame.tsx";
import { language } from "../shell/language.ts";
import { readItems } from "./read-report.ts";

function Answers({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const words = itemWords[language];
  const [table, setTable] = useState<ScoredItems | "loading" | "cutShort">("loading");
  useEffect(() => {
    readItems(evaluation).then(setTable, () => setTable("cutShort"));
  }, [evaluation]);
  return (
    <section className="answers" id="answers">
      <h2>{words.title}</h2>
      {typeof table === "string" ? (
        <p className={table === "loading" ? "muted" : "notice"}>{words[table]}</p>
      ) : (
        <ItemBrowser
          table={table}
          firstMetric={table.metrics[0]!.pairwise ? 0 : firstMetric(evaluation)}
          language={language}
        />
      )}
    </section>
  );
}

export function ReportPage({ report }: { report: Report }): ReactNode {
  const { title, question, summary, diagnostics, distributions } = report;
  // Beside people's votes, an evaluation is one kind of evidence among others, and comes without its answers.
  const evaluation = summary ? undefined : report.evaluation;
  return (
    <Frame>
      <main className={evaluation ? "results wide" : "results"}>
        <div className="dataset">
          <p>
            <strong lang={languageOf(title)}>{title}</strong> {question && <UserText>{question}</UserText>}
          </p>
          {evaluation && (
            <nav>
              <a href="#metrics">{evaluationWords[language].metrics}</a>
              {evaluation.tags.length > 0 && <a href="#tags">{evaluationWords[language].tagsTitle}</a>}
              <a href="#answers">{itemWords[language].title}</a>
            </nav>
          )}
        </div>
        {summary && <Findings summary={summary} diagnostics={diagnostics} evaluation={report.evaluation} />}
        {evaluation && (
          <>
            <EvaluationView evaluation={evaluation} distributions={distributions} language={language} />
            <Answers evaluation={evaluation} />
          </>
        )}
      </main>
    </Frame>
  );
}
