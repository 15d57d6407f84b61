import type { Evaluation } from "../evaluate/evaluation.ts";
import { evaluationParts } from "./evaluation-parts.ts";
import type { JudgementLines } from "./judgement-lines.ts";
import { markdownTable, markdownText } from "./markdown.ts";

/** An evaluation as a comment for a pull request. */
export function evaluationMarkdown(evaluation: Evaluation, judgements?: JudgementLines): string {
  const { conclusion, gates, metrics, comparisons, notes, warnings } = evaluation;
  const { sections, legend } = evaluationParts(evaluation);
  const list = (lines: readonly string[]): string => lines.map((line) => `- ${markdownText(line)}`).join("\n");
  const signatures = [...Object.values(comparisons), ...Object.values(metrics)].map(({ signature }) => signature);
  const blocks = [
    `### ${markdownText(conclusion)}`,
    gates
      .map(
        ({ require, passed, reason }) =>
          `- ${passed ? "✅ Passed" : "❌ **Failed**"}: ${markdownText(require)}. ${markdownText(reason)}`,
      )
      .join("\n"),
    ...sections.flatMap(({ sentences, rows, alignments }) => [
      ...sentences.map(markdownText),
      rows.length > 0 && markdownTable(rows, alignments),
    ]),
    list([...warnings.map((warning) => `Warning: ${warning}`), legend, ...notes]),
    judgements &&
      `<details><summary>${judgements.title.replace(/:$/, "")}</summary>\n\n${list(judgements.entries.map(({ heading, explanation }) => `${heading}. ${explanation}`))}\n\n</details>`,
    `<details><summary>Signatures</summary>\n\n${list(signatures)}\n\n</details>`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
