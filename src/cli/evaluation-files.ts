import { extname } from "node:path";
import type { EvaluationRun } from "../evaluate/evaluation.ts";
import { judgementSheet, pairwiseJudgementsOf, winRateSheet } from "../evaluate/judgement-rows.ts";
import { figureSheet, scoreRecords, scoreSheet } from "../evaluate/score-rows.ts";
import { checkWritable } from "../files/check-writable.ts";
import { replaceFile, writeRows } from "../files/write-rows.ts";
import { evaluationMarkdown } from "../report/evaluation-markdown.ts";
import { leastConfident } from "../report/judgement-lines.ts";

type Writer = (path: string, run: EvaluationRun, title: string, explain?: number) => Promise<void>;

const WRITERS: Record<string, Writer> = {
  ".html": async (path, run, title) => {
    const { evaluationHtml } = await import("../report/evaluation-html.ts");
    return replaceFile(path, await evaluationHtml(run, { title }));
  },
  ".md": (path, run, _, explain = 10) =>
    replaceFile(path, [evaluationMarkdown(run.evaluation, leastConfident(run, explain))]),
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

/** Writes the format that the extension names. `title` heads a report, and `explain` is how many judgements it lists. */
export function writeEvaluation(path: string, run: EvaluationRun, title: string, explain?: number): Promise<void> {
  return WRITERS[extname(path).toLowerCase()]!(path, run, title, explain);
}

function* jsonLines(records: Iterable<object>): Generator<string> {
  for (const record of records) yield `${JSON.stringify(record)}\n`;
}
