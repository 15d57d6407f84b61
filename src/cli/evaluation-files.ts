import { accessSync, constants, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { TastetestError } from "../errors.ts";
import type { EvaluationRun } from "../evaluate/evaluation.ts";
import { judgementSheet, pairwiseJudgementsOf, winRateSheet } from "../evaluate/judgement-rows.ts";
import { figureSheet, scoreRecords, scoreSheet } from "../evaluate/score-rows.ts";
import { fileError } from "../files/file-error.ts";
import { refuseToOverwrite } from "../files/refuse-to-overwrite.ts";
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

/** Refuses now what would otherwise fail after the work, or would overwrite a table that is to be read. */
export function checkOutPath(path: string, tableArguments: readonly string[]): void {
  const refuse = (cause: string): never => {
    throw new TastetestError("bad_input", `Cannot write ${path}: ${cause}`);
  };
  if (!writerOf(path)) refuse(`end its name in one of ${Object.keys(WRITERS).join(", ")}.`);
  try {
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) refuse("this is a folder. Name a file.");
  } catch (error) {
    throw fileError(error, path, "write");
  }
  // In `NAME=FILE`, the file may start after any `=`.
  const inputs = tableArguments.flatMap((argument) =>
    argument.split("=").map((_, at, parts) => parts.slice(at).join("=")),
  );
  refuseToOverwrite(path, inputs);
}

/** Writes the format that the extension names. `title` heads a report, and `explain` is how many judgements it lists. */
export function writeEvaluation(path: string, run: EvaluationRun, title: string, explain?: number): Promise<void> {
  return writerOf(path)!(path, run, title, explain);
}

function writerOf(path: string): Writer | undefined {
  return WRITERS[extname(path).toLowerCase()];
}

function* jsonLines(records: Iterable<object>): Generator<string> {
  for (const record of records) yield `${JSON.stringify(record)}\n`;
}
