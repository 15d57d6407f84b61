import type { Evaluation } from "../evaluate/evaluation.ts";
import { evaluationParts } from "./evaluation-parts.ts";
import { markdownTable, markdownText } from "./markdown.ts";

/** An evaluation as a comment for a pull request. */
export function evaluationMarkdown(evaluation: Evaluation): string {
  const { conclusion, gates, metrics, notes, warnings } = evaluation;
  const { sections, tagLines, legend } = evaluationParts(evaluation);
  const list = (lines: readonly string[]): string => lines.map((line) => `- ${markdownText(line)}`).join("\n");
  const folded = (title: string, lines: readonly string[]): string =>
    lines.length === 0 ? "" : `<details><summary>${title}</summary>\n\n${list(lines)}\n\n</details>`;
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
    folded("By tag (exploratory)", tagLines),
    folded(
      "Signatures",
      Object.values(metrics).map(({ signature }) => signature),
    ),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
