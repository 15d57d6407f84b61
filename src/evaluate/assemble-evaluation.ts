import { countOf, grouped } from "../count.ts";
import type { Table } from "../table/table.ts";
import { type Bilingual, untranslated } from "./bilingual.ts";
import type { Finding } from "./check-gate.ts";
import type { Evaluation, MetricFigures, MetricResult, TagResult } from "./evaluation.ts";
import type { MetricPart } from "./metric-part.ts";
import { gapWarnings } from "./score-warnings.ts";
import { conclude, type Figures, metricSentence } from "./sentences.ts";
import type { TableSamples } from "./table-samples.ts";

/** What a run has to say apart from its metrics. */
export interface RunRemarks {
  baseline: string | null;
  notes: Bilingual[];
  warnings: Bilingual[];
  gates: (Finding & { require: string })[];
}

/** Puts the metrics' parts together and words them. `japanese` has each sentence of the pages under its English. */
export function assembleEvaluation(
  { items, models, warnings: tableWarnings }: Table,
  samples: TableSamples,
  parts: readonly MetricPart[],
  { baseline, notes, warnings, gates }: RunRemarks,
): { evaluation: Evaluation; japanese: Record<string, string> } {
  const japanese = new Map<string, string>();
  function say({ en, ja }: Bilingual): string {
    if (ja !== en) japanese.set(en, ja);
    return en;
  }
  const sayOnce = (sentences: Bilingual[]): string[] => [...new Set(sentences.map(say))];

  const scored = parts.filter((part) => "result" in part);
  // A part from an earlier run may have had another baseline.
  const current = <Kept extends Figures>(part: (typeof scored)[number], figures: Kept): Kept =>
    part.baseline === baseline ? figures : { ...figures, againstBaseline: undefined };
  const metrics = Object.fromEntries(
    scored.map((part): [string, MetricResult] => {
      const { name, meaning, result } = part;
      const sentence = say(metricSentence({ name, ...result }, result));
      return [name, { meaning: say(meaning), sentence, ...current(part, result) }];
    }),
  );
  const comparisons = Object.fromEntries(
    parts.flatMap((part) =>
      "comparison" in part ? [[part.name, { ...part.comparison, meaning: say(part.meaning) }]] : [],
    ),
  );
  const tags = (scored.length > 0 ? samples.tags : []).map(({ tag, sample }, at): TagResult => {
    const figures = Object.fromEntries(
      scored.map((part): [string, MetricFigures] => {
        const { name, result, tags } = part;
        return [name, { sentence: metricSentence({ name, ...result }, tags[at]!).en, ...current(part, tags[at]!) }];
      }),
    );
    return { tag, items: sample.items.length, conclusion: conclude(models, figures).en, metrics: figures };
  });

  const evaluation: Evaluation = {
    items: items.length,
    models,
    baseline,
    conclusion: say(conclude(models, metrics, comparisons)),
    notes: sayOnce([...notes, ...parts.flatMap((part) => part.notes), ...groupingNote(samples)]),
    warnings: sayOnce([
      ...tableWarnings.map(untranslated),
      ...parts.flatMap((part) => part.warnings),
      ...gapWarnings(parts),
      ...warnings,
      ...tagLimitWarning(samples),
    ]),
    metrics,
    tags,
    gates: gates.map(({ require, outcome, reason }) => ({
      require,
      passed: outcome === "passed",
      outcome,
      reason: say(reason),
    })),
    comparisons,
  };
  return { evaluation, japanese: Object.fromEntries(japanese) };
}

function groupingNote({ whole: { observations, items } }: TableSamples): Bilingual[] {
  const note = {
    en: `Items of one group count as one: the means and intervals rest on ${countOf(observations, "observation")}.`,
    ja: `同じグループのお題は1件と数えます。平均と区間は${grouped(observations)}件の観測に基づきます。`,
  };
  return observations < items.length ? [note] : [];
}

function tagLimitWarning({ tags, tagCount }: TableSamples): Bilingual[] {
  const warning = {
    en: `Only the ${tags.length} largest of ${countOf(tagCount, "tag")} have figures of their own.`,
    ja: `${grouped(tagCount)}個のタグのうち、件数の多い${tags.length}個だけを集計しています。`,
  };
  return tagCount > tags.length ? [warning] : [];
}
