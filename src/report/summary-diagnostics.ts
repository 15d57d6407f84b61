import type { Diagnostics } from "../verdict/diagnostics/diagnostics.ts";
import {
  confusionRows,
  diagnosticWords,
  type Finding,
  judgeFindings,
  metricFinding,
  raterFindings,
  raterRows,
  ratersByConcern,
  tagRows,
} from "../verdict/diagnostics/findings.ts";
import type { Summary } from "../verdict/summary.ts";
import type { Language } from "../verdict/wording.ts";

const MOST_RATERS = 10;

/** One question that the diagnostics answer, which the terminal and Markdown each lay out in their own way. */
export interface DiagnosticPart {
  title: string;
  findings: Finding[];
  /** A header and its rows, or nothing. */
  table: string[][];
}

export function diagnosticParts(summary: Summary, diagnostics: Diagnostics, language: Language): DiagnosticPart[] {
  if (summary.votes === 0) return [];
  const say = diagnosticWords[language];
  const { raters, judges, metrics, tags } = diagnostics;
  const listed = ratersByConcern(raters)
    .slice(0, MOST_RATERS)
    .map((rater) => (rater.leftOut ? { ...rater, name: `${rater.name} (${say.leftOut})` } : rater));
  const unlisted = raters.each.length > MOST_RATERS ? [[say.moreRaters(raters.each.length - MOST_RATERS)]] : [];
  const parts: DiagnosticPart[] = [
    {
      title: say.ratersTitle,
      findings: raterFindings(raters, language),
      table: listed.length > 1 ? [...raterRows(listed, language), ...unlisted] : [],
    },
    ...judges.map((judge) => ({
      title: say.judgeTitle,
      findings: judgeFindings(judge, summary, language),
      table: judge.agreement ? confusionRows(judge, language) : [],
    })),
    { title: say.metricsTitle, findings: metrics.map((metric) => metricFinding(metric, language)), table: [] },
  ];
  if (tags.length > 1) {
    const findings: Finding[] = [{ tone: "plain", text: say.exploratory }];
    parts.push({ title: say.tagsTitle, findings, table: tagRows(summary, diagnostics, language) });
  }
  return parts.filter(({ findings, table }) => findings.length + table.length > 0);
}
