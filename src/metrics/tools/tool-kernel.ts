import { type Kernel, type KernelContext, oncePerItem, type Texts } from "../kernel.ts";
import type { Score } from "../score.ts";
import { BROKEN_REFERENCE } from "../skip-reason.ts";
import { type ParsedCell, parseToolCalls, type ToolCall } from "./parse-tool-calls.ts";

export type Grade = number | { status: "scored"; score: number; reason: string };

export function zero(reason: string): Grade {
  return { status: "scored", score: 0, reason };
}

/**
 * A kernel that grades an answer's calls against each reference's and keeps the best. `expected` is undefined for an
 * item with no reference. A broken answer scores 0; a broken reference skips the item, and so does one in prose, unless
 * the metric needs none.
 */
export function toolKernel(
  context: KernelContext,
  signature: string[],
  grade: (calls: ToolCall[], expected?: ToolCall[]) => Grade,
  { needsReference = true } = {},
): Kernel {
  const answersTo = sharedAnswerCalls(context);
  const referencesOf = context.share("reference calls", () =>
    oncePerItem((texts) => texts.references.map(parseToolCalls)),
  );
  return {
    signature: [`nrefs:${context.settings.references.count}`, ...signature],
    score(texts: Texts, answer: number): number | Score {
      const references = referencesOf(texts).filter(({ form }) => needsReference || form !== "other");
      const broken = references.find(({ form, fault }) => form !== "calls" || fault);
      if (broken)
        return { status: "skipped", reason: `${BROKEN_REFERENCE}: ${broken.fault ?? "it holds no tool calls"}` };
      const { form, calls, fault } = answersTo(texts)[answer]!;
      if (form === "broken") return zero(fault!);
      if (references.length === 0) return grade(calls);
      return references
        .map((reference) => grade(calls, reference.calls))
        .reduce((best, next) => (scoreOf(next) > scoreOf(best) ? next : best));
    },
  };
}

export function sharedAnswerCalls(context: KernelContext): (texts: Texts) => ParsedCell[] {
  return context.share("answer calls", () => oncePerItem((texts) => texts.answers.map(parseToolCalls)));
}

function scoreOf(grade: Grade): number {
  return typeof grade === "number" ? grade : grade.score;
}
