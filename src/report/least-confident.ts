import type { EvaluationRun } from "../evaluate/evaluation.ts";
import type { ItemJudgement } from "../metrics/judgement.ts";
import type { EvaluationWords } from "./evaluation-words.ts";

/** Up to this many are all shown, unasked. */
const FEW = 6;

type Made = Extract<ItemJudgement, { status: "scored" }>;

interface JudgementLines {
  title: string;
  entries: { heading: string; explanation: string }[];
}

/** The judgements that most need a person's look, in words. With no `count`, all of them if they are few, else none. */
export function leastConfident(
  { table, judgements }: EvaluationRun,
  say: EvaluationWords,
  count?: number,
): JudgementLines | undefined {
  const made = judgements.flatMap(({ metric, byItem }) =>
    byItem.flatMap((all, item) =>
      all.flatMap((judgement) => (judgement.status === "scored" ? { metric, item, judgement } : [])),
    ),
  );
  if (made.length === 0 || (count === undefined && made.length > FEW)) return undefined;
  const shown = made.sort((a, b) => a.judgement.confidence - b.judgement.confidence).slice(0, count);
  return {
    title: say.reasons(shown.length, made.length),
    entries: shown.map(({ metric, item, judgement }) => ({
      heading: [
        say.item(table.items[item]!.id),
        metric,
        resultOf(judgement, table.models, say),
        ...(judgement.samples > 0 ? [say.confidence(judgement.confidence.toFixed(2), judgement.samples)] : []),
      ].join(", "),
      explanation: judgement.explanation.replace(/\s+/g, " "),
    })),
  };
}

function resultOf(judgement: Made, models: readonly string[], say: EvaluationWords): string {
  const model = models[judgement.model]!;
  if ("score" in judgement) return `${model}: ${judgement.score}`;
  return `${say.pair(models[judgement.baseline!]!, model)}: ${say.choices[judgement.choice]}`;
}
