import { basename } from "node:path";
import { countOf } from "../../count.ts";
import { TastetestError } from "../../errors.ts";
import { runEvaluation } from "../../evaluate/evaluate.ts";
import type { Evaluation, EvaluationRun } from "../../evaluate/evaluation.ts";
import type { EvaluateOptions } from "../../evaluate/plan-evaluation.ts";
import { readTable } from "../../files/read-table.ts";
import { refuseToOverwrite } from "../../files/refuse-to-overwrite.ts";
import { resolveMetrics } from "../../metrics/resolve-metrics.ts";
import { describeTable } from "../../report/describe-table.ts";
import { evaluationText, gateText } from "../../report/evaluation-text.ts";
import { printable } from "../../report/printable.ts";
import type { EvalFlags } from "../eval-options.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { createOutput, type OutputFlags, warn } from "../output.ts";
import { showProgress } from "../show-progress.ts";
import { type TableFlags, toReadTableOptions } from "../table-options.ts";

type Flags = EvalFlags & TableFlags & OutputFlags;

export async function evalCommand(files: string[], flags: Flags): Promise<void> {
  checkSource(files, flags);
  // A mistyped name is reported before a large file is read.
  resolveMetrics(flags.metric ?? []);
  const writer = flags.out && (await import("../evaluation-files.ts"));
  for (const path of flags.out ?? []) writer!.checkOutPath(path, files);

  const options: EvaluateOptions = { ...flags, metrics: flags.metric };
  const run = await (flags.dataset === undefined
    ? scoreFiles(files, flags, options)
    : scoreDataset(flags.dataset, flags, options));

  const { evaluation } = run;
  const output = createOutput(flags);
  evaluation.warnings.forEach(warn);
  if (!flags.json) process.stderr.write("\n");
  output.result(evaluation, () => evaluationText(evaluation));
  if (flags.json) for (const gate of evaluation.gates) output.say(gateText(gate));

  const title = flags.dataset ?? run.table.files.map(({ name }) => basename(name)).join(", ");
  for (const path of flags.out ?? []) {
    await writer!.writeEvaluation(path, run, title);
    output.say(`Wrote ${printable(path)}.`);
  }
  process.exitCode = exitStatusOf(evaluation);
}

function checkSource(files: readonly string[], flags: Flags): void {
  const refuse = (message: string): never => {
    throw new TastetestError("bad_input", message);
  };
  if (flags.dataset === undefined) {
    if (files.length === 0)
      refuse("Name a table to score, as in `tastetest eval answers.csv`, or a stored one with --dataset NAME.");
    if (flags.workspace !== undefined)
      refuse("--workspace says where a stored dataset is. Add --dataset NAME, or leave it out.");
    return;
  }
  if (files.length > 0) refuse("Give a table or --dataset, not both.");
  const forFiles = (["column", "models", "sheet", "encoding", "empty"] as const).find(
    (flag) => flags[flag] !== undefined,
  );
  if (forFiles)
    refuse(
      `--${forFiles} says how to read a file, and a dataset has been read already. Leave it out, or score the file.`,
    );
}

async function scoreFiles(files: string[], flags: Flags, options: EvaluateOptions): Promise<EvaluationRun> {
  const table = await readTable(files, toReadTableOptions(flags));
  // Not on standard output, which starts with the conclusion.
  process.stderr.write(`${describeTable(table)}\n`);
  return showProgress((onProgress) => runEvaluation(table, { ...options, onProgress }));
}

async function scoreDataset(name: string, flags: Flags, options: EvaluateOptions): Promise<EvaluationRun> {
  const { withDataset } = await import("../with-services.ts");
  const { evaluateDataset } = await import("../../evaluate/evaluate-dataset.ts");
  const { filesOf } = await import("../../store/datasets.ts");
  return withDataset([name], flags, async ({ store }, dataset) => {
    for (const path of flags.out ?? []) refuseToOverwrite(path, filesOf(dataset));
    const run = await showProgress((onProgress) => evaluateDataset(store, dataset.id, { ...options, onProgress }));
    const items = countOf(run.evaluation.items, "item");
    process.stderr.write(`Scored the ${items} of "${printable(name)}", and kept the scores for its results page.\n`);
    return run;
  });
}

function exitStatusOf({ gates, metrics }: Evaluation): number {
  if (gates.some(({ passed }) => !passed)) return EXIT_STATUS.gateFailed;
  const figures = Object.values(metrics).flatMap(({ models }) => Object.values(models));
  return figures.some(({ failed }) => failed > 0) ? EXIT_STATUS.incomplete : EXIT_STATUS.done;
}
