import { z } from "zod";
import { ignored, message, read, snakeCase } from "./proto-json.ts";
import { type AutoraterConfig, checkLength, type RubricQuestion, samplingOf } from "./question.ts";
import { invalid } from "./vertex-error.ts";

interface RubricInput {
  metricSpec: { useReference?: boolean };
  instance: { prediction: string } & Partial<
    Record<"baselinePrediction" | "instruction" | "context" | "reference", string>
  >;
}

const required = z.string();
const optional = z.string().optional();

function rubricInput(fields: Record<string, z.ZodType<string | undefined>>): z.ZodType<RubricInput> {
  const spec = { version: ignored, ...(fields.reference && { useReference: z.boolean().optional() }) };
  return message({
    metricSpec: message(spec).prefault({}),
    instance: message({ prediction: required, ...fields }),
  }) as z.ZodType<RubricInput>;
}

const quality = { context: required, instruction: required, reference: optional };
const summary = { ...quality, instruction: optional };
const answer = { ...quality, context: optional };

/** By the name that `Input` and `Result` are added to, which is the catalogue's in camelCase. */
export const RUBRIC_INPUTS: Record<string, z.ZodType<RubricInput>> = {
  coherence: rubricInput({}),
  fluency: rubricInput({}),
  safety: rubricInput({}),
  groundedness: rubricInput({ context: required }),
  fulfillment: rubricInput({ instruction: required }),
  summarizationQuality: rubricInput(quality),
  summarizationHelpfulness: rubricInput(summary),
  summarizationVerbosity: rubricInput(summary),
  questionAnsweringQuality: rubricInput(quality),
  questionAnsweringRelevance: rubricInput(answer),
  questionAnsweringHelpfulness: rubricInput(answer),
  questionAnsweringCorrectness: rubricInput(answer),
  pairwiseSummarizationQuality: rubricInput({ ...quality, baselinePrediction: required }),
  pairwiseQuestionAnsweringQuality: rubricInput({ ...quality, baselinePrediction: required }),
};

export function readRubricInput(name: string, input: unknown, config?: AutoraterConfig): RubricQuestion {
  const { metricSpec, instance } = read(RUBRIC_INPUTS[name]!, input, `${name}Input`);
  checkLength(Object.values(instance).join("").length, `${name}Input.instance`);
  // Correctness means agreement with the reference, so there the spec need not ask for it.
  const useReference = metricSpec.useReference || name === "questionAnsweringCorrectness";
  if (useReference && !instance.reference?.trim()) {
    throw invalid(`${name}Input.instance.reference`, "This metric is to use a reference, and there is none.");
  }
  return {
    kind: "rubric",
    metric: snakeCase(name),
    answer: instance.prediction,
    baseline: instance.baselinePrediction,
    prompt: instance.instruction,
    context: instance.context,
    reference: useReference ? instance.reference : undefined,
    ...samplingOf(config),
  };
}
