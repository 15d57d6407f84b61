import type { Evaluation } from "../../evaluate/evaluation.ts";

/** The index of the metric to open on: one that says how much better an answer is, where there is one. */
export function firstMetric({ metrics }: Evaluation): number {
  const graded = Object.values(metrics).findIndex(({ scale, direction }) => !scale.binary && direction !== "none");
  return Math.max(0, graded);
}
