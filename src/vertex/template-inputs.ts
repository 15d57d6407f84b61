import { z } from "zod";
import { canonicalJson, isObject, parseExactJson } from "../table/exact-json.ts";
import { contentsText } from "./contents.ts";
import { ignored, message, read } from "./proto-json.ts";
import { type AutoraterConfig, checkLength, samplingOf, type TemplateQuestion } from "./question.ts";
import { invalid } from "./vertex-error.ts";

const PLACEHOLDER = /\{([^{}]+)\}/g;
/** Such a name must have a value. Other braces with none, as in an example of JSON, are the template's own text. */
const IDENTIFIER = /^[_a-zA-Z]\w*$/;

/** `Response A` and whatever describes it, or a bare `A:` or `<answer_b>` just before the answer. */
const LABEL = /(?<=(?:[Rr]esponse|[Aa]nswer|[Aa]ssistant|[Mm]odel) )[AB]\b|(?<![a-zA-Z])[abAB](?=[^\p{L}\p{N}]*$)/gu;
const LABEL_REACH = 80;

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
  const candidate = inTemplate(metricSpec.candidateResponseFieldName, "response", "candidate_response", "candidate");
  const baseline = inTemplate(
    metricSpec.baselineResponseFieldName,
    "baseline_model_response",
    "baseline_response",
    "baseline",
  );
  const known = candidate ?? baseline;
  if (!known || candidate === baseline) return { ...question, pair: {} };
  if (!candidate || !baseline) {
    // With the other's place unknown there is no flipping, and the order is a guess, so the key repeats this one.
    const isLast = template.match(PLACEHOLDER)?.findLast((each) => IDENTIFIER.test(each.slice(1, -1))) === `{${known}}`;
    const letter = letterBefore(template, placeOf(known)) ?? (isLast ? "B" : "A");
    const key = `\n\nOf the two responses above, ${letter} is the one repeated here:\n${variables.get(known)}`;
    return { ...question, pair: { candidateIsA: letter === (candidate ? "A" : "B"), key } };
  }

  const swap = (name: string): string => (name === candidate ? baseline : name === baseline ? candidate : name);
  const flipped = fill(template, { ...variables, get: (name) => variables.get(swap(name)) });
  const [own, other] = [candidate, baseline].map((name) => letterBefore(template, placeOf(name)));
  if (own && other && own !== other) return { ...question, pair: { flipped, candidateIsA: own === "A" } };
  const key = "\n\nOf the two responses above, the first is A and the second is B.";
  return { ...question, pair: { flipped, candidateIsA: placeOf(candidate) < placeOf(baseline), key } };
}

function letterBefore(template: string, place: number): string | undefined {
  const before = template.slice(Math.max(0, place - LABEL_REACH), place);
  const sinceLastVariable = before.slice(before.lastIndexOf("}") + 1);
  return sinceLastVariable.match(LABEL)?.at(-1)?.toUpperCase();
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
  for (const [placeholder, name] of template.matchAll(PLACEHOLDER)) {
    const text = texts.get(name!) ?? get(name!);
    if (text === undefined) {
      if (IDENTIFIER.test(name!)) throw invalid(field, `The template's variable ${placeholder} has no value.`);
      continue;
    }
    texts.set(name!, text);
    length += text.length - placeholder.length;
  }
  checkLength(length, field);
  return template.replace(PLACEHOLDER, (placeholder, name: string) => texts.get(name) ?? placeholder);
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
