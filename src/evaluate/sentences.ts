import { countOf, inWords } from "../count.ts";
import type { Metric } from "../metrics/metric.ts";
import { estimateText, figureText, signedText } from "../verdict/scores/figure-text.ts";
import { ROUNDING } from "../verdict/scores/mean-interval.ts";
import type { Difference, MetricFigures } from "./evaluation.ts";

type Figures = Omit<MetricFigures, "sentence">;

/** What one metric says, as a sentence that stands alone. */
export function metricSentence({ name, direction }: Metric, figures: Figures): string {
  const { leader, ranking, models, differences } = figures;
  const scored = ranking.filter((model) => models[model]!.scored > 0);
  if (scored.length === 0) return `Nothing could be scored on ${name}.`;
  if (ranking.length === 1) {
    const only = models[scored[0]!]!;
    return `${scored[0]} averages ${estimateText(only)} on ${name}, over ${countOf(only.scored, "item")}.`;
  }
  if (direction === "none") {
    const byMean = scored.toSorted((a, b) => models[a]!.mean! - models[b]!.mean!);
    const [least, most] = [byMean[0]!, byMean.at(-1)!].map(
      (model) => `${figureText(models[model]!.mean!)} for ${model}`,
    );
    return `The mean ${name} runs from ${least} to ${most}; neither end is better.`;
  }
  if (leader === null) return `No two models were scored on the same item, so ${name} cannot compare them.`;

  const rivals = ranking.slice(1);
  const isBeaten = (rival: string): boolean => isAhead(differences[rival]!, direction);
  const rival = rivals.find((model) => !isBeaten(model)) ?? rivals[0]!;
  const difference = differences[rival]!;
  if (difference.mean === null) return `${leader} leads on ${name}, but has no scored item in common with ${rival}.`;
  const gap = `${estimateText(difference, signedText)} over ${sampleText(difference)}`;
  if (figures.clear) {
    return `${leader} is clearly ahead on ${name}: against ${rivals.length > 1 ? "the next, " : ""}${rival}, ${gap}.`;
  }
  const tied = rivals.filter((model) => Math.abs(differences[model]!.mean ?? 1) <= ROUNDING);
  if (tied.includes(rival)) {
    const who = tied.length === 1 ? `${leader} and ${rival}` : `${leader}, ${rival} and ${tied.length - 1} more`;
    return `${who} have the same mean on ${name}: a gap of ${gap}.`;
  }
  if (difference.clear) return `${leader} beats the most rivals on ${name}, but is behind ${rival}: ${gap}.`;
  return `${leader} leads ${rival} on ${name}, but it is too close to call: ${gap}.`;
}

/** Whether the first model of a difference is surely the better. */
export function isAhead({ clear, mean }: Difference, direction: Metric["direction"]): boolean {
  return clear && (direction === "higher" ? mean! > 0 : mean! < 0);
}

/** Such as `60 items`, or `60 items in 12 groups`. */
export function sampleText({ items, observations }: Pick<Difference, "items" | "observations">): string {
  return countOf(items, "item") + (observations < items ? ` in ${countOf(observations, "group")}` : "");
}

/** What all the metrics say together. */
export function conclude(models: readonly string[], metrics: Record<string, MetricFigures>): string {
  const results = Object.entries(metrics).filter(([, result]) =>
    Object.values(result.models).some(({ scored }) => scored > 0),
  );
  if (results.length === 0) return "Nothing could be scored.";
  if (models.length === 1) {
    const means = results.map(([name, result]) => `${figureText(result.models[models[0]!]!.mean!)} on ${name}`);
    return `${models[0]} averages ${inWords(means)}.`;
  }
  const ranked = results.filter(([, { leader }]) => leader !== null);
  if (ranked.length === 0) return "Nothing that was measured says which model is better.";

  const winsByModel = new Map<string, string[]>();
  for (const [name, { leader, clear }] of ranked) {
    if (clear) winsByModel.set(leader!, [...(winsByModel.get(leader!) ?? []), name]);
  }
  const open = ranked.filter(([, { clear }]) => !clear).map(([name]) => name);
  const all =
    ranked.length === 1 ? ranked[0]![0] : ranked.length === 2 ? "both metrics" : `all ${ranked.length} metrics`;
  if (winsByModel.size === 0)
    return `Too close to call: no model is clearly ahead of all the others on ${ranked.length === 1 ? all : "any metric"}.`;
  if (winsByModel.size === 1 && open.length === 0) return `${ranked[0]![1].leader} is clearly ahead on ${all}.`;
  const wins = [...winsByModel].map(([model, names]) => `${model} is clearly ahead on ${inWords(names)}`).join("; ");
  const rest =
    open.length === 0
      ? ""
      : `; ${open.length > 3 ? `the other ${open.length} metrics` : inWords(open)} ${open.length === 1 ? "is" : "are"} too close to call`;
  return `${winsByModel.size > 1 ? "The metrics disagree: " : ""}${wins}${rest}.`;
}
