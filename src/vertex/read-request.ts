import { COMPUTED_INPUTS, scoreBatch } from "./computed-inputs.ts";
import { type MetricEntry, readMetricList } from "./metric-list.ts";
import { oneOf, read, unreadMessage } from "./proto-json.ts";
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

const NAMES = [...Object.keys({ ...COMPUTED_INPUTS, ...RUBRIC_INPUTS }), "pointwiseMetric", "pairwiseMetric"];
const NAME_OF_INPUT = new Map(NAMES.map((name) => [`${name}Input`, name]));
const BESIDE_INPUT = ["instance", "autoraterConfig", "location"] as const;

const request = unreadMessage([...NAME_OF_INPUT.keys(), "metrics", ...Object.keys(UNIMPLEMENTED), ...BESIDE_INPUT]);

const STRING_OR_LAST_COMMA = /"[^"\\]*(?:\\.[^"\\]*)*"?|,(?=\s*[\]}])/g;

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
    return parseJson(utf8.decode(body));
  } catch (error) {
    throw invalid("", `The body is not JSON in UTF-8. ${(error as Error).message}.`);
  }
}

/** Google's own examples for curl have commas before closing brackets. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(text.replace(STRING_OR_LAST_COMMA, (token) => (token === "," ? " " : token)));
  }
}

async function translate(body: unknown): Promise<ReadRequest> {
  const fields = read(request, body, "");
  const field = oneOf(fields, BESIDE_INPUT, "", "bleuInput");
  const { [field]: input, instance, autoraterConfig: given } = fields;
  const config = given === undefined ? undefined : read(autoraterConfig, given, "autoraterConfig");
  if (field in UNIMPLEMENTED) throw unimplemented(field, ...UNIMPLEMENTED[field]!);
  if (field === "metrics") return { kind: "list", entries: await readMetricList(input, instance, config) };

  const name = NAME_OF_INPUT.get(field)!;
  if (name in COMPUTED_INPUTS) return { kind: "scored", json: await scoreBatch(name, input) };
  if (name in RUBRIC_INPUTS) return { kind: "question", name, question: readRubricInput(name, input, config) };
  const readTemplate = name === "pairwiseMetric" ? readPairwiseInput : readPointwiseInput;
  return { kind: "question", name, question: readTemplate(input, config) };
}
