import { basename, extname } from "node:path";
import { countOf } from "../../count.ts";
import { TastetestError } from "../../errors.ts";
import type { Evaluation, EvaluationRun } from "../../evaluate/evaluation.ts";
import type { RunOptions } from "../../evaluate/plan-evaluation.ts";
import { type PreparedEvaluation, prepareEvaluation } from "../../evaluate/prepare-evaluation.ts";
import { readTable } from "../../files/read-table.ts";
import { refuseToOverwrite } from "../../files/refuse-to-overwrite.ts";
import type { Judge } from "../../judge/judge.ts";
import { resolveMetrics } from "../../metrics/resolve-metrics.ts";
import type { CallTotals } from "../../providers/caller.ts";
import { describeTable } from "../../report/describe-table.ts";
import { evaluationText, gateText } from "../../report/evaluation-text.ts";
import { evaluationWords } from "../../report/evaluation-words.ts";
import { printable } from "../../report/printable.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import type { EvalFlags } from "../options/eval-options.ts";
import type { JudgeFlags } from "../options/judge-options.ts";
import type { SlackFlags } from "../options/output-options.ts";
import { type TableFlags, toReadTableOptions } from "../options/table-options.ts";
import { commandLine, createOutput, reportFault, warn } from "../output.ts";
import { showProgress } from "../show-progress.ts";
import type { SlackOutput } from "../slack-output.ts";
import { withJudge } from "../with-judge.ts";

type Flags = EvalFlags & TableFlags & JudgeFlags & SlackFlags;

