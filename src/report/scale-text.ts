import type { Metric } from "../metrics/metric.ts";

export function scaleText({ min, max, binary }: Metric["scale"]): string {
  return max === null ? `${min} or more` : `${min} ${binary ? "or" : "to"} ${max}`;
}
