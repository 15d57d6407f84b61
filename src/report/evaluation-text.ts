import { styleText } from "node:util";
import type { Evaluation, GateResult } from "../evaluate/evaluation.ts";
import { evaluationParts } from "./evaluation-parts.ts";
import type { JudgementLines } from "./judgement-lines.ts";
import { printable } from "./printable.ts";
import { textTable } from "./text-table.ts";

/** An evaluation for the terminal: the conclusion, each metric, the tags, then the gates. Warnings are not included. */
export function evaluationText(evaluation: Evaluation, judgements?: JudgementLines): string {
  const { sections, legend } = evaluationParts(evaluation);
  const indented = (line: string): string => `  ${printable(line)}`;
  const explained = judgements?.entries.flatMap(({ heading, explanation }) => [
    indented(heading),
    ...(explanation ? [styleText("dim", indented(`  ${explanation}`))] : []),
  ]);
  return [
    [styleText("bold", printable(evaluation.conclusion))],
    ...sections.map(({ sentences, rows, alignments }) => [
      ...sentences.map(printable),
      ...textTable(rows, alignments).map((line, at) => (at === 0 ? styleText("dim", indented(line)) : indented(line))),
    ]),
    judgements ? [judgements.title, ...explained!] : [],
    [legend, ...evaluation.notes].map((note) => styleText("dim", printable(note))),
    evaluation.gates.map(gateText),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export function gateText({ require, passed, reason }: GateResult): string {
  return `${passed ? styleText("green", "Passed") : styleText("red", "FAILED")}: ${printable(require)}\n  ${printable(reason)}`;
}
