import type { FailedJudgement, PairwiseJudgement, PointwiseJudgement } from "../metrics/judgement.ts";
import type { JudgedMetric } from "../metrics/metric.ts";
import type { Rubric } from "../metrics/rubrics/rubric.ts";
import type { Caller } from "../providers/caller.ts";
import { type FinishedPrompt, finishedPairwise, finishedPointwise } from "./finished-prompt.ts";
import { pairwiseConsensus } from "./pairwise-consensus.ts";
import { pointwiseConsensus } from "./pointwise-consensus.ts";
import { type Answer, type Instance, pairwisePrompt, pointwisePrompt } from "./rubric-prompt.ts";
import { type Drawing, type Messages, runTrial, type Trial } from "./trial.ts";

export interface Judge {
  caller: Caller;
  /** The most calls for one judgement. */
  samples?: number;
  /** Of the explanations, as a name or a code. By default the prompt's. */
  language?: string;
}

export interface JudgeOptions {
  /** Draws exactly this many samples, however soon the result is plain. In both orders, an odd number is rounded up. */
  samples?: number;
  /** With `false`, two answers are shown in one order only. */
  flip?: boolean;
  signal?: AbortSignal;
}

export type PointwiseTask =
  | { rubric: Rubric; instance: Instance; answer: Answer }
  /** Any finite score is taken, as the scale is known only to the prompt. */
  | { prompt: FinishedPrompt };

export type PairwiseTask =
  | { rubric: Rubric; instance: Instance; baseline: Answer; candidate: Answer }
  /** `prompt` has the baseline as A, and `flipped` has it as B. With no `flipped`, there is one order. */
  | { prompt: FinishedPrompt; flipped?: FinishedPrompt };

export type RubricTask = Extract<PointwiseTask | PairwiseTask, { rubric: Rubric }>;

const MOST_SAMPLES = 8;
const MOST_ROUNDS = 4;

/** Trouble that every call would meet, such as a wrong key, is thrown. */
export function judgePointwise(
  judge: Judge,
  task: PointwiseTask,
  options: JudgeOptions = {},
): Promise<PointwiseJudgement | FailedJudgement> {
  return runTrial(judge.caller, pointwiseTrial(judge, task, options), options.signal);
}

export function judgePairwise(
  judge: Judge,
  task: PairwiseTask,
  options: JudgeOptions = {},
): Promise<PairwiseJudgement | FailedJudgement> {
  return runTrial(judge.caller, pairwiseTrial(judge, task, options), options.signal);
}

export function pointwiseTrial(
  judge: Judge,
  task: PointwiseTask,
  options: JudgeOptions = {},
): Trial<PointwiseJudgement | FailedJudgement> {
  const [messages] = "prompt" in task ? [finishedPointwise(task.prompt, judge.language)] : promptsOf(judge, task);
  return pointwiseConsensus(
    messages!,
    drawingOf(judge, "pointwise", options),
    "rubric" in task ? task.rubric : undefined,
  );
}

export function pairwiseTrial(
  judge: Judge,
  task: PairwiseTask,
  options: JudgeOptions = {},
): Trial<PairwiseJudgement | FailedJudgement> {
  const orders =
    "prompt" in task
      ? [task.prompt, task.flipped].flatMap((prompt) => (prompt ? [finishedPairwise(prompt, judge.language)] : []))
      : promptsOf(judge, task);
  return pairwiseConsensus(options.flip === false ? orders.slice(0, 1) : orders, drawingOf(judge, "pairwise", options));
}

/** What the judge is sent, in each order. */
export function promptsOf({ language }: Judge, task: RubricTask): Messages[] {
  const { rubric, instance } = task;
  if ("answer" in task) return [pointwisePrompt(rubric, instance, task.answer, language)];
  return [
    pairwisePrompt(rubric, instance, task.baseline, task.candidate, language),
    pairwisePrompt(rubric, instance, task.candidate, task.baseline, language),
  ];
}

/** For one judgement, apart from replies that are asked for again. Two answers take one to four rounds of two calls. */
export function mostCalls({ samples = MOST_SAMPLES }: Judge, kind: JudgedMetric["kind"]): number {
  return kind === "pointwise" ? samples : 2 * Math.max(1, Math.min(MOST_ROUNDS, Math.floor(samples / 2)));
}

function drawingOf(judge: Judge, kind: JudgedMetric["kind"], { samples }: JudgeOptions): Drawing {
  return { samples: samples ?? mostCalls(judge, kind), inFull: samples !== undefined };
}
