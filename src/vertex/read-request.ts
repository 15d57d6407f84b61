import { COMPUTED_INPUTS, scoreBatch } from "./computed-inputs.ts";
import { type MetricEntry, readMetricList } from "./metric-list.ts";
import { ignored, message, oneOf, read } from "./proto-json.ts";
import { autoraterConfig, type Question } from "./question.ts";
import { RUBRIC_INPUTS, readRubricInput } from "./rubric-inputs.ts";
import { readPairwiseInput, readPointwiseInput } from "./template-inputs.ts";
import { invalid, type Refusal, unimplemented, VertexError } from "./vertex-error.ts";

/** A request with all done that needs no judge. Plain data, so that it can come from another thread. */
export type ReadRequest =
  | { kind: "refused"; refusal: Refusal }
  | { kind: "scored"; json: string }
  | { kind: "question"; name: string; question: Question }
  | { kind: "list"; entries: MetricEntry[] };

const UNIMPLEMENTED: Record<string, [what: string, advice: string]> = {
  cometInput: ["have COMET", "For translations, use bleuInput or a judged metric."],
  metricxInput: ["have MetricX", "For translations, use bleuInput or a judged metric."],
  rubricBasedInstructionFollowingInput: ["generate or check rubrics", "Use fulfillmentInput."],
  rubricBasedMetricInput: ["generate or check rubrics", "Write the criteria in a pointwiseMetricInput."],
  metricSources: ["keep a registry of metrics", "Send them in metrics."],
};

const INPUTS = [
  ...[...Object.keys({ ...COMPUTED_INPUTS, ...RUBRIC_INPUTS }), "pointwiseMetric", "pairwiseMetric"].map(
    (name) => `${name}Input`,
  ),
  "metrics",
  ...Object.keys(UNIMPLEMENTED),
];

const request = message({
  ...Object.fromEntries(INPUTS.map((name) => [name, ignored])),
  instance: ignored,
  autoraterConfig: autoraterConfig.optional(),
  location: ignored,
});

const utf8 = new TextDecoder("utf-8", { fatal: true });

export async function readRequest(body: Uint8Array): Promise<ReadRequest> {
  try {
    return await translate(parseBody(body));
  } catch (error) {
    if (error instanceof VertexError) return { kind: "refused", refusal: error.refusal };
    if (error instanceof RangeError)
      return { kind: "refused", refusal: invalid("", "A value is nested too deeply.").refusal };
    throw error;
  }
}

function parseBody(body: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(body));
  } catch (error) {
    throw invalid("", `The body is not JSON in UTF-8. ${(error as Error).message}.`);
  }
}

async function translate(body: unknown): Promise<ReadRequest> {
  const { instance, autoraterConfig: config, location: _, ...inputs } = read(request, body, "");
  const field = oneOf<string>(inputs, "", "bleuInput");
  const input = (inputs as Record<string, unknown>)[field];
  if (field in UNIMPLEMENTED) throw unimplemented(field, ...UNIMPLEMENTED[field]!);
  if (field === "metrics") return { kind: "list", entries: await readMetricList(input, instance, config) };

  const name = field.slice(0, -"Input".length);
  if (name in COMPUTED_INPUTS) return { kind: "scored", json: JSON.stringify(await scoreBatch(name, input)) };
  if (name in RUBRIC_INPUTS) return { kind: "question", name, question: readRubricInput(name, input, config) };
  const readTemplate = name === "pairwiseMetric" ? readPairwiseInput : readPointwiseInput;
  return { kind: "question", name, question: readTemplate(input, config) };
}
