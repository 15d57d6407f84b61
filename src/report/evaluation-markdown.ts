import type { EvaluationRun } from "../evaluate/evaluation.ts";
import { evaluationParts } from "./evaluation-parts.ts";
import type { EvaluationView } from "./evaluation-text.ts";
import { evaluationWords } from "./evaluation-words.ts";
import { leastConfident } from "./least-confident.ts";
import { markdownList, markdownTable, markdownText } from "./markdown.ts";

/** An evaluation as a comment for a pull request, whose reader first wants to know whether the gates passed. */
export function evaluationMarkdown(run: EvaluationRun, { language = "en", explain = 10 }: EvaluationView): string {
  const { conclusion, gates, metrics, comparisons, notes, warnings } = run.evaluation;
  const say = evaluationWords(language, run.japanese);
  const { sections, overview, legend } = evaluationParts(run.evaluation, say);
  const judgements = leastConfident(run, say, explain);
  const signatures = [...Object.values(comparisons), ...Object.values(metrics)].map(({ signature }) => signature);
  const gateLines = gates.map(
    ({ require, passed, reason }) =>
      `- ${passed ? `✅ ${say.passed}` : `❌ **${say.failed}**`}: ${markdownText(require)}. ${markdownText(say.sentence(reason))}`,
  );
  const failed = gates.filter(({ passed }) => !passed).length;
  const blocks = [
    ...(gates.length > 0 ? [`### ${say.gates(failed, gates.length)}`, gateLines.join("\n")] : []),
    `### ${markdownText(say.sentence(conclusion))}`,
    ...[...overview, ...sections].flatMap(({ sentences, rows, alignments }) => [
      ...sentences.map(markdownText),
      rows.length > 0 && markdownTable(rows, alignments),
    ]),
    markdownList([
      ...warnings.map((warning) => `${say.warning}: ${say.sentence(warning)}`),
      legend,
      ...notes.map(say.sentence),
    ]),
    judgements &&
      folded(
        judgements.title,
        judgements.entries.map(({ heading, explanation }) => `${heading}. ${explanation}`),
      ),
    folded(say.signatures, signatures),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function folded(title: string, lines: readonly string[]): string {
  return `<details><summary>${title}</summary>\n\n${markdownList(lines)}\n\n</details>`;
}
