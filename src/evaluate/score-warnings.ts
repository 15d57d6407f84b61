import { countOf } from "../count.ts";
import { STATUS, sumStatistics } from "../metrics/score-column.ts";
import { listed } from "../table/phrases.ts";
import type { ScoredMetric } from "../verdict/scores/compare-models.ts";
import type { Gate } from "./parse-gate.ts";

const MOST_REASONS = 5;

interface Gap {
  status: number;
  reason: string;
  metrics: Set<string>;
  models: Set<string>;
  items: Set<number>;
}

/** What was left unscored and why, and any figure that would mislead. */
export function scoreWarnings(
  scored: ReadonlyMap<string, ScoredMetric>,
  models: readonly string[],
  idOf: (item: number) => string,
): string[] {
  const gaps = new Map<string, Gap>();
  const warnings = new Set<string>();
  for (const [metric, { columns, corpus }] of scored) {
    for (const [model, column] of columns.entries()) {
      const misleading = corpus?.warning?.(sumStatistics(column));
      if (misleading) warnings.add(misleading);
      const { statuses, reasons, reasonIndexes } = column;
      if (reasons.length === 1) continue;
      for (let item = 0; item < statuses.length; item++) {
        const status = statuses[item]!;
        if (status === STATUS.scored) continue;
        const reason = reasons[reasonIndexes[item]!]!;
        const key = `${status}${reason}`;
        if (!gaps.has(key)) gaps.set(key, { status, reason, metrics: new Set(), models: new Set(), items: new Set() });
        const gap = gaps.get(key)!;
        gap.metrics.add(metric);
        gap.models.add(models[model]!);
        gap.items.add(item);
      }
    }
  }

  const worstFirst = [...gaps.values()].sort((a, b) => b.status - a.status || b.items.size - a.items.size);
  for (const gap of worstFirst.slice(0, MOST_REASONS)) {
    const whose = gap.models.size < models.length ? ` for ${listed([...gap.models], 3)}` : "";
    const which = gap.metrics.size < scored.size ? ` on ${listed([...gap.metrics], 3)}` : "";
    const ids = listed([...gap.items].sort((a, b) => a - b).map(idOf), 3);
    const what = gap.status === STATUS.failed ? "Scoring failed on" : "Skipped";
    warnings.add(`${what} ${countOf(gap.items.size, "item")} (${ids})${whose}${which}: ${gap.reason}.`);
  }
  if (gaps.size > MOST_REASONS) {
    warnings.add(
      `Answers went unscored for ${countOf(gaps.size - MOST_REASONS, "more reason")}; --out scores.jsonl has each.`,
    );
  }
  return [...warnings];
}

/** A gate written for BLEU out of 100 would never pass. */
export function gateWarnings(
  { text, metric, rival, threshold }: Gate,
  { bounds: { min, max } }: ScoredMetric,
): string[] {
  if (min === null || max === null) return [];
  const isOffScale = rival === undefined ? threshold < min || threshold > max : Math.abs(threshold) >= max - min;
  return isOffScale ? [`The number in '${text}' is off the scale: ${metric} runs from ${min} to ${max}.`] : [];
}
