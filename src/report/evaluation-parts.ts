import { countOf, grouped } from "../count.ts";
import type { Difference, Evaluation, MetricResult, ModelFigures } from "../evaluate/evaluation.ts";
import { estimateText, figureText, rangeText, signedText } from "../evaluate/figure-text.ts";
import type { Alignment } from "./text-table.ts";

/** With more models than this, one table has all their means and each metric's table only its best few. */
const MOST_MODELS_IN_FULL = 8;
const BEST_FEW = 4;
const MOST_TAGS = 12;

export interface Section {
  sentence?: string;
  /** The first row is the header. */
  rows: string[][];
  alignments: Alignment[];
}

type Column<Row> = [header: string, alignment: Alignment, cell: (row: Row) => string | undefined];

/** The tables and lines that the terminal and Markdown both show, as plain text. */
export function evaluationParts(evaluation: Evaluation): { sections: Section[]; tagLines: string[]; legend: string } {
  const { models, metrics, baseline, tags } = evaluation;
  const results = Object.entries(metrics);
  const sections =
    models.length === 1
      ? [
          tableOf(results, [
            ["Metric", "left", ([name]) => name],
            ...figureColumns<[string, MetricResult]>(results, ([, result]) => result.models[models[0]!]!),
          ]),
        ]
      : [
          ...results.map(([, result]) => metricSection(result, baseline)),
          ...(models.length > MOST_MODELS_IN_FULL ? [overview(evaluation)] : []),
        ];
  const tagLines = tags
    .slice(0, MOST_TAGS)
    .map(({ tag, items, conclusion }) => `${tag} (${countOf(items, "item")}): ${conclusion}`);
  if (tags.length > MOST_TAGS) tagLines.push(`The JSON has ${countOf(tags.length - MOST_TAGS, "smaller tag")} too.`);
  const hasGaps =
    models.length > 1 && results.some(([, { leader, againstBaseline }]) => leader !== null || againstBaseline);
  const legend = `Intervals are 95%.${hasGaps ? " A gap is measured on the items that both models have; * marks a clear one." : ""}`;
  return { sections, tagLines, legend };
}

function metricSection(result: MetricResult, baseline: string | null): Section {
  const { ranking, differences, againstBaseline, leader, sentence } = result;
  const isCut = ranking.length > MOST_MODELS_IN_FULL;
  if (isCut && leader === null) return { sentence, rows: [], alignments: [] };
  const shown = ranking.filter((model, place) => !isCut || place < BEST_FEW || model === baseline);
  const gap: Column<string> = againstBaseline
    ? ["Gap to baseline", "left", (model) => (model === baseline ? "baseline" : gapText(againstBaseline[model]!))]
    : [
        "Gap to leader",
        "left",
        (model) => (leader === null || model === leader ? undefined : gapText(reversed(differences[model]!))),
      ];
  return {
    sentence,
    ...tableOf(shown, [
      ["Model", "left", (model) => model],
      ...figureColumns(shown, (model) => result.models[model]!),
      gap,
    ]),
  };
}

function figureColumns<Row>(rows: readonly Row[], figuresOf: (row: Row) => ModelFigures): Column<Row>[] {
  const counts = (header: string, key: "skipped" | "failed"): Column<Row>[] =>
    rows.some((row) => figuresOf(row)[key] > 0) ? [[header, "right", (row) => grouped(figuresOf(row)[key])]] : [];
  const corpusText = ({ corpus, corpusLow = null, corpusHigh = null }: ModelFigures): string | undefined =>
    corpus === undefined ? undefined : estimateText({ mean: corpus, low: corpusLow, high: corpusHigh });
  return [
    ["Mean", "right", (row) => meanText(figuresOf(row))],
    ["Interval", "right", (row) => rangeText(figuresOf(row).low, figuresOf(row).high) ?? "-"],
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
  return {
    sentence: `The means of all ${models.length} models; the JSON has their intervals and counts.`,
    ...tableOf(
      models.toSorted((a, b) => placesOf(a) - placesOf(b)),
      [["Model", "left", (model) => model], ...columns],
    ),
  };
}

/** A column with nothing in it is left out. */
function tableOf<Row>(rows: readonly Row[], columns: Column<Row>[]): Section {
  const used = columns.filter(([, , cell]) => rows.some((row) => cell(row) !== undefined));
  return {
    rows: [used.map(([header]) => header), ...rows.map((row) => used.map(([, , cell]) => cell(row) ?? ""))],
    alignments: used.map(([, alignment]) => alignment),
  };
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
