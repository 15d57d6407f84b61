import { TastetestError } from "../errors.ts";
import { type Corpus, type Kernel, KernelContext, type Texts } from "./kernel.ts";
import type { ComputedMetric } from "./metric.ts";
import { resolveMetrics } from "./resolve-metrics.ts";
import { type MetricScores, ScoreColumnWriter } from "./score-column.ts";
import type { ScorerSettings } from "./settings.ts";
import { referencesOf, type ScorableItem, skipReason } from "./skip-reason.ts";

/** Ends every signature. Raise it when a change gives the same texts and settings another score. */
const VERSION = "tastetest:1";

export interface Scorer {
  /** Each metric's scores for one item or any run of items, in the order of the settings. */
  score(items: readonly ScorableItem[], models: readonly string[]): MetricScores[];
  /** For `bleu` and `chrf`. */
  corpus(metric: string): Corpus | undefined;
}

interface LoadedMetric {
  metric: ComputedMetric;
  kernel: Kernel;
}

/** Loads the code of the metrics in `settings`, and no other. */
export async function createScorer(settings: ScorerSettings): Promise<Scorer> {
  const context = new KernelContext(settings);
  const loaded = await Promise.all(
    resolveMetrics(settings.metrics).map(async (metric): Promise<LoadedMetric> => {
      if (metric.kind !== "computed") throw new TastetestError("bad_input", `"${metric.name}" is not computed.`);
      return { metric, kernel: await metric.load(context) };
    }),
  );
  return {
    score: (items, models) => scoreItems(loaded, items, models),
    corpus: (name) => loaded.find(({ metric }) => metric.name === name)?.kernel.corpus,
  };
}

function scoreItems(loaded: LoadedMetric[], items: readonly ScorableItem[], models: readonly string[]): MetricScores[] {
  const writers = loaded.map(({ kernel }) =>
    models.map(() => new ScoreColumnWriter(items.length, kernel.corpus?.width)),
  );
  for (let row = 0; row < items.length; row++) {
    const item = items[row]!;
    const texts: Texts = { references: referencesOf(item), answers: models.map((model) => item.answers[model] ?? "") };
    const complete = texts.references.length > 0 && !texts.answers.includes("");
    for (let index = 0; index < loaded.length; index++) {
      const { metric, kernel } = loaded[index]!;
      for (let model = 0; model < models.length; model++) {
        const writer = writers[index]![model]!;
        const reason = complete ? undefined : skipReason(metric.inputs, item, models[model]!);
        if (reason === undefined) {
          writer.write(row, kernel.score(texts, model));
          if (kernel.corpus) writer.writeStatistics(row, kernel.corpus.statistics);
        } else {
          writer.write(row, { status: "skipped", reason });
        }
      }
    }
  }
  return loaded.map(({ metric, kernel }, index) => ({
    metric: metric.name,
    signature: [metric.name, ...kernel.signature, VERSION].join("|"),
    columns: writers[index]!.map((writer) => writer.column),
  }));
}
