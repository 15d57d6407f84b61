import type { ReactNode } from "react";
import { scoreAt } from "../../metrics/score-column.ts";
import { AnswerJudgements } from "./judgements.tsx";
import { ScoreList } from "./score-list.tsx";
import type { ItemProps } from "./scored-items.ts";
import { itemWords } from "./words.ts";

/** An answer's scores, then each reason once. In brief, a score that is there explains itself only if it was chosen. */
export function AnswerScores(props: ItemProps & { model: number; full: boolean }): ReactNode {
  const { table, index, selection, language, model, full } = props;
  const words = itemWords[language];
  const scores = table.metrics.map((metric, place) => ({
    ...metric,
    ...scoreAt(metric.columns[model]!, index),
    chosen: place === selection.metric,
  }));
  const reasons = new Map<string, typeof scores>();
  for (const score of scores) {
    // A comparison that failed is told with its pair.
    if (score.pairwise && score.status === "failed") continue;
    if (!score.reason || (score.status === "scored" && !full && !score.chosen)) continue;
    const key = `${score.status} ${score.reason}`;
    reasons.set(key, [...(reasons.get(key) ?? []), score]);
  }
  return (
    <footer>
      {scores.length > 1 && scores.some(({ status }) => status === "scored") && (
        <ScoreList
          scores={scores.map((score) => ({
            ...score,
            text: score.format(score.status === "scored" ? score.score : null),
          }))}
        />
      )}
      {[...reasons].map(([key, alike]) => {
        const { status, reason } = alike[0]!;
        const metrics = alike.length < scores.length ? alike.map(({ name }) => name).join(", ") : "";
        return (
          <p key={key} className={`reason ${status}`}>
            {status !== "scored" && <strong>{words.statuses[status]} </strong>}
            <span lang="en">{reason}</span> {metrics && (full || status !== "scored") && `(${metrics})`}
          </p>
        );
      })}
      <AnswerJudgements {...props} />
    </footer>
  );
}
