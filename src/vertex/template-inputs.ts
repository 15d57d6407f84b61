import { z } from "zod";
import { canonicalJson, isObject, parseExactJson } from "../metrics/tools/exact-json.ts";
import { contentsText } from "./contents.ts";
import { ignored, message, read } from "./proto-json.ts";
import { type AutoraterConfig, checkLength, samplingOf, type TemplateQuestion } from "./question.ts";
import { invalid } from "./vertex-error.ts";

/** Other braces, such as those of an example in JSON, are the template's own text. */
const VARIABLE = /\{([_a-zA-Z]\w*)\}/g;

export const TEMPLATE_FIELDS = {
  metricPromptTemplate: z.string().regex(/\S/, "This field is required."),
  systemInstruction: z.string().optional(),
  customOutputFormatConfig: message({ returnRawOutput: z.boolean().optional() }).optional(),
};

export const pointwiseMetricSpec = message(TEMPLATE_FIELDS);
const pairwiseMetricSpec = message({
  ...TEMPLATE_FIELDS,
  candidateResponseFieldName: z.string().optional(),
  baselineResponseFieldName: z.string().optional(),
});
const templateInstance = message({
  jsonInstance: z.string().optional(),
  contentMapInstance: message({ values: z.record(z.string(), ignored).default({}) }).optional(),
});
const pointwiseInput = message({ metricSpec: pointwiseMetricSpec, instance: templateInstance });
const pairwiseInput = message({ metricSpec: pairwiseMetricSpec, instance: templateInstance });

/** An instance's texts, by variable. */
export interface Variables {
  field: string;
  get(name: string): string | undefined;
}

export function readPointwiseInput(input: unknown, config?: AutoraterConfig): TemplateQuestion {
  const { metricSpec, instance } = read(pointwiseInput, input, "pointwiseMetricInput");
  return templateQuestion(metricSpec, variablesOf(instance, "pointwiseMetricInput.instance"), config);
}

export function readPairwiseInput(input: unknown, config?: AutoraterConfig): TemplateQuestion {
  const { metricSpec, instance } = read(pairwiseInput, input, "pairwiseMetricInput");
  const variables = variablesOf(instance, "pairwiseMetricInput.instance");
  const question = templateQuestion(metricSpec, variables, config);

  const template = metricSpec.metricPromptTemplate;
  const placeOf = (name: string): number => template.lastIndexOf(`{${name}}`);
  // The preview EvalTask names the table's columns here, which need not be the template's variables.
  const inTemplate = (...names: (string | undefined)[]): string | undefined =>
    names.find((name) => name && placeOf(name) >= 0);
  const candidate = inTemplate(metricSpec.candidateResponseFieldName, "response");
  const baseline = inTemplate(metricSpec.baselineResponseFieldName, "baseline_model_response");
  if (!candidate || !baseline || candidate === baseline) return { ...question, pair: {} };

  const swap = (name: string): string => (name === candidate ? baseline : name === baseline ? candidate : name);
  const flipped = fill(template, { ...variables, get: (name) => variables.get(swap(name)) });
  const [own, other] = [candidate, baseline].map((name) => letterBefore(template, placeOf(name)));
  if (own && other && own !== other) return { ...question, pair: { flipped, candidateIsA: own === "A" } };
  const key = "\n\nOf the two responses above, the first is A and the second is B.";
  return { ...question, pair: { flipped, candidateIsA: placeOf(candidate) < placeOf(baseline), key } };
}

/** The letter of a label such as `### Response A` or `<answer_b>`. */
function letterBefore(template: string, place: number): string | undefined {
  const before = template.slice(Math.max(0, place - 40), place);
  return /(?<![a-z])([ab])[^\p{L}\p{N}{}]*$/iu.exec(before)?.[1]?.toUpperCase();
}

export function templateQuestion(
  spec: z.output<typeof pointwiseMetricSpec>,
  variables: Variables,
  config?: AutoraterConfig,
): TemplateQuestion {
  checkLength(spec.systemInstruction?.length ?? 0, "systemInstruction");
  return {
    kind: "template",
    system: spec.systemInstruction || undefined,
    prompt: fill(spec.metricPromptTemplate, variables),
    raw: spec.customOutputFormatConfig?.returnRawOutput ?? false,
    ...samplingOf(config),
  };
}

/** In one pass, so that braces in a value stay as they are. */
function fill(template: string, { field, get }: Variables): string {
  const texts = new Map<string, string>();
  let length = template.length;
  for (const [placeholder, name] of template.matchAll(VARIABLE)) {
    const text = texts.get(name!) ?? get(name!);
    if (text === undefined) throw invalid(field, `The template's variable ${placeholder} has no value.`);
    texts.set(name!, text);
    length += text.length - placeholder.length;
  }
  checkLength(length, field);
  return template.replace(VARIABLE, (_, name: string) => texts.get(name)!);
}

function variablesOf({ jsonInstance, contentMapInstance }: z.output<typeof templateInstance>, at: string): Variables {
  if ((jsonInstance === undefined) === (contentMapInstance === undefined)) {
    throw invalid(at, "Set one of jsonInstance and contentMapInstance.");
  }
  const field = `${at}.${contentMapInstance ? "contentMapInstance.values" : "jsonInstance"}`;
  const values = new Map(Object.entries(contentMapInstance?.values ?? parseObject(jsonInstance!, field)));
  return {
    field,
    get(name: string): string | undefined {
      const value = values.get(name);
      if (value === undefined || value === null) return undefined;
      if (contentMapInstance) return contentsText(value, `${field}.${name}`);
      return typeof value === "string" ? value : canonicalJson(value);
    },
  };
}

function parseObject(json: string, field: string): Record<string, unknown> {
  const rule = "This must be a JSON object, written in a string.";
  let value: unknown;
  try {
    value = parseExactJson(json);
  } catch (error) {
    throw invalid(field, `${rule} ${(error as Error).message}.`);
  }
  if (!isObject(value)) throw invalid(field, rule);
  return value;
}
