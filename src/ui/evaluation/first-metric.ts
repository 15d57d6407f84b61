import type { Evaluation } from "../../evaluate/evaluation.ts";

/** The index of the metric to open on: one that says how much better an answer is, and best of all why. */
export function firstMetric({ metrics }: Evaluation): number {
  const results = Object.values(metrics);
  const graded = results.filter(({ scale, direction }) => !scale.binary && direction !== "none");
  return Math.max(0, results.indexOf(results.find(({ judge }) => judge) ?? graded[0]!));
}
