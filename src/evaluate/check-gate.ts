import { countOf, inWords } from "../count.ts";
import type { Metric } from "../metrics/metric.ts";
import { type ScoreColumn, STATUS } from "../metrics/score-column.ts";
import { BROKEN_REFERENCE, MISSING_ANSWER } from "../metrics/skip-reason.ts";
import type { Comparison } from "../verdict/scores/compare-models.ts";
import { estimateText, figureText, signedText } from "../verdict/scores/figure-text.ts";
import { ROUNDING } from "../verdict/scores/mean-interval.ts";
import type { GateResult } from "./evaluation.ts";
import type { Gate, Operator } from "./parse-gate.ts";
import { sampleText } from "./sentences.ts";

export interface GateEvidence {
  metric: Metric;
  columns: readonly ScoreColumn[];
  comparison: Comparison;
}

type Finding = Pick<GateResult, "outcome" | "reason">;

const WORDS: Record<Operator, string> = {
  ">=": "at least",
  ">": "above",
  "<=": "at most",
  "<": "below",
  "==": "exactly",
  "!=": "other than",
};

export function checkGate(gate: Gate, models: readonly string[], evidence: GateEvidence): GateResult {
  const names = gate.rival === undefined ? [gate.model] : [gate.model, gate.rival];
  const indexes = names.map((name) => models.indexOf(name));
  const gaps = names.flatMap((name, at) => describeGaps(name, evidence.columns[indexes[at]!]!));
  const { outcome, reason }: Finding =
    gaps.length > 0
      ? { outcome: "incomplete", reason: `The ${gate.metric} scores are incomplete: ${gaps.join("; ")}.` }
      : indexes.length === 1
        ? checkMean(gate, indexes[0]!, evidence)
        : checkDifference(gate, indexes[0]!, indexes[1]!, evidence);
  return { require: gate.text, passed: outcome === "passed", outcome, reason };
}

/** Leaving out the answers that a model could not give, or that could not be checked, may flatter it. */
function describeGaps(model: string, { statuses, reasons, reasonIndexes }: ScoreColumn): string[] {
  const skippedFor = (start: string): number =>
    statuses.filter((status, item) => status === STATUS.skipped && reasons[reasonIndexes[item]!]!.startsWith(start))
      .length;
  const gaps = Object.entries({
    [MISSING_ANSWER]: skippedFor(MISSING_ANSWER),
    [BROKEN_REFERENCE]: skippedFor(BROKEN_REFERENCE),
    "failed score": statuses.filter((status) => status === STATUS.failed).length,
  }).flatMap(([noun, count]) => (count > 0 ? countOf(count, noun) : []));
  return gaps.length === 0 ? [] : [`${model} has ${inWords(gaps)}`];
}

function checkMean(gate: Gate, model: number, { comparison }: GateEvidence): Finding {
  const { mean, scored } = comparison.figuresOf(model);
  if (mean === null) return { outcome: "too_few_items", reason: `Too few items: none was scored on ${gate.metric}.` };
  const sample = sampleText({ items: scored, observations: comparison.observationsOf(model) });
  const passed = holds(gate, mean);
  if (passed && comparison.observationsOf(model) < 2) {
    return { outcome: "too_few_items", reason: `Too few items: the mean ${gate.metric} rests on ${sample}.` };
  }
  // Rounded, a near miss would read "0.300, which is not at least 0.3".
  const shown = holds(gate, Number(figureText(mean).replaceAll(",", ""))) === passed ? figureText(mean) : String(mean);
  const reason = `${gate.model} averages ${shown} on ${gate.metric} over ${sample}, which is ${passed ? "" : "not "}${wanted(gate)}.`;
  return { outcome: passed ? "passed" : "unmet", reason };
}

function checkDifference(gate: Gate, model: number, rival: number, { metric, comparison }: GateEvidence): Finding {
  const difference = comparison.difference(model, rival);
  const { low, high } = difference;
  const gap = `${gate.model} minus ${gate.rival} on ${gate.metric} is ${estimateText(difference, signedText)} over ${sampleText(difference)}`;
  if (low === null || high === null) {
    return { outcome: "too_few_items", reason: `Too few items: ${sampleText(difference)} in common gave no interval.` };
  }
  const [atLow, atHigh] = [holds(gate, low), holds(gate, high)];
  if (atLow !== atHigh || (gate.operator === "!=" && low <= gate.threshold && gate.threshold <= high)) {
    return {
      outcome: "too_few_items",
      reason: `Too few items to tell: ${gap}, and the whole interval must be ${wanted(gate)}.`,
    };
  }
  if (atLow) return { outcome: "passed", reason: `${gap}, and the whole interval is ${wanted(gate)}.` };
  const isWorse = metric.direction === "higher" ? high < 0 : metric.direction === "lower" && low > 0;
  const finding = isWorse ? `${gate.model} is worse than ${gate.rival}` : "The gap is not the one required";
  return { outcome: "unmet", reason: `${finding}: ${gap}, and none of the interval is ${wanted(gate)}.` };
}

function holds({ operator, threshold }: Gate, value: number): boolean {
  const side = Math.abs(value - threshold) <= ROUNDING ? 0 : Math.sign(value - threshold);
  return { ">=": side >= 0, ">": side > 0, "<=": side <= 0, "<": side < 0, "==": side === 0, "!=": side !== 0 }[
    operator
  ];
}

function wanted({ operator, threshold }: Gate): string {
  return `${WORDS[operator]} ${Number(threshold.toPrecision(12))}`;
}
