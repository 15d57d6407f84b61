import type { Bilingual } from "./bilingual.ts";
import type { Finding } from "./check-gate.ts";
import type { ComparisonResult, MetricResult } from "./evaluation.ts";
import type { Gate } from "./parse-gate.ts";
import type { Gap } from "./score-warnings.ts";
import type { Figures } from "./sentences.ts";

/** All that one metric brings to an evaluation. It is plain JSON, so that a dataset can gather them over several runs. */
export type MetricPart = {
  name: string;
  meaning: Bilingual;
  gaps: Gap[];
  warnings: Bilingual[];
  notes: Bilingual[];
} & (
  | {
      result: Omit<MetricResult, "sentence" | "meaning">;
      /** In the order of the table's tags. */
      tags: Figures[];
      /** The one that `againstBaseline` refers to. */
      baseline: string | null;
    }
  | { comparison: ComparisonResult }
);

/** A part, with the evidence that it came from still at hand. */
export interface FreshPart {
  part: MetricPart;
  checkGate(gate: Gate): Finding;
  /** The ends of the figure that a gate tests. */
  bounds: { min: number | null; max: number | null };
}
