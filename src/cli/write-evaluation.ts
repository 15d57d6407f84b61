import { extname } from "node:path";
import type { EvaluationRun } from "../evaluate/evaluation.ts";
import { judgementSheet, pairwiseJudgementsOf, winRateSheet } from "../evaluate/judgement-rows.ts";
import { figureSheet, scoreRecords, scoreSheet } from "../evaluate/score-rows.ts";
import { checkWritable } from "../files/check-writable.ts";
import { replaceFile, writeRows } from "../files/write-rows.ts";
import { evaluationMarkdown } from "../report/evaluation-markdown.ts";
import type { EvaluationView } from "../report/evaluation-text.ts";

type View = EvaluationView & { title: string };
type Writer = (path: string, run: EvaluationRun, view: View) => Promise<void>;

const WRITERS: Record<string, Writer> = {
  ".html": async (path, run, { title }) => {
    const { evaluationHtml } = await import("../report/evaluation-html.ts");
    return replaceFile(path, await evaluationHtml(run, { title }));
  },
  ".md": (path, run, view) => replaceFile(path, [evaluationMarkdown(run, view)]),
  ".json": (path, { evaluation }) => replaceFile(path, [`${JSON.stringify(evaluation, null, 2)}\n`]),
  ".csv": (path, run) => writeRows(path, [run.scores.length > 0 ? scoreSheet(run, true) : judgementSheet(run)]),
  ".xlsx": (path, run) =>
    writeRows(path, [
      ...(run.scores.length > 0 ? [scoreSheet(run), figureSheet(run.evaluation)] : []),
      ...(pairwiseJudgementsOf(run).length > 0 ? [judgementSheet(run), winRateSheet(run)] : []),
    ]),
  ".jsonl": (path, run) => replaceFile(path, jsonLines(scoreRecords(run))),
};

export function checkOutPath(path: string, inputs: readonly string[]): void {
  checkWritable(path, Object.keys(WRITERS), inputs);
}

/** Writes the format that the extension names. */
export function writeEvaluation(path: string, run: EvaluationRun, view: View): Promise<void> {
  return WRITERS[extname(path).toLowerCase()]!(path, run, view);
}

function* jsonLines(records: Iterable<object>): Generator<string> {
  for (const record of records) yield `${JSON.stringify(record)}\n`;
}
