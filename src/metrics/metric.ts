import type { Item } from "../table/table.ts";
import type { Kernel, KernelContext } from "./kernel.ts";
import type { MetricInput, Rubric } from "./rubrics/rubric.ts";

export type { MetricInput };

interface MetricDescription {
  name: string;
  /** An item that lacks one of these is skipped, for every model. */
  inputs: readonly MetricInput[];
  /** `null` where there is no bound. A binary metric gives only its two ends. */
  scale: { min: number | null; max: number | null; binary: boolean };
  /** Which scores are better. With `zero`, those nearer to 0 from either side. With `none` there is no leader. */
  direction: "higher" | "lower" | "zero" | "none";
  /** One line, for help texts and the docs. */
  meaning: string;
}

export interface ComputedMetric extends MetricDescription {
  kind: "computed";
  /** Imports the metric's code, which the catalogue alone does not load. */
  load(context: KernelContext): Promise<Kernel>;
}

export interface CustomMetric extends MetricDescription {
  kind: "custom";
  score: MetricFunction;
}

/** A judge scores each answer alone, or chooses between two. */
export interface JudgedMetric extends MetricDescription {
  kind: "pointwise" | "pairwise";
  rubric: Rubric;
}

export type Metric = ComputedMetric | CustomMetric | JudgedMetric;

/** The ends of the figure that models are compared by. Where 0 is best, that is the distance from it. */
export function comparedScale({ scale: { min, max }, direction }: Metric): { min: number | null; max: number | null } {
  if (direction !== "zero") return { min, max };
  return { min: 0, max: min === null || max === null ? null : Math.max(Math.abs(min), Math.abs(max)) };
}

export function isJudged(metric: Metric): metric is JudgedMetric {
  return metric.kind === "pointwise" || metric.kind === "pairwise";
}

/** A user's own metric. `true` counts as 1 and `false` as 0; `null` skips the answer; a throw fails it. */
export type MetricFunction = (answer: string, item: Item) => MetricFunctionResult | Promise<MetricFunctionResult>;
export type MetricFunctionResult = number | boolean | null | { score: number | boolean; reason?: string };

/** A user's function with its name. Unless told otherwise it needs no input, has no bounds, and higher is better. */
export interface MetricDefinition extends Partial<Omit<MetricDescription, "scale">> {
  name: string;
  scale?: Partial<MetricDescription["scale"]>;
  score: MetricFunction;
}
