import type { JudgedMetric } from "../metric.ts";
import type { Rubric } from "./rubric.ts";

const PAIRWISE_PREFIX = "pairwise_";

export function pointwiseMetric(rubric: Rubric): JudgedMetric {
  const { name, meaning, inputs, direction, scale } = rubric;
  const ends = { min: scale[0]![0], max: scale.at(-1)![0], binary: scale.length === 2 };
  return { kind: "pointwise", name, meaning, inputs, direction, scale: ends, rubric };
}

/** Its scale is that of a win rate. */
export function pairwiseMetric(rubric: Rubric): JudgedMetric {
  const { name, meaning, inputs } = rubric;
  const scale = { min: 0, max: 1, binary: false };
  return { kind: "pairwise", name: PAIRWISE_PREFIX + name, meaning, inputs, direction: "higher", scale, rubric };
}
