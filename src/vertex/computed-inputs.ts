import { z } from "zod";
import { isJson } from "../table/exact-json.ts";
import { ignored, list, message, read, snakeCase } from "./proto-json.ts";
import { type Computation, type Pair, scorePairs } from "./score-pairs.ts";

const plainSpec = (metric: string, fields = {}): z.ZodType<Computation> =>
  message(fields).transform(() => ({ metric }));

export const exactMatchSpec = plainSpec("exact_match");

export const bleuSpec: z.ZodType<Computation> = message({ useEffectiveOrder: z.boolean().default(false) }).transform(
  ({ useEffectiveOrder }) => ({ metric: "bleu", effectiveOrder: useEffectiveOrder }),
);

export const rougeSpec: z.ZodType<Computation> = message({
  rougeType: z
    .string()
    .regex(/^(rouge(n?[1-9]|l|lsum)?)?$/i, "This must be rouge1 to rouge9, rougeL or rougeLsum.")
    .default(""),
  useStemmer: z.boolean().default(false),
  splitSummaries: z.boolean().default(false),
}).transform(({ rougeType, useStemmer, splitSummaries }) => ({
  metric: `rouge_${/\d/.exec(rougeType)?.[0] ?? (/sum/i.test(rougeType) ? "l_sum" : "l")}`,
  stem: useStemmer,
  splitSentences: splitSummaries,
}));

const pair = message({ prediction: z.string(), reference: z.string() });

/** Gives the text of a cell that holds these calls. */
const trajectory = message({
  toolCalls: list(
    message({ toolName: z.string().min(1, "A call needs a name."), toolInput: z.string().default("") }),
  ).default([]),
}).transform(({ toolCalls }) => {
  // The input need not be an object, as a call's arguments must, so it becomes the one argument.
  const calls = toolCalls.map(
    ({ toolName, toolInput }) => `{"name":${JSON.stringify(toolName)},"arguments":{"input":${asJson(toolInput)}}}`,
  );
  return `{"tool_calls":[${calls}]}`;
});

const trajectories = message({ predictedTrajectory: trajectory, referenceTrajectory: trajectory }).transform(
  (instance): Pair => ({ prediction: instance.predictedTrajectory, reference: instance.referenceTrajectory }),
);

function asJson(toolInput: string): string {
  if (toolInput.trim() === "") return "{}";
  return isJson(toolInput) ? toolInput : JSON.stringify(toolInput);
}

function batchOf(spec: z.ZodType<Computation>, instance: z.ZodType<Pair>): z.ZodType<Batch> {
  return message({
    metricSpec: spec.prefault({}),
    instances: list(instance).refine((instances) => instances.length > 0, "There must be at least one instance."),
  });
}

interface Batch {
  metricSpec: Computation;
  instances: Pair[];
}

/** By the name that `Input` and `Results` are added to. */
export const COMPUTED_INPUTS: Record<string, z.ZodType<Batch>> = {
  exactMatch: batchOf(exactMatchSpec, pair),
  bleu: batchOf(bleuSpec, pair),
  rouge: batchOf(rougeSpec, pair),
  ...Object.fromEntries([
    ...["toolCallValid", "toolNameMatch", "toolParameterKeyMatch"].map((name) => [
      name,
      batchOf(plainSpec(snakeCase(name)), pair),
    ]),
    ...["ExactMatch", "InOrderMatch", "AnyOrderMatch", "Precision", "Recall"].map((kind) => [
      `trajectory${kind}`,
      batchOf(plainSpec(`trajectory${snakeCase(kind)}`), trajectories),
    ]),
  ]),
  toolParameterKvMatch: batchOf(plainSpec("tool_parameter_kv_match", { useStrictStringMatch: ignored }), pair),
  trajectorySingleToolUse: batchOf(
    message({ toolName: z.string().min(1, "This field is required.") }).transform(({ toolName }) => ({
      metric: "trajectory_single_tool_use",
      tool: toolName,
    })),
    message({ predictedTrajectory: trajectory }).transform((instance) => ({
      prediction: instance.predictedTrajectory,
      reference: "",
    })),
  ),
};

/** The JSON of the response to one of `COMPUTED_INPUTS`. */
export async function scoreBatch(name: string, input: unknown): Promise<string> {
  const { metricSpec, instances } = read(COMPUTED_INPUTS[name]!, input, `${name}Input`);
  const scores = await scorePairs(metricSpec, instances, (index) => `${name}Input.instances[${index}]`);
  return `{"${name}Results":{"${name}MetricValues":${JSON.stringify(scores)}}}`;
}
