import { type Kernel, KernelContext } from "../metrics/kernel.ts";
import type { ComputedMetric } from "../metrics/metric.ts";
import { resolveMetrics } from "../metrics/resolve-metrics.ts";
import type { ScorerSettings } from "../metrics/settings.ts";
import { shortestFloat } from "../shortest-float.ts";
import { invalid } from "./vertex-error.ts";

/** A metric of the catalogue, with its options. */
export interface Computation extends Pick<ScorerSettings, "stem" | "splitSentences" | "effectiveOrder" | "tool"> {
  metric: string;
}

export interface Pair {
  prediction: string;
  reference: string;
}

export async function scorePairs(
  computation: Computation,
  pairs: readonly Pair[],
  fieldOf: (index: number) => string,
): Promise<{ score: number }[]> {
  const kernel = await kernelFor(computation);
  const hundredths = computation.metric.startsWith("tool_parameter");
  return pairs.map(({ prediction, reference }, index) => {
    const result = kernel.score({ answers: [prediction], references: [reference] }, 0);
    if (typeof result !== "number" && result.status !== "scored") {
      throw invalid(fieldOf(index), `This cannot be scored: ${result.reason}.`);
    }
    const score = typeof result === "number" ? result : result.score;
    return { score: shortestFloat(hundredths ? Math.round(score * 100) / 100 : score) };
  });
}

/** Kept between requests for their working memory alone. */
const kernels = new Map<string, Promise<Kernel>>();

function kernelFor(computation: Computation): Promise<Kernel> {
  // There is no end to the names of tools.
  if (computation.tool) return loadKernel(computation);
  const { metric, stem, splitSentences, effectiveOrder } = computation;
  const key = stem || splitSentences || effectiveOrder ? JSON.stringify(computation) : metric;
  if (!kernels.has(key)) kernels.set(key, loadKernel(computation));
  return kernels.get(key)!;
}

function loadKernel({ metric, ...options }: Computation): Promise<Kernel> {
  const references = { count: 1, tokenizer: "13a" as const, otherTokenizers: [] };
  const context = new KernelContext({ metrics: [metric], references, tokenizer: "vertex", ...options });
  return (resolveMetrics([metric])[0] as ComputedMetric).load(context);
}
