/** What a metric reads besides the answer. */
export const METRIC_INPUTS = ["prompt", "reference", "context"] as const;
export type MetricInput = (typeof METRIC_INPUTS)[number];

/** What a judge grades by. The same criteria serve to score one answer and to compare two. */
export interface Rubric {
  name: string;
  /** Goes up whenever the wording changes, as scores from before may then not be comparable. */
  version: number;
  /** One line, for help texts and reports. */
  meaning: string;
  /** What the judge is asked. */
  question: string;
  criteria: readonly string[];
  /** Every score that may be given, lowest first. */
  scale: readonly (readonly [score: number, meaning: string])[];
  direction: "higher" | "lower" | "zero";
  /** An item that lacks one of these is skipped. */
  inputs: readonly MetricInput[];
  /** Shown to the judge where the item has them. Earlier turns go with the prompt. */
  optionalInputs: readonly MetricInput[];
}
