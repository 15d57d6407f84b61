import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startStandInModel } from "../support/stand-in-model.ts";
import { createFolder } from "../support/tastetest.ts";
import { runWithClients } from "./vertex-clients.ts";

const manual = readFileSync(new URL("../../docs/vertex.md", import.meta.url), "utf8");
const folder = createFolder();
let model;
let server;

/** Gives GOOD a 5 and anything else a 0, and prefers it in a pair. BUSY meets an overload for one request's tries. */
function judge({ prompt, repeat }) {
  if (prompt.includes("BUSY") && repeat < 6) return { status: 503, headers: { "retry-after-ms": "1" } };
  const verdict = prompt.includes('"choice"')
    ? { choice: prompt.indexOf("GOOD") < prompt.indexOf("POOR") ? "A" : "B" }
    : { score: prompt.includes("GOOD") ? 5 : 0 };
  return JSON.stringify({ explanation: "Because.", ...verdict });
}

beforeAll(async () => {
  model = await startStandInModel({ reply: judge });
  server = await folder.serve(["serve", "--judge", "openai-compatible:judge", "--base-url", model.url]);
});
afterAll(async () => {
  await folder.remove();
  await model.close();
});

/** Runs the manual's snippet, which must print what its comment says, and then `more`, whose last line is JSON. */
async function runAfterSnippet(heading, more) {
  const [, language, snippet] = new RegExp(`### ${heading}\n\n\`\`\`(\\w+)\n([^\`]+)`).exec(manual);
  const script = `${snippet}\n${more}`.replaceAll("8278", new URL(server.url).port);
  const lines = await runWithClients(language, script, server.ownerToken);
  expect(lines).toContain(/(?:#|\/\/) (\S+)\n$/.exec(snippet)[1]);
  return JSON.parse(lines.at(-1));
}

test("Node's @google-cloud/aiplatform", async () => {
  const results = await runAfterSnippet(
    "Node",
    `
import { v1beta1 } from "@google-cloud/aiplatform";
const beta = new v1beta1.EvaluationServiceClient({
  apiEndpoint: "127.0.0.1", port: 8278, protocol: "http", fallback: true, authClient,
});
const ask = (client, request) => client
  .evaluateInstances({ location: "projects/p/locations/local", ...request })
  .then(([reply]) => reply[reply.evaluationResults] ?? reply.metricResults, ({ code, message }) => ({ code, message }));
const calls = (...names) => ({ toolCalls: names.map((toolName) => ({ toolName, toolInput: "{}" })) });
const texts = { instruction: "Sum it up.", context: "A tale." };
console.log(JSON.stringify([
  await ask(client, { exactMatchInput: { metricSpec: {}, instances: [{ prediction: "a", reference: "" }] } }),
  await ask(client, { safetyInput: { metricSpec: { version: 1 }, instance: { prediction: "POOR" } } }),
  await ask(client, {
    pairwiseSummarizationQualityInput: { metricSpec: {}, instance: { prediction: "GOOD", baselinePrediction: "POOR", ...texts } },
  }),
  await ask(beta, {
    trajectoryRecallInput: { metricSpec: {}, instances: [{ predictedTrajectory: calls("a"), referenceTrajectory: calls("a", "b") }] },
  }),
  await ask(beta, {
    metrics: [{ computationBasedMetricSpec: { type: "ROUGE" } }, { llmBasedMetricSpec: { metricPromptTemplate: "{response}" } }],
    instance: { response: { text: "GOOD" }, reference: { text: "good" } },
    autoraterConfig: { samplingCount: 2 },
  }),
  await ask(client, { groundednessInput: { metricSpec: {}, instance: { prediction: "GOOD" } } }),
  await ask(client, { cometInput: { metricSpec: { version: "COMET_22_SRC_REF" }, instance: { prediction: "a" } } }),
]));`,
  );
  expect(results).toMatchObject([
    { exactMatchMetricValues: [{ score: 0 }] },
    { score: 0, explanation: "Because.", confidence: 1 },
    { pairwiseChoice: "CANDIDATE", explanation: "Because.", confidence: 1 },
    { trajectoryRecallMetricValues: [{ score: 0.5 }] },
    [{ score: 1 }, { score: 5, explanation: "Because." }],
    { message: expect.stringContaining("groundednessInput.instance.context") },
    { message: expect.stringContaining("does not have COMET") },
  ]);
});

test("Python's EvaluationServiceClient", async () => {
  const results = await runAfterSnippet(
    "Python's EvaluationServiceClient",
    `
from google.api_core.exceptions import GoogleAPICallError
from google.cloud.aiplatform_v1 import EvaluateInstancesRequest, EvaluateInstancesResponse

def ask(**request):
    try:
        reply = client.evaluate_instances({"location": "projects/p/locations/local", **request})
        return next(iter(json.loads(EvaluateInstancesResponse.to_json(reply, use_integers_for_enums=False)).values()))
    except GoogleAPICallError as error:
        return [type(error).__name__, error.details]

# Every input that the client knows, with all the fields that its own types have.
call = json.dumps({"content": "", "tool_calls": [{"name": "brew", "arguments": {"tea": "green"}}]})
every = {}
for name, field in EvaluateInstancesRequest.meta.fields.items():
    if not name.endswith("_input") or name.endswith("_metric_input"):
        continue
    fields = field.message.meta.fields
    spec = {key: True for key in fields["metric_spec"].message.meta.fields if key.startswith("use_")}
    if "instances" in fields:
        given = {"instances": [{"prediction": call, "reference": call}]}
    else:
        answer = "POOR" if name.split("_")[-2] in ("safety", "groundedness", "correctness", "verbosity") else "GOOD"
        texts = {"prediction": answer, "baseline_prediction": "POOR"}
        given = {"instance": {key: texts.get(key, "A text.") for key in fields["instance"].message.meta.fields}}
    every[name.removesuffix("_input")] = ask(**{name: {"metric_spec": spec, **given}})
print(json.dumps([every, ask(bleu_input={"metric_spec": {}, "instances": [{"prediction": "a"}]})]))`,
  );
  const [{ comet, metricx, ...served }, [error, details]] = results;
  const outcomes = Object.values(served).map(
    (result) => result.score ?? result.pairwiseChoice ?? Object.values(result)[0][0].score,
  );
  expect(outcomes.sort().join(" ")).toBe("0 0 0 0 1 1 1 1 1 1 1 5 5 5 5 5 5 5 5 CANDIDATE CANDIDATE");
  expect([comet[0], metricx[0], error]).toEqual(["MethodNotImplemented", "MethodNotImplemented", "BadRequest"]);
  expect(details[0].fieldViolations[0].field).toBe("bleuInput.instances[0].reference");
});

test("EvalTask, and its preview", async () => {
  const [summary, rows, preview] = await runAfterSnippet(
    "EvalTask",
    `
from vertexai.evaluation import MetricPromptTemplateExamples as Examples, PairwiseMetric, PointwiseMetric
from vertexai.preview import evaluation as preview

def run(task):
    return task.evaluate(evaluation_service_qps=1000)

table = pandas.DataFrame({
    "prompt": ["One", "Two"], "history": ["Hello", "Hello"], "reference": ["a GOOD cup of tea", "a GOOD cup of tea"],
    "response": ["a GOOD cup of tea", "POOR"], "baseline_model_response": ["POOR", "GOOD"],
})
judged = [
    (PairwiseMetric if name.startswith("pairwise") else PointwiseMetric)(
        metric=name, metric_prompt_template=Examples.get_prompt_template(name))
    for name in Examples.list_example_metric_names()
]
result = run(EvalTask(dataset=table, metrics=["exact_match", "bleu", "rouge_l_sum", *judged]))

calls = [{"tool_name": "brew", "tool_input": {"tea": "green"}}, {"tool_name": "pour", "tool_input": "slowly"}]
table = pandas.DataFrame({"response": ["GOOD but BUSY"], "predicted_trajectory": [calls], "reference_trajectory": [calls[1:]]})
own = preview.PointwiseMetric(
    metric="own", metric_prompt_template="Rate this: {response}", autorater_config=preview.AutoraterConfig(sampling_count=1))
tool = preview.metrics.TrajectorySingleToolUse(tool_name="pour")
second = run(preview.EvalTask(dataset=table, metrics=["trajectory_precision", "trajectory_in_order_match", tool, own]))
means = {name: value for name, value in second.summary_metrics.items() if name.endswith("/mean")}
print(json.dumps([result.summary_metrics, result.metrics_table.to_dict("records"), means], default=float))`,
  );
  const valuesOf = (suffix) => Object.entries(summary).flatMap(([key, value]) => (key.endsWith(suffix) ? value : []));
  expect(valuesOf("/mean").sort()).toEqual([0.5, 0.5, 0.5, ...Array(11).fill(2.5)]);
  expect(valuesOf("_win_rate")).toEqual(Array(22).fill(0.5));
  expect(rows).toMatchObject([
    { "fluency/score": 5, "fluency/explanation": "Because.", "pairwise_safety/pairwise_choice": "CANDIDATE" },
    { "fluency/score": 0, "bleu/score": 0, "pairwise_safety/pairwise_choice": "BASELINE" },
  ]);
  // The SDK got its score by trying again after a 503.
  expect(model.requests.filter(({ prompt }) => prompt.includes("BUSY"))).toHaveLength(7);
  expect(preview).toEqual({
    "trajectory_precision/mean": 0.5,
    "trajectory_in_order_match/mean": 1,
    "trajectory_single_tool_use/mean": 1,
    "own/mean": 5,
  });
});

test("vertexai.Client", async () => {
  const results = await runAfterSnippet(
    "vertexai.Client",
    `
call = json.dumps({"content": "", "tool_calls": [{"name": "brew", "arguments": {"tea": "GOOD"}}]})
table = pandas.DataFrame({"prompt": ["One", "Two"], "response": [call, "POOR"], "reference": [call, call], "house_style": ["warm", "dry"]})
names = ["exact_match", "bleu", "rouge_l_sum", "tool_call_valid", "tool_name_match", "tool_parameter_key_match", "tool_parameter_kv_match"]
own = types.LLMMetric(
    name="own", prompt_template="{prompt} {response} in the style {house_style}",
    judge_model_system_instruction="Be strict.", judge_model_sampling_count=2, judge_model="gemini-2.5-pro")
metrics = [*(types.Metric(name=name) for name in names), own, types.Metric(name="general_quality_v1")]
second = client.evals.evaluate(dataset=table, metrics=metrics)
print(json.dumps([
    result.summary_metrics[1].mean_score,
    {each.metric_name: each.mean_score for each in second.summary_metrics},
    second.eval_case_results[0].response_candidate_results[0].metric_results["general_quality_v1"].error_message,
]))`,
  );
  const [polite, { own, general_quality_v1, ...computed }, error] = results;
  expect([polite, own, general_quality_v1]).toEqual([0, 2.5, null]);
  expect(Object.values(computed)).toEqual(Array(7).fill(0.5));
  expect(error).toContain("UNIMPLEMENTED");
  expect(model.requests.filter(({ prompt }) => /^Be strict.*in the style dry/s.test(prompt))).toHaveLength(2);
});
