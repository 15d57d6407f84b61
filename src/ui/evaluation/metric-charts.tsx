import type { ReactNode } from "react";
import type { Difference, Estimate, MetricResult } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import { axisFor } from "../charts/axes.ts";
import type { IntervalRow } from "../charts/interval-chart.tsx";
import { IntervalFigure } from "../charts/interval-figure.tsx";
import { scoreFormat } from "./format-score.ts";
import { evaluationWords } from "./words.ts";

interface MetricChartsProps {
  result: MetricResult;
  /** Those to draw, best first. */
  models: string[];
  baseline: string | null;
  language: Language;
}

/** The means, the leader's paired gaps and, with a baseline that does not lead, the gaps to it. */
export function MetricCharts({ result, models, baseline, language }: MetricChartsProps): ReactNode {
  const words = evaluationWords[language];
  const format = scoreFormat(result);
  const { leader, direction, differences, againstBaseline } = result;

  function rowOf(label: string, { mean, low, high }: Estimate, tone: IntervalRow["tone"], signed = false): IntervalRow {
    const row = { label, value: mean, low, high, tone };
    if (mean === null) return { ...row, figure: "", range: signed ? words.notCompared : words.notScored };
    const range = low === null ? words.noInterval : words.range(format(low, { signed }), format(high, { signed }));
    return { ...row, figure: format(mean, { signed }), range };
  }

  function gapsFigure(title: string, gaps: Record<string, Difference>, labelOf: (model: string) => string): ReactNode {
    const rows = models
      .filter((model) => Object.hasOwn(gaps, model))
      .map((model) => {
        const gap = gaps[model]!;
        const better = gap.mean! > 0 === (direction === "higher");
        return rowOf(
          labelOf(model),
          gap,
          !gap.clear || direction === "none" ? "muted" : better ? "accent" : "bad",
          true,
        );
      });
    return (
      rows.length > 0 && (
        <IntervalFigure title={title} rows={rows} axis={{ ...axisFor(rows, [0]), even: { value: 0 } }} />
      )
    );
  }

  const toneOf = (model: string): IntervalRow["tone"] =>
    (model === leader && result.clear) || models.length === 1 ? "accent" : "muted";
  const means = models.map((model) => rowOf(model, result.models[model]!, toneOf(model)));
  const distances =
    direction === "zero" && models.map((model) => rowOf(model, result.models[model]!.absolute!, toneOf(model)));
  // With no rival to tell apart, the whole scale says more than a close-up.
  const bounds = models.length === 1 ? [result.scale.min, result.scale.max].filter((end) => end !== null) : [];
  return (
    <div className="metric-charts">
      <IntervalFigure
        title={words.meansTitle}
        rows={means}
        axis={distances ? { ...axisFor(means, [0, ...bounds]), even: { value: 0 } } : axisFor(means, bounds)}
      />
      {distances && <IntervalFigure title={words.distancesTitle} rows={distances} axis={axisFor(distances, [0])} />}
      {leader !== null && gapsFigure(words.gapsTitle(leader), differences, words.against)}
      {againstBaseline &&
        baseline !== null &&
        baseline !== leader &&
        (leader === null || models.length > 2) &&
        gapsFigure(words.baselineTitle(baseline), againstBaseline, (model) => model)}
    </div>
  );
}
