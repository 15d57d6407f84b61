import { inWords } from "../count.ts";
import { TastetestError } from "../errors.ts";
import { BUNDLES, CATALOGUE } from "./catalogue.ts";
import type { CustomMetric, Metric, MetricDefinition, MetricFunction } from "./metric.ts";
import { suggestName } from "./suggest-name.ts";

/** A name from the catalogue, a named function, or a function with its description. */
export type MetricRequest = string | MetricFunction | MetricDefinition;

/** The metrics asked for, in order and each once. A name among `own` means that metric, not the catalogue's. */
export function resolveMetrics(requests: readonly MetricRequest[], own: readonly Metric[] = []): Metric[] {
  const metrics = new Map<string, Metric>();
  for (const request of new Set(requests)) {
    for (const metric of typeof request === "string"
      ? findByName(request, [...own, ...CATALOGUE])
      : [toCustomMetric(request)]) {
      if (metrics.has(metric.name) && metrics.get(metric.name) !== metric) {
        throw new TastetestError("bad_input", `Two metrics are named "${metric.name}". Rename one.`);
      }
      metrics.set(metric.name, metric);
    }
  }
  return [...metrics.values()];
}

function findByName(typed: string, known: readonly Metric[]): Metric[] {
  const name = typed.trim().toLowerCase();
  const bundle = BUNDLES.get(name);
  if (bundle) return bundle.flatMap((member) => findByName(member, known));
  const metric = known.find((entry) => entry.name === name);
  if (metric) return [metric];
  const names = [...BUNDLES.keys(), ...known.map((entry) => entry.name)];
  const family = names.filter((other) => other.startsWith(`${name.replace(/^tool(s|_calls?)$/, "tool")}_`));
  const suggestion = family.length > 1 ? ` There are ${inWords(family)}.` : suggestName(name, names);
  throw new TastetestError(
    "bad_input",
    `There is no metric "${typed}".${suggestion} \`tastetest metrics\` lists them.`,
  );
}

function toCustomMetric(request: MetricFunction | MetricDefinition): CustomMetric {
  const definition: MetricDefinition = typeof request === "function" ? { name: request.name, score: request } : request;
  if (!definition?.name || typeof definition.score !== "function") {
    throw new TastetestError("bad_input", "A metric of your own needs a name and a function: pass { name, score }.");
  }
  const { name, score } = definition;
  if (BUNDLES.has(name) || CATALOGUE.some((entry) => entry.name === name)) {
    throw new TastetestError("bad_input", `"${name}" is a built-in metric. Give yours another name.`);
  }
  return {
    kind: "custom",
    name,
    score,
    inputs: definition.inputs ?? [],
    scale: { min: null, max: null, binary: false, ...definition.scale },
    direction: definition.direction ?? "higher",
    meaning: definition.meaning ?? "Your own function",
  };
}
