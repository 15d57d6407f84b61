import type { Evaluation } from "../evaluate/evaluation.ts";
import { evaluationParts } from "./evaluation-parts.ts";
import { markdownTable, markdownText } from "./markdown.ts";

/** An evaluation as a comment for a pull request. */
export function evaluationMarkdown(evaluation: Evaluation): string {
  const { conclusion, gates, metrics, notes, warnings } = evaluation;
  const { sections, legend } = evaluationParts(evaluation);
  const list = (lines: readonly string[]): string => lines.map((line) => `- ${markdownText(line)}`).join("\n");
  const signatures = Object.values(metrics).map(({ signature }) => signature);
  const blocks = [
    `### ${markdownText(conclusion)}`,
    gates
      .map(
        ({ require, passed, reason }) =>
          `- ${passed ? "✅ Passed" : "❌ **Failed**"}: ${markdownText(require)}. ${markdownText(reason)}`,
      )
      .join("\n"),
    ...sections.flatMap(({ sentence = "", rows, alignments }) => [
      markdownText(sentence),
      rows.length > 0 && markdownTable(rows, alignments),
    ]),
    list([...warnings.map((warning) => `Warning: ${warning}`), legend, ...notes]),
    `<details><summary>Signatures</summary>\n\n${list(signatures)}\n\n</details>`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
