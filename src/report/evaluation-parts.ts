import { countOf, grouped, inWords } from "../count.ts";
import type { Difference, Evaluation, MetricResult, ModelFigures, TagResult } from "../evaluate/evaluation.ts";
import { estimateText, figureText, rangeText, signedText } from "../verdict/scores/figure-text.ts";
import { comparisonSections } from "./evaluation-comparisons.ts";
import { type Column, type Section, sectionOf } from "./evaluation-section.ts";

/** With more models than this, one table has all their means and each metric's table only its best few. */
const MOST_MODELS_IN_FULL = 8;
const BEST_FEW = 4;
const MOST_TAGS = 12;

/** The tables and lines that the terminal and Markdown both show, as plain text. */
export function evaluationParts(evaluation: Evaluation): { sections: Section[]; legend: string } {
  const { models, metrics, comparisons, conclusion, baseline, tags } = evaluation;
  const results = Object.entries(metrics);
  const sections =
    models.length === 1
      ? [
          sectionOf([], results, [
            ["Metric", "left", ([name]) => name],
            [
              "Scale",
              "right",
              ([, { judge, scale }]) => judge && `${scale.min} ${scale.binary ? "or" : "to"} ${scale.max}`,
            ],
            ...figureColumns<[string, MetricResult]>(results, ([, result]) => result.models[models[0]!]!),
          ]),
        ]
      : [
          ...results.map(([, result]) => metricSection(result, baseline)),
          ...(models.length > MOST_MODELS_IN_FULL ? [overview(evaluation)] : []),
        ];
  const compared = Object.entries(comparisons).flatMap(([name, result]) =>
    comparisonSections(name, result, conclusion),
  );
  return {
    sections: [...compared, ...sections, ...(tags.length > 0 ? [tagSection(evaluation)] : [])],
    legend: legendOf(evaluation),
  };
}

function legendOf({ models, metrics, comparisons }: Evaluation): string {
  const results = Object.values(metrics);
  const judges = new Set(results.flatMap(({ judge }) => judge ?? []));
  return [
    "Intervals are 95%.",
    models.length > 1 &&
      results.some(({ leader, againstBaseline }) => leader !== null || againstBaseline) &&
      "A gap is measured on the items that both models have; * marks a clear lead or gap.",
    Object.keys(comparisons).length > 0 && "A win rate counts a tie as half a win.",
    judges.size > 0 && `Judged by ${inWords([...judges])}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function metricSection(result: MetricResult, baseline: string | null): Section {
  const { ranking, differences, againstBaseline, leader, sentence } = result;
  const isCut = ranking.length > MOST_MODELS_IN_FULL;
  const shown = isCut
    ? ranking.filter((model, place) => leader !== null && (place < BEST_FEW || model === baseline))
    : ranking;
  const gap: Column<string> = againstBaseline
    ? ["Gap to baseline", "left", (model) => (model === baseline ? "baseline" : gapText(againstBaseline[model]!))]
    : [
        "Gap to leader",
        "left",
        (model) => (leader === null || model === leader ? undefined : gapText(reversed(differences[model]!))),
      ];
  return sectionOf([sentence], shown, [
    ["Model", "left", (model) => model],
    ...figureColumns(shown, (model) => result.models[model]!),
    gap,
  ]);
}

function figureColumns<Row>(rows: readonly Row[], figuresOf: (row: Row) => ModelFigures): Column<Row>[] {
  const counts = (header: string, key: "skipped" | "failed"): Column<Row>[] =>
    rows.some((row) => figuresOf(row)[key] > 0) ? [[header, "right", (row) => grouped(figuresOf(row)[key])]] : [];
  const corpusText = ({ corpus, corpusLow = null, corpusHigh = null }: ModelFigures): string | undefined =>
    corpus === undefined ? undefined : estimateText({ mean: corpus, low: corpusLow, high: corpusHigh });
  return [
    ["Mean", "right", (row) => meanText(figuresOf(row))],
    ["Interval", "right", (row) => rangeText(figuresOf(row).low, figuresOf(row).high) ?? "-"],
    ["Distance from 0", "left", (row) => figuresOf(row).absolute && estimateText(figuresOf(row).absolute!)],
    ["Corpus", "left", (row) => corpusText(figuresOf(row))],
    ["Scored", "right", (row) => grouped(figuresOf(row).scored)],
    ...counts("Skipped", "skipped"),
    ...counts("Failed", "failed"),
  ];
}

function overview({ models, metrics }: Evaluation): Section {
  const results = Object.entries(metrics);
  const placesOf = (model: string): number =>
    results.reduce((sum, [, { leader, ranking }]) => sum + (leader === null ? 0 : ranking.indexOf(model)), 0);
  const columns = results.map(
    ([name, result]): Column<string> => [name, "right", (model) => meanText(result.models[model]!)],
  );
  return sectionOf(
    [`The means of all ${models.length} models; the JSON has their intervals and counts.`],
    models.toSorted((a, b) => placesOf(a) - placesOf(b)),
    [["Model", "left", (model) => model], ...columns],
  );
}

function tagSection({ models, metrics, tags }: Evaluation): Section {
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
    (name): Column<Row> => [
      name,
      "left",
      ({ result, model }) => {
        const figures = result.metrics[name]!;
        return meanText(figures.models[model]!) + (figures.clear && figures.leader === model ? " *" : "");
      },
    ],
  );
  const which = tags.length > MOST_TAGS ? `, for the ${MOST_TAGS} largest of ${countOf(tags.length, "tag")}` : "";
  return sectionOf(
    [
      `${isCut ? "The leaders' means" : "Means"} by tag${which}. Exploratory: the more tags, the more leads look clear by chance.`,
    ],
    rows,
    [
      ["Tag", "left", ({ result, isFirst }) => (isFirst ? result.tag : "")],
      ["Items", "right", ({ result, isFirst }) => (isFirst ? grouped(result.items) : "")],
      ["Model", "left", ({ model }) => (models.length > 1 ? model : undefined)],
      ...means,
    ],
  );
}

function meanText({ mean }: ModelFigures): string {
  return mean === null ? "-" : figureText(mean);
}

function gapText(difference: Difference): string {
  return estimateText(difference, signedText) + (difference.clear ? " *" : "");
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
