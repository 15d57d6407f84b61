import { chooseSettings } from "../../src/metrics/choose-settings.ts";
import { createScorer } from "../../src/metrics/create-scorer.ts";
import { resolveMetrics } from "../../src/metrics/resolve-metrics.ts";
import type { Score } from "../../src/metrics/score.ts";
import { type MetricScores, scoreAt } from "../../src/metrics/score-column.ts";
import type { MetricOptions } from "../../src/metrics/settings.ts";
import type { ScorableItem } from "../../src/metrics/skip-reason.ts";

/** Scores items as a table, for the models of the first. */
export async function scoreItems(
  items: ScorableItem[],
  names: string[],
  options?: MetricOptions,
): Promise<MetricScores[]> {
  const scorer = await createScorer(chooseSettings(items, resolveMetrics(names), options));
  return scorer.score(items, Object.keys(items[0]!.answers));
}

/** One answer's score on one metric. */
export async function scoreAnswer(
  name: string,
  answer: string | null,
  references: string | string[],
  options?: MetricOptions,
): Promise<Score> {
  const [scores] = await scoreItems([{ references: [references].flat(), answers: { model: answer } }], [name], options);
  return scoreAt(scores!.columns[0]!, 0);
}