export async function evalCommand(files: string[], flags: Flags): Promise<void> {
  checkSource(files, flags);
  // A mistyped name is reported before a large file is read, and a missing setting before anything is paid for.
  if (!flags.rubric && flags.criterion === undefined) resolveMetrics(flags.metric ?? []);
  const writer = flags.out && (await import("../write-evaluation.ts"));
  for (const path of flags.out ?? []) writer!.checkOutPath(path, [...files, ...(flags.rubric ?? [])]);
  const rubrics =
    flags.rubric && (await Promise.all(flags.rubric.map((await import("../../files/read-rubric.ts")).readRubric)));
  const slack = flags.slack && !flags.dryRun && (await openSlack(flags));

  const options: RunOptions = { ...flags, metrics: flags.metric, rubrics, judge: undefined };
  const run = await (flags.dataset === undefined
    ? scoreFiles(files, flags, options)
    : scoreDataset(flags.dataset, flags, options));
  if (!run) return;

  const { evaluation } = run;
  const output = createOutput(flags);
  const language = (["en", "ja"] as const).find((code) => code === flags.language);
  const title = flags.dataset ?? run.table.files.map(({ name }) => basename(name)).join(", ");
  const view = { title, language, explain: flags.explain };
  const say = evaluationWords(language ?? "en", run.japanese);
  evaluation.warnings.map(say.sentence).forEach(warn);
  if (!flags.json) process.stderr.write("\n");
  output.result(evaluation, () => evaluationText(run, view));
  if (flags.json) for (const gate of evaluation.gates) output.say(gateText(gate, say));

  for (const path of flags.out ?? []) {
    await writer!.writeEvaluation(path, run, view);
    output.wrote(path);
  }
  process.exitCode = exitStatusOf(evaluation);
  if (!slack) return;
  await slack.postEvaluation(title, run, language).catch((error: unknown) => {
    reportFault(error);
    process.exitCode ||= EXIT_STATUS.incomplete;
  });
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

async function openSlack(flags: Flags): Promise<SlackOutput> {
  const { openSlackOutput } = await import("../slack-output.ts");
  if (flags.dataset === undefined) return openSlackOutput(flags);
  const { withDataset } = await import("../with-services.ts");
  return withDataset([flags.dataset], flags, (_, { slackChannel }) => openSlackOutput(flags, slackChannel));
}

/** A "file" that is not there and looks like none is a dataset's name, or what a flag before it left over. */
function withHint(error: unknown, files: readonly string[]): unknown {
  if (!(error instanceof TastetestError) || error.code !== "not_found") return error;
  const word = files.find((file) => !/^\.[a-z]/i.test(extname(file)) && error.message.includes(` ${file}:`));
  if (word === undefined) return error;
  const hint =
    files.length === 1
      ? `For a stored dataset: ${commandLine("eval", "--dataset", word)}`
      : "Put commas in a list (--metric bleu,chrf), and quotes around a condition (--require 'new.bleu >= 0.3').";
  return new TastetestError(error.code, `${error.message}\n${hint}`);
}

async function scoreFiles(files: string[], flags: Flags, options: RunOptions): Promise<EvaluationRun | undefined> {
  const table = await readTable(files, toReadTableOptions(flags)).catch((error) => {
    throw withHint(error, files);
  });
  // Not on standard output, which starts with the conclusion.
  process.stderr.write(`${describeTable(table)}\n`);
  const score = async (judge?: Judge): Promise<EvaluationRun | undefined> =>
    carryOut(await prepareEvaluation(table, { ...options, judge }), flags, judge);
  if (flags.judge === undefined) return score();
  const { findHome } = await import("../../files/home.ts");
  const { withServices } = await import("../with-services.ts");
  return withServices(findHome(process.env), (services) => withJudge(services, flags, score));
}

async function scoreDataset(name: string, flags: Flags, options: RunOptions): Promise<EvaluationRun | undefined> {
  const { withDataset } = await import("../with-services.ts");
  const { prepareDataset } = await import("../../evaluate/prepare-dataset.ts");
  const { filesOf } = await import("../../store/datasets.ts");
  return withDataset([name], flags, async (services, dataset) => {
    for (const path of flags.out ?? []) refuseToOverwrite(path, filesOf(dataset));
    const run = await withJudge(services, flags, async (judge) =>
      carryOut(await prepareDataset(services.store, dataset.id, { ...options, judge }), flags, judge),
    );
    if (!run || countScores(run.evaluation).scored === 0) return run;
    const items = countOf(run.evaluation.items, "item");
    process.stderr.write(`Scored the ${items} of "${printable(name)}", and kept the scores for its results page.\n`);
    return run;
  });
}

/** Gives nothing after a dry run. */
async function carryOut(
  { bill, run }: PreparedEvaluation,
  flags: Flags,
  judge?: Judge,
): Promise<EvaluationRun | undefined> {
  if (!judge) return showProgress(run);
  const { confirmBill } = await import("../confirm-bill.ts");
  const { showCallProgress } = await import("../show-call-progress.ts");
  const free = { model: judge.caller.model, calls: 0, inputTokens: 0, outputTokens: 0, cost: 0 };
  if (!(await confirmBill([bill ?? free], flags))) return undefined;
  const { caller } = judge;
  // Judgements that stored replies settled never reach the caller.
  const totals = (): CallTotals => ({ ...caller.totals(), cached: caller.totals().cached + (bill?.cached ?? 0) });
  return showCallProgress([{ ...caller, totals }], run);
}

function countScores({ metrics, comparisons }: Evaluation): { scored: number; failed: number } {
  const counts = [
    ...Object.values(metrics).flatMap(({ models }) => Object.values(models)),
    ...Object.values(comparisons).map(({ votes, failed }) => ({ scored: votes, failed })),
  ];
  const sum = (key: "scored" | "failed"): number => counts.reduce((total, each) => total + each[key], 0);
  return { scored: sum("scored"), failed: sum("failed") };
}

function exitStatusOf(evaluation: Evaluation): number {
  if (evaluation.gates.some(({ passed }) => !passed)) return EXIT_STATUS.gateFailed;
  const { scored, failed } = countScores(evaluation);
  if (failed > 0) return EXIT_STATUS.incomplete;
  if (scored > 0) return EXIT_STATUS.done;
  reportFault(new TastetestError("bad_input", "Every answer was skipped. The warnings above say why."));
  return EXIT_STATUS.badInput;
}
