import { grouped } from "../count.ts";
import type {
  Difference,
  Evaluation,
  MetricFigures,
  MetricResult,
  ModelFigures,
  TagResult,
} from "../evaluate/evaluation.ts";
import { estimateText, figureText, rangeText, signedText } from "../verdict/scores/figure-text.ts";
import { comparisonSections } from "./evaluation-comparisons.ts";
import { type Column, MOST_TAGS, type Section, sectionOf, starred } from "./evaluation-section.ts";
import type { EvaluationWords } from "./evaluation-words.ts";
import { scaleText } from "./scale-text.ts";

/** With more models than this, each metric's table has only its best few, and the overview a row for each model. */
const MOST_MODELS_IN_FULL = 8;
const BEST_FEW = 4;
/** More tables than this do not fit on a screen, so an overview sums them up. */
const MOST_METRICS_AT_A_GLANCE = 2;

export interface EvaluationParts {
  sections: Section[];
  /** One table of every mean, or none. */
  overview: Section[];
  legend: string;
}

/** The tables and lines that the terminal and Markdown both show, as plain text. */
export function evaluationParts(evaluation: Evaluation, say: EvaluationWords): EvaluationParts {
  const { models, metrics, comparisons, conclusion, baseline, tags } = evaluation;
  const compared = Object.entries(comparisons).flatMap(([name, result]) =>
    comparisonSections(name, result, conclusion, say),
  );
  const scored =
    models.length === 1
      ? [onlyModelSection(evaluation, say)]
      : Object.values(metrics).map((result) => metricSection(result, baseline, say));
  return {
    sections: [...compared, ...scored, ...(tags.length > 0 ? [tagSection(evaluation, say)] : [])],
    overview: overviewOf(evaluation, say),
    legend: legendOf(evaluation, say),
  };
}

function legendOf({ models, metrics, comparisons }: Evaluation, say: EvaluationWords): string {
  const results = Object.values(metrics);
  const judges = new Set(results.flatMap(({ judge }) => judge ?? []));
  return [
    say.intervals,
    models.length > 1 && results.some(({ leader, againstBaseline }) => leader !== null || againstBaseline) && say.gaps,
    Object.keys(comparisons).length > 0 && say.winRates,
    judges.size > 0 && say.judgedBy([...judges]),
  ]
    .filter(Boolean)
    .join(" ");
}

function onlyModelSection({ models: [model], metrics }: Evaluation, say: EvaluationWords): Section {
  const results = Object.entries(metrics);
  return sectionOf([], results, [
    [say.headers.metric, "left", ([name]) => name],
    [say.headers.scale, "right", ([, { judge, scale }]) => judge && say.range(scaleText(scale))],
    ...figureColumns<[string, MetricResult]>(results, ([, result]) => result.models[model!]!, say),
  ]);
}

function metricSection(result: MetricResult, baseline: string | null, say: EvaluationWords): Section {
  const { ranking, differences, againstBaseline, leader, sentence } = result;
  const isCut = ranking.length > MOST_MODELS_IN_FULL;
  const shown = isCut
    ? ranking.filter((model, place) => leader !== null && (place < BEST_FEW || model === baseline))
    : ranking;
  const gapText = (gap: Difference): string => starred(say.range(estimateText(gap, signedText)), gap.clear);
  const gap: Column<string> = againstBaseline
    ? [
        say.headers.gapToBaseline,
        "left",
        (model) => (model === baseline ? say.isBaseline : gapText(againstBaseline[model]!)),
      ]
    : [
        say.headers.gapToLeader,
        "left",
        (model) => (leader === null || model === leader ? undefined : gapText(reversed(differences[model]!))),
      ];
  return sectionOf([say.sentence(sentence)], shown, [
    [say.headers.model, "left", (model) => model],
    ...figureColumns(shown, (model) => result.models[model]!, say),
    gap,
  ]);
}

