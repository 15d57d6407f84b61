import { grouped } from "../count.ts";
import { TastetestError } from "../errors.ts";
import type { Judge } from "../judge/judge.ts";
import { comparedScale, isJudged, type Metric, type MetricInput } from "../metrics/metric.ts";
import { resolveMetrics } from "../metrics/resolve-metrics.ts";
import type { MetricOptions } from "../metrics/settings.ts";
import type { Table } from "../table/table.ts";
import type { Bilingual } from "./bilingual.ts";
import { choosePlanMetrics, type MetricRequests, tableHas } from "./choose-plan-metrics.ts";
import { findModel } from "./find-model.ts";
import { type Gate, parseGate } from "./parse-gate.ts";
import { measureOf } from "./sentences.ts";

export interface RunOptions extends MetricOptions, MetricRequests {
  /** The model that every other is also compared with. By default the one whose column is named as a baseline. */
  baseline?: string;
  /** Conditions, as `--require` takes them. Their results are in `gates`. */
  require?: readonly string[];
  /** The most threads to score on. By default a large table gets one for each core. The result is the same. */
  threads?: number;
  judge?: Judge;
  /** The judge takes the items in shuffled order, and stops once there is a verdict. */
  untilVerdict?: boolean;
  signal?: AbortSignal;
}

export interface EvaluationPlan {
  metrics: Metric[];
  baseline: string | null;
  gates: Gate[];
  notes: Bilingual[];
  untilVerdict: boolean;
}

/** All of a run's judgements, with their explanations and replies, are held in memory. */
const MOST_JUDGEMENTS = 500_000;

const NOUNS: Record<MetricInput, string> = { reference: "references", context: "contexts", prompt: "prompts" };

const JUDGE_UNUSED: Bilingual = {
  en: "None of these metrics is judged, so the judge was not called.",
  ja: "審査モデルを使う指標がないため、審査モデルは呼び出していません。",
};

/** Settles what is to be scored, and refuses what cannot be, before any work. */
export function planEvaluation(table: Table, options: RunOptions): EvaluationPlan {
  checkTable(table);
  const notList = (["metrics", "require", "ignore", "rubrics"] as const).find(
    (name) => options[name] && !Array.isArray(options[name]),
  );
  if (notList) refuse(`\`${notList}\` must be a list.`);
  if (options.threads !== undefined && !(Number.isInteger(options.threads) && options.threads > 0)) {
    refuse("`threads` must be a whole number, 1 or more.");
  }
  const { models } = table;
  const baseline =
    options.baseline === undefined ? (table.baseline ?? null) : findModel(options.baseline, models, "--baseline");

  const { metrics: asked, own, notes } = choosePlanMetrics(table, options, options.judge !== undefined);
  const names = asked.map(({ name }) => name);
  const gates = (options.require ?? []).map((text) =>
    parseGate(text, models, [...names, ...own.map(({ name }) => name)]),
  );
  const gated = gates.map(({ metric }) => metric).filter((name) => !names.includes(name));
  const metrics = [...asked, ...resolveMetrics(gated, own)];
  const plan = { metrics, baseline, gates, notes, untilVerdict: options.untilVerdict === true };

  checkJudged(table, plan, options.judge);
  for (const metric of metrics) checkInputs(table, metric);
  for (const gate of gates) {
    const metric = metrics.find(({ name }) => name === gate.metric)!;
    if (metric.kind === "pairwise") checkWinRate(gate, models, baseline);
    checkOnScale(gate, metric);
  }
  return options.judge && !metrics.some(isJudged) ? { ...plan, notes: [...notes, JUDGE_UNUSED] } : plan;
}

function refuse(message: string): never {
  throw new TastetestError("bad_input", message);
}

function checkTable(table: Table): void {
  if (![table?.items, table?.models, table?.files, table?.warnings].every(Array.isArray)) {
    refuse("This needs a table: pass `await readTable(path)`.");
  }
  if (table.models.length === 0) refuse("The table has no answers to score. Give each model a column, or a file.");
  if (table.items.some(({ images }) => images)) {
    refuse(
      "These answers are images, and metrics and the judge read only text. People can rate them in the blind test.",
    );
  }
}

function checkJudged(
  { items, models }: Table,
  { metrics, baseline, untilVerdict }: EvaluationPlan,
  judge?: Judge,
): void {
  const judged = metrics.filter(isJudged);
  const [pointwise, pairwise] = ["pointwise", "pairwise"].map((kind) => judged.find((metric) => metric.kind === kind));
  if (judged.length > 0 && !judge) {
    refuse(`${judged[0]!.name} is graded by a model. Name one with --judge PROVIDER:MODEL, such as ollama:qwen3.`);
  }
  if (pairwise && models.length < 2) refuse(`${pairwise.name} compares models, and the table has only one.`);
  if (untilVerdict && (pointwise || !pairwise)) {
    refuse(
      pointwise
        ? `--until-verdict stops a comparison of models, but ${pointwise.name} scores every answer. Use pairwise metrics only.`
        : "--until-verdict stops a judge's comparison of models. Add --judge, and a pairwise metric or no --metric.",
    );
  }
  const pairs = baseline === null ? (models.length * (models.length - 1)) / 2 : models.length - 1;
  const total = items.length * judged.reduce((sum, { kind }) => sum + (kind === "pairwise" ? pairs : models.length), 0);
  if (total > MOST_JUDGEMENTS) {
    const advice = "Judge fewer items, metrics or models at a time; --baseline makes fewer pairs.";
    const message = `This is ${grouped(total)} judgements, and one run takes ${grouped(MOST_JUDGEMENTS)}. ${advice}`;
    throw new TastetestError("too_large", message);
  }
}

function checkInputs(table: Table, metric: Metric): void {
  // An empty column is no mistake in the command, and its items are skipped.
  const hasColumn = (input: MetricInput): boolean =>
    !isJudged(metric) && table.files.some(({ columns }) => columns.some(({ role }) => role === input));
  const lacking = metric.inputs.find((input) => !hasColumn(input) && !tableHas(table, input));
  if (!lacking) return;
  refuse(
    `${metric.name} needs ${NOUNS[lacking]}, and the table has none. Name their column "${lacking}", pass --column ${lacking}=HEADER, or add a file that has them.`,
  );
}

function checkWinRate({ text, metric, model, rival }: Gate, models: readonly string[], baseline: string | null): void {
  const start = `--require '${text}': ${metric} is a model's win rate against the baseline`;
  if (rival !== undefined) refuse(`${start}, so compare it with a number, such as 0.5.`);
  if (baseline === null && models.length > 2) refuse(`${start}. Name one with --baseline.`);
  if (model === baseline) refuse(`${start}, and ${model} is the baseline.`);
}

/** A gate written for BLEU out of 100, such as `new.bleu >= old.bleu - 1`, would let anything through, or nothing. */
function checkOnScale({ text, rival, operator, threshold }: Gate, metric: Metric): void {
  const { min, max } = comparedScale(metric);
  if (min === null || max === null) return;
  const isOffScale = rival === undefined ? threshold < min || threshold > max : Math.abs(threshold) >= max - min;
  if (!isOffScale) return;
  const isLow = threshold < (rival === undefined ? min : 0);
  const alwaysHolds = operator === "!=" || operator.startsWith(isLow ? ">" : "<");
  const scale = `${measureOf(metric).en} runs from ${min} to ${max}`;
  refuse(`--require '${text}' could never ${alwaysHolds ? "fail" : "pass"}: ${scale}.`);
}
