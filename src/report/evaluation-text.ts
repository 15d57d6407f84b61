import { styleText } from "node:util";
import type { Evaluation, EvaluationRun, GateResult } from "../evaluate/evaluation.ts";
import type { Language } from "../verdict/wording.ts";
import { evaluationParts } from "./evaluation-parts.ts";
import { type EvaluationWords, evaluationWords } from "./evaluation-words.ts";
import { leastConfident } from "./least-confident.ts";
import { printable } from "./printable.ts";
import { textTable } from "./text-table.ts";

export interface EvaluationView {
  language?: Language;
  /** How many of the least confident judgements to list. */
  explain?: number;
}

/** An evaluation for the terminal, where what comes last stays in view: so do the overview and gates. No warnings. */
export function evaluationText(run: EvaluationRun, { language = "en", explain }: EvaluationView = {}): string {
  const { evaluation } = run;
  const say = evaluationWords(language, run.japanese);
  const { sections, overview, legend } = evaluationParts(evaluation, say);
  const indented = (line: string): string => `  ${printable(line)}`;
  const judgements = leastConfident(run, say, explain);
  const explained = judgements?.entries.flatMap(({ heading, explanation }) => [
    indented(heading),
    ...(explanation ? [styleText("dim", indented(`  ${explanation}`))] : []),
  ]);
  return [
    [styleText("bold", printable(say.sentence(evaluation.conclusion)))],
    ...[...sections, ...overview].map(({ sentences, rows, alignments }) => [
      ...sentences.map(printable),
      ...textTable(rows, alignments).map((line, at) => (at === 0 ? styleText("dim", indented(line)) : indented(line))),
    ]),
    judgements ? [`${judgements.title}:`, ...explained!] : [],
    [legend, ...evaluation.notes.map(say.sentence)].map((note) => styleText("dim", printable(note))),
    evaluation.gates.map((gate) => gateText(gate, say)),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** For below the people's summary, from which it must be told apart. */
export function keptConclusion({ conclusion, japanese = {} }: Evaluation, language: Language = "en"): string {
  const say = evaluationWords(language, japanese);
  return `${styleText("bold", say.apart)}\n${printable(say.sentence(conclusion))}`;
}

export function gateText({ require, passed, reason }: GateResult, say: EvaluationWords): string {
  const outcome = passed ? styleText("green", say.passed) : styleText("red", say.failed.toUpperCase());
  return `${outcome}: ${printable(require)}\n  ${printable(say.sentence(reason))}`;
}