function figureColumns<Row>(
  rows: readonly Row[],
  figuresOf: (row: Row) => ModelFigures,
  { headers, range }: EvaluationWords,
): Column<Row>[] {
  const counts = (key: "skipped" | "failed"): Column<Row>[] =>
    rows.some((row) => figuresOf(row)[key] > 0) ? [[headers[key], "right", (row) => grouped(figuresOf(row)[key])]] : [];
  const corpusText = ({ corpus, corpusLow = null, corpusHigh = null }: ModelFigures): string | undefined =>
    corpus === undefined ? undefined : range(estimateText({ mean: corpus, low: corpusLow, high: corpusHigh }));
  return [
    [headers.mean, "right", (row) => meanText(figuresOf(row))],
    [headers.interval, "right", (row) => range(rangeText(figuresOf(row).low, figuresOf(row).high) ?? "-")],
    [headers.distance, "left", (row) => figuresOf(row).absolute && range(estimateText(figuresOf(row).absolute!))],
    [headers.corpus, "left", (row) => corpusText(figuresOf(row))],
    [headers.scored, "right", (row) => grouped(figuresOf(row).scored)],
    ...counts("skipped"),
    ...counts("failed"),
  ];
}

/** The longer of the two lists, models or metrics, runs down the page. */
function overviewOf({ models, metrics }: Evaluation, say: EvaluationWords): Section[] {
  const results = Object.entries(metrics);
  const placesOf = (model: string): number =>
    results.reduce((sum, [, { leader, ranking }]) => sum + (leader === null ? 0 : ranking.indexOf(model)), 0);
  const bestFirst = models.toSorted((a, b) => placesOf(a) - placesOf(b));
  if (models.length > MOST_MODELS_IN_FULL && results.length > 0) {
    const columns = results.map(
      ([name, result]): Column<string> => [name, "right", (model) => meanText(result.models[model]!)],
    );
    return [
      sectionOf([say.allMeans(models.length)], bestFirst, [[say.headers.model, "left", (model) => model], ...columns]),
    ];
  }
  if (models.length === 1 || results.length <= MOST_METRICS_AT_A_GLANCE) return [];
  const columns = bestFirst.map(
    (model): Column<[string, MetricResult]> => [model, "left", ([, result]) => markedMean(result, model)],
  );
  return [sectionOf([say.overview], results, [[say.headers.metric, "left", ([name]) => name], ...columns])];
}

function tagSection({ models, metrics, tags }: Evaluation, say: EvaluationWords): Section {
  type Row = { result: TagResult; model: string; isFirst: boolean };
  const isCut = models.length > MOST_MODELS_IN_FULL;
  const rows = tags
    .slice(0, MOST_TAGS)
    .flatMap((result) =>
      models
        .filter((model) => !isCut || Object.values(result.metrics).some(({ leader }) => leader === model))
        .map((model, at): Row => ({ result, model, isFirst: at === 0 })),
    );
  const means = Object.keys(metrics).map(
    (name): Column<Row> => [name, "left", ({ result, model }) => markedMean(result.metrics[name]!, model)],
  );
  return sectionOf([say.byTag(isCut ? say.leadersMeans : say.means, MOST_TAGS, tags.length)], rows, [
    [say.headers.tag, "left", ({ result, isFirst }) => (isFirst ? result.tag : "")],
    [say.headers.items, "right", ({ result, isFirst }) => (isFirst ? grouped(result.items) : "")],
    [say.headers.model, "left", ({ model }) => (models.length > 1 ? model : undefined)],
    ...means,
  ]);
}

function meanText({ mean }: ModelFigures): string {
  return mean === null ? "-" : figureText(mean);
}

function markedMean({ models, leader, clear }: MetricFigures, model: string): string {
  return starred(meanText(models[model]!), clear === true && leader === model);
}

function reversed(difference: Difference): Difference {
  const negated = (value: number | null): number | null => (value === null ? null : -value);
  return {
    ...difference,
    mean: negated(difference.mean),
    low: negated(difference.high),
    high: negated(difference.low),
  };
}
