import { TastetestError } from "../errors.ts";
import { type Judge, type JudgeOptions, judgePairwise, judgePointwise } from "../judge/judge.ts";
import type { Messages } from "../judge/trial.ts";
import type { Choice, FailedJudgement } from "../metrics/judgement.ts";
import type { JudgedMetric } from "../metrics/metric.ts";
import { resolveMetrics } from "../metrics/resolve-metrics.ts";
import { shortestFloat } from "../shortest-float.ts";
import type { Question, RubricQuestion, TemplateQuestion } from "./question.ts";
import { VertexError } from "./vertex-error.ts";

interface JudgedResult {
  score?: number;
  pairwiseChoice?: Choice;
  explanation?: string;
  confidence?: number;
  customOutput?: { rawOutputs: { rawOutput: string[] } };
}

/** The service's own number, for when there is no consensus to stop at. */
const RAW_SAMPLES = 4;

const OTHER: Record<Choice, Choice> = { BASELINE: "CANDIDATE", CANDIDATE: "BASELINE", TIE: "TIE" };

export async function askJudge(
  judge: Judge | undefined,
  question: Question,
  signal: AbortSignal,
): Promise<JudgedResult> {
  if (!judge) {
    const advice = "Start it with one: tastetest serve --judge PROVIDER:MODEL";
    throw new VertexError("FAILED_PRECONDITION", `This metric needs a judge, and the server has none. ${advice}`);
  }
  const options = { samples: question.samples, flip: question.flip, signal };
  try {
    if (question.kind === "rubric") return await byRubric(judge, question, options);
    return await (question.raw ? rawReplies : byTemplate)(judge, question, options);
  } catch (error) {
    // A wrong key or model is the server's set-up, not the request's argument.
    if (!(error instanceof TastetestError) || error.code !== "bad_input") throw error;
    throw new VertexError("FAILED_PRECONDITION", `The server's judge cannot be used. ${error.message}`);
  }
}

async function byRubric(judge: Judge, question: RubricQuestion, options: JudgeOptions): Promise<JudgedResult> {
  const { metric, prompt, context, reference, baseline } = question;
  const { rubric } = resolveMetrics([metric])[0] as JudgedMetric;
  const task = { rubric, instance: { prompt, context, references: reference === undefined ? [] : [reference] } };
  const answer = { text: question.answer };
  const judgement =
    baseline === undefined
      ? await judgePointwise(judge, { ...task, answer }, options)
      : await judgePairwise(judge, { ...task, baseline: { text: baseline }, candidate: answer }, options);
  if (judgement.status === "failed") throw errorFor(judgement);
  return {
    ...("score" in judgement ? { score: judgement.score } : { pairwiseChoice: judgement.choice }),
    explanation: judgement.explanation,
    confidence: shortestFloat(judgement.confidence),
  };
}

async function byTemplate(judge: Judge, question: TemplateQuestion, options: JudgeOptions): Promise<JudgedResult> {
  const { system, pair } = question;
  const finish = (text: string): { system?: string; text: string } => ({ system, text: text + (pair?.key ?? "") });
  const prompt = finish(question.prompt);
  const judgement = pair
    ? await judgePairwise(
        judge,
        { prompt, flipped: pair.flipped === undefined ? undefined : finish(pair.flipped) },
        options,
      )
    : await judgePointwise(judge, { prompt }, options);
  if (judgement.status === "failed") throw errorFor(judgement);
  const { explanation } = judgement;
  if ("score" in judgement) return { score: shortestFloat(judgement.score), explanation };
  return { pairwiseChoice: pair!.candidateIsA ? OTHER[judgement.choice] : judgement.choice, explanation };
}

/** The client reads these itself, so the prompt goes as it is, and in one order. */
async function rawReplies(judge: Judge, question: TemplateQuestion, { signal }: JudgeOptions): Promise<JudgedResult> {
  const messages: Messages = [{ role: "user", text: question.prompt }];
  if (question.system) messages.unshift({ role: "system", text: question.system });
  const replies = Array.from({ length: question.samples ?? judge.samples ?? RAW_SAMPLES }, async (_, sample) => {
    const result = await judge.caller.call({ messages, sample }, signal);
    if (result.status === "failed") throw errorFor(result);
    return result.text;
  });
  return { customOutput: { rawOutputs: { rawOutput: await Promise.all(replies) } } };
}

function errorFor({ kind, reason }: Pick<FailedJudgement, "kind" | "reason">): VertexError {
  const status =
    kind === "overloaded" ? "UNAVAILABLE" : kind === "too_long" ? "INVALID_ARGUMENT" : "FAILED_PRECONDITION";
  return new VertexError(status, `The judge gave no result: ${reason}.`);
}
