import { countOf } from "../count.ts";
import type { EvaluationRun } from "../evaluate/evaluation.ts";
import type { ItemJudgement } from "../metrics/judgement.ts";

/** Up to this many are all shown, unasked. */
const FEW = 6;

type Made = Extract<ItemJudgement, { status: "scored" }>;

export interface JudgementLines {
  title: string;
  entries: { heading: string; explanation: string }[];
}

/** The judgements that most need a person's look, in words. With no `count`, all of them if they are few, else none. */
export function leastConfident({ table, judgements }: EvaluationRun, count?: number): JudgementLines | undefined {
  const made = judgements.flatMap(({ metric, byItem }) =>
    byItem.flatMap((all, item) =>
      all.flatMap((judgement) => (judgement.status === "scored" ? { metric, item, judgement } : [])),
    ),
  );
  if (made.length === 0 || (count === undefined && made.length > FEW)) return undefined;
  const shown = made.sort((a, b) => a.judgement.confidence - b.judgement.confidence).slice(0, count);
  const which = shown.length < made.length ? `The ${shown.length} least confident of ` : "The judge's reasons for ";
  return {
    title: `${which}${countOf(made.length, "judgement")}:`,
    entries: shown.map(({ metric, item, judgement }) => ({
      heading: `Item ${table.items[item]!.id}, ${metric}, ${resultOf(judgement, table.models)}${confidenceOf(judgement)}`,
      explanation: judgement.explanation.replace(/\s+/g, " "),
    })),
  };
}

function resultOf(judgement: Made, models: readonly string[]): string {
  const model = models[judgement.model];
  if ("score" in judgement) return `${model}: ${judgement.score}`;
  const result = { BASELINE: "A wins", CANDIDATE: "B wins", TIE: "a tie" }[judgement.choice];
  return `${models[judgement.baseline!]} (A) against ${model} (B): ${result}`;
}

function confidenceOf({ confidence, samples }: Made): string {
  return samples === 0 ? "" : `, confidence ${confidence.toFixed(2)} of ${countOf(samples, "sample")}`;
}
