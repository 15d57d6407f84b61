import type { ComputedMetric, Metric } from "./metric.ts";
import { PREFERENCE, RUBRICS } from "./rubrics/built-in.ts";
import { pairwiseMetric, pointwiseMetric } from "./rubrics/judged-metric.ts";

type Traits = Pick<Metric, "inputs" | "scale" | "direction">;

const SHARE: Traits = { inputs: ["reference"], scale: { min: 0, max: 1, binary: false }, direction: "higher" };
const MATCH: Traits = { ...SHARE, scale: { min: 0, max: 1, binary: true } };
const CHECK: Traits = { ...MATCH, inputs: [] };
const COUNT: Traits = { inputs: [], scale: { min: 0, max: null, binary: false }, direction: "none" };

function computed(name: string, traits: Traits, meaning: string, load: ComputedMetric["load"]): ComputedMetric {
  return { kind: "computed", name, ...traits, meaning, load };
}

function rougeN(order: number): ComputedMetric {
  const unit = order === 1 ? "words" : `runs of ${order} words`;
  return computed(`rouge_${order}`, SHARE, `F1 of the ${unit} shared with the reference`, async (context) =>
    (await import("./kernels/rouge.ts")).rougeKernel(context, order),
  );
}

/** Every metric that can be asked for by name. */
export const CATALOGUE: readonly Metric[] = [
  computed("exact_match", MATCH, "The answer is the reference, character for character", async (context) =>
    (await import("./kernels/text-match.ts")).exactMatchKernel(context),
  ),
  computed("contains", MATCH, "The reference appears in the answer", async (context) =>
    (await import("./kernels/text-match.ts")).containsKernel(context),
  ),
  computed("bleu", SHARE, "Precision of runs of 1 to 4 words, with a penalty for short answers", async (context) =>
    (await import("./kernels/bleu.ts")).bleuKernel(context),
  ),
  computed("chrf", SHARE, "F-score of runs of 1 to 6 characters, weighted towards recall", async (context) =>
    (await import("./kernels/chrf.ts")).chrfKernel(context),
  ),
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(rougeN),
  computed("rouge_l", SHARE, "F1 of the longest sequence of words shared in order", async (context) =>
    (await import("./kernels/rouge.ts")).rougeKernel(context, "l"),
  ),
  computed("rouge_l_sum", SHARE, "ROUGE-L sentence by sentence, so that sentences may change places", async (context) =>
    (await import("./kernels/rouge.ts")).rougeKernel(context, "l_sum"),
  ),
  computed(
    "tool_call_valid",
    CHECK,
    "A well-formed call is made, or none where the reference has none",
    async (context) => (await import("./kernels/first-call.ts")).callValidKernel(context),
  ),
  computed("tool_name_match", MATCH, "The first call is to the reference's tool", async (context) =>
    (await import("./kernels/first-call.ts")).nameMatchKernel(context),
  ),
  computed(
    "tool_parameter_key_match",
    SHARE,
    "Share of the reference's parameters in the first call",
    async (context) => (await import("./kernels/first-call.ts")).keyMatchKernel(context),
  ),
  computed("tool_parameter_kv_match", SHARE, "Share of those parameters that have the right value", async (context) =>
    (await import("./kernels/first-call.ts")).valueMatchKernel(context),
  ),
  computed("trajectory_exact_match", MATCH, "The calls are the reference's, in order, and no more", async (context) =>
    (await import("./kernels/trajectory.ts")).exactTrajectoryKernel(context),
  ),
  computed("trajectory_in_order_match", MATCH, "The reference's calls are all made, in order", async (context) =>
    (await import("./kernels/trajectory.ts")).inOrderKernel(context),
  ),
  computed("trajectory_any_order_match", MATCH, "The reference's calls are all made, in any order", async (context) =>
    (await import("./kernels/trajectory.ts")).anyOrderKernel(context),
  ),
  computed("trajectory_precision", SHARE, "Share of the calls made that the reference has", async (context) =>
    (await import("./kernels/trajectory.ts")).precisionKernel(context),
  ),
  computed("trajectory_recall", SHARE, "Share of the reference's calls that were made", async (context) =>
    (await import("./kernels/trajectory.ts")).recallKernel(context),
  ),
  computed("trajectory_single_tool_use", CHECK, "A given tool is called at least once", async (context) =>
    (await import("./kernels/trajectory.ts")).singleToolKernel(context),
  ),
  computed("json_valid", CHECK, "The whole answer is valid JSON", async () =>
    (await import("./kernels/json-valid.ts")).jsonValidKernel(),
  ),
  computed("length", COUNT, "The number of characters in the answer", async () =>
    (await import("./kernels/length.ts")).lengthKernel(),
  ),
  ...RUBRICS.map(pointwiseMetric),
  ...[PREFERENCE, ...RUBRICS].map(pairwiseMetric),
];

/** Names that stand for others. All but the first are Vertex AI's. */
export const BUNDLES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    rouge: ["rouge_1", "rouge_2", "rouge_l"],
    instruction_following: ["fulfillment"],
    pairwise_instruction_following: ["pairwise_fulfillment"],
    text_generation_similarity: ["exact_match", "bleu", "rouge_1", "rouge_2", "rouge_l", "rouge_l_sum"],
    text_generation_quality: ["coherence", "fluency"],
    text_generation_instruction_following: ["fulfillment"],
    text_generation_safety: ["safety"],
    text_generation_factuality: ["groundedness"],
    tool_call_quality: ["tool_call_valid", "tool_name_match", "tool_parameter_key_match", "tool_parameter_kv_match"],
    summarization_pointwise_reference_free: [
      "summarization_quality",
      "summarization_helpfulness",
      "summarization_verbosity",
    ],
    qa_pointwise_reference_free: [
      "question_answering_quality",
      "question_answering_relevance",
      "question_answering_helpfulness",
    ],
    qa_pointwise_reference_based: ["question_answering_correctness"],
  }),
);
