import { TastetestError } from "../errors.ts";
import { chooseMetrics } from "../metrics/choose-metrics.ts";
import type { Metric } from "../metrics/metric.ts";
import { type MetricRequest, resolveMetrics } from "../metrics/resolve-metrics.ts";
import type { MetricOptions } from "../metrics/settings.ts";
import { referencesOf } from "../metrics/skip-reason.ts";
import type { Table } from "../table/table.ts";
import { findModel } from "./find-model.ts";
import { type Gate, parseGate } from "./parse-gate.ts";

export interface EvaluateOptions extends MetricOptions {
  /** Names from the catalogue, and your own functions. By default they are chosen to suit the references. */
  metrics?: readonly MetricRequest[];
  /** The model that every other is also compared with. By default the one whose column is named as a baseline. */
  baseline?: string;
  /** Conditions, as `--require` takes them. Their results are in `gates`. */
  require?: readonly string[];
  /** The most threads to score on. By default a large table gets one for each core. The result is the same. */
  threads?: number;
  /** Called now and then with the number of items scored so far. */
  onProgress?: (done: number, total: number) => void;
}

export interface EvaluationPlan {
  metrics: Metric[];
  baseline: string | null;
  gates: Gate[];
  notes: string[];
}

/** Settles what is to be scored, and refuses what cannot be, before any work. */
export function planEvaluation(table: Table, options: EvaluateOptions): EvaluationPlan {
  if (!Array.isArray(table?.items)) {
    throw new TastetestError("bad_input", "This needs a table: pass `await readTable(path)`.");
  }
  const notList = (["metrics", "require", "ignore"] as const).find(
    (name) => options[name] && !Array.isArray(options[name]),
  );
  if (notList) throw new TastetestError("bad_input", `\`${notList}\` must be a list.`);
  const { models, items } = table;
  if (models.length === 0) {
    throw new TastetestError("bad_input", "The table has no answers to score. Give each model a column, or a file.");
  }
  if (options.threads !== undefined && !(Number.isInteger(options.threads) && options.threads > 0)) {
    throw new TastetestError("bad_input", "`threads` must be a whole number, 1 or more.");
  }
  const baseline =
    options.baseline === undefined ? (table.baseline ?? null) : findModel(options.baseline, models, "--baseline");

  const choice = options.metrics?.length ? undefined : chooseMetrics(items);
  const asked = choice?.metrics ?? resolveMetrics(options.metrics!);
  const names = asked.map(({ name }) => name);
  const gates = (options.require ?? []).map((text) => parseGate(text, models, names));
  const gated = gates.map(({ metric }) => metric).filter((name) => !names.includes(name));
  const metrics = [...asked, ...resolveMetrics(gated)];
  checkReferences(table, metrics);
  for (const gate of gates) checkCanFail(gate, metrics.find(({ name }) => name === gate.metric)!);

  const notes = choice ? [`The metrics were chosen to suit the table: ${choice.reason}. --metric names others.`] : [];
  if (choice?.references === "none") {
    notes.push(
      "A reference column would add BLEU, chrF and ROUGE. Without one, it takes a judgement to say which answers are " +
        "better: a model's as judge, or your colleagues' in a blind test (`tastetest blind`).",
    );
  }
  return { metrics, baseline, gates, notes };
}

/** A gate written for BLEU out of 100, such as `new.bleu >= old.bleu - 2`, would let anything through. */
function checkCanFail({ text, rival, operator, threshold }: Gate, { name, scale: { min, max } }: Metric): void {
  if (min === null || max === null) return;
  const [least, most] = rival === undefined ? [min, max] : [min - max, max - min];
  if ((threshold < least && !/^[<=]/.test(operator)) || (threshold > most && !/^[>=]/.test(operator))) {
    throw new TastetestError("bad_input", `--require '${text}' could never fail: ${name} runs from ${min} to ${max}.`);
  }
}

function checkReferences({ files, items }: Table, metrics: readonly Metric[]): void {
  const needy = metrics.find(({ inputs }) => inputs.includes("reference"));
  if (!needy || files.some(({ columns }) => columns.some(({ role }) => role === "reference"))) return;
  if (items.some((item) => referencesOf(item).length > 0)) return;
  throw new TastetestError(
    "bad_input",
    `${needy.name} needs references, and the table has none. Name their column "reference", or pass --column reference=HEADER.`,
  );
}
