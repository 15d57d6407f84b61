import type { ItemJudgement } from "./judgement.ts";
import type { Score } from "./score.ts";
import { type MetricScores, ScoreColumnWriter } from "./score-column.ts";

/** Each answer's score on a judged metric. On a pairwise one, that is the share of its comparisons that it won. */
export function scoresOfJudgements(
  { metric, signature, byItem }: { metric: string; signature: string; byItem: readonly ItemJudgement[][] },
  models: number,
): MetricScores {
  const writers = Array.from({ length: models }, () => new ScoreColumnWriter(byItem.length));
  for (const [item, judgements] of byItem.entries()) {
    for (const [model, writer] of writers.entries()) writer.write(item, scoreOf(model, judgements));
  }
  return { metric, signature, columns: writers.map(({ column }) => column) };
}

function scoreOf(model: number, judgements: readonly ItemJudgement[]): number | Score {
  const own = judgements.filter((judgement) => judgement.model === model || judgement.baseline === model);
  const scores = own.flatMap((judgement) => {
    if (judgement.status !== "scored") return [];
    if ("score" in judgement) return judgement.score;
    return judgement.choice === "TIE"
      ? 0.5
      : Number((judgement.choice === "CANDIDATE") === (judgement.model === model));
  });
  if (scores.length > 0) return scores.reduce((sum, score) => sum + score) / scores.length;
  return own[0] as Score;
}
