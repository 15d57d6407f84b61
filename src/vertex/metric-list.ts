// The newer form of request: a list of metrics, and one instance for them all.
import { z } from "zod";
import { bleuSpec, exactMatchSpec, rougeSpec } from "./computed-inputs.ts";
import { instanceText } from "./contents.ts";
import { MOST_METRICS } from "./limits.ts";
import { enumeration, ignored, list, message, oneOf, read } from "./proto-json.ts";
import { type AutoraterConfig, autoraterConfig, type TemplateQuestion } from "./question.ts";
import { type Computation, scorePairs } from "./score-pairs.ts";
import { pointwiseMetricSpec, TEMPLATE_FIELDS, templateQuestion, type Variables } from "./template-inputs.ts";
import { invalid, unimplemented } from "./vertex-error.ts";

export type MetricEntry = { score: number } | TemplateQuestion;

const metric = message({
  exactMatchSpec: exactMatchSpec.optional(),
  bleuSpec: bleuSpec.optional(),
  rougeSpec: rougeSpec.optional(),
  computationBasedMetricSpec: message({
    type: enumeration(["EXACT_MATCH", "BLEU", "ROUGE"]),
    parameters: ignored,
  }).optional(),
  pointwiseMetricSpec: pointwiseMetricSpec.optional(),
  llmBasedMetricSpec: message({
    ...TEMPLATE_FIELDS,
    judgeAutoraterConfig: autoraterConfig.optional(),
    additionalConfig: ignored,
    rubricGroupKey: ignored,
    rubricGenerationSpec: ignored,
    predefinedRubricGenerationSpec: ignored,
    resultParserConfig: ignored,
  }).optional(),
  pairwiseMetricSpec: ignored,
  predefinedMetricSpec: ignored,
  customCodeExecutionSpec: ignored,
  aggregationMetrics: ignored,
  metadata: ignored,
});

const metricList = list(metric, MOST_METRICS).refine((metrics) => metrics.length > 0, "There must be at least one.");

const evaluationInstance = message({
  prompt: ignored,
  response: ignored,
  reference: ignored,
  otherData: message({ mapInstance: z.record(z.string(), ignored).optional() }).optional(),
  rubricGroups: ignored,
  agentData: ignored,
  agentEvalData: ignored,
});

const SPEC_BY_TYPE = { EXACT_MATCH: exactMatchSpec, BLEU: bleuSpec, ROUGE: rougeSpec };

/** For each metric its score, or what to ask the judge. */
export async function readMetricList(
  metrics: unknown,
  instance: unknown,
  config?: AutoraterConfig,
): Promise<MetricEntry[]> {
  const plans = read(metricList, metrics, "metrics").map((entry, index) => planMetric(entry, `metrics[${index}]`));
  const variables = variablesOf(instance);
  const entries: MetricEntry[] = [];
  for (const plan of plans) {
    if ("metric" in plan) entries.push(await compute(plan, variables));
    else entries.push(templateQuestion(plan, variables, { ...config, ...plan.judgeAutoraterConfig }));
  }
  return entries;
}

type Template = z.output<typeof pointwiseMetricSpec> & { judgeAutoraterConfig?: AutoraterConfig };

function planMetric(specs: z.output<typeof metric>, at: string): Computation | Template {
  const name = oneOf(specs, ["aggregationMetrics", "metadata"], at, "bleuSpec");
  const field = `${at}.${name}`;
  switch (name) {
    case "computationBasedMetricSpec": {
      const { type, parameters = {} } = specs[name]!;
      return read(SPEC_BY_TYPE[type], parameters, `${field}.parameters`);
    }
    case "llmBasedMetricSpec": {
      const spec = specs[name]!;
      if (spec.resultParserConfig) throw unimplemented(`${field}.resultParserConfig`, "run code from a request");
      if (spec.rubricGroupKey || spec.rubricGenerationSpec || spec.predefinedRubricGenerationSpec) {
        throw unimplemented(field, "generate or check rubrics", "Write the criteria in metricPromptTemplate.");
      }
      return spec;
    }
    case "predefinedMetricSpec":
      throw unimplemented(field, "have Google's predefined metrics", "Write the criteria in an llmBasedMetricSpec.");
    case "pairwiseMetricSpec":
      throw unimplemented(field, "compare in this form, whose result has no choice", "Send pairwiseMetricInput.");
    case "customCodeExecutionSpec":
      throw unimplemented(field, "run code from a request");
    default:
      return specs[name]!;
  }
}

async function compute(computation: Computation, variables: Variables): Promise<MetricEntry> {
  const need = (name: string): string => {
    const text = variables.get(name);
    if (text === undefined) throw invalid(`instance.${name}`, "This field is required.");
    return text;
  };
  const pair = { prediction: need("response"), reference: need("reference") };
  return (await scorePairs(computation, [pair], () => "instance"))[0]!;
}

function variablesOf(instance: unknown): Variables {
  const { prompt, response, reference, otherData } = read(evaluationInstance, instance, "instance");
  const own = new Map(Object.entries({ prompt, response, reference }));
  const others = new Map(Object.entries(otherData?.mapInstance ?? {}));
  return {
    field: "instance",
    get: (name) =>
      instanceText(own.get(name), `instance.${name}`) ??
      instanceText(others.get(name), `instance.otherData.mapInstance.${name}`),
  };
}
