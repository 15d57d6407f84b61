import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startStandInModel } from "../support/stand-in-model.ts";
import { createFolder } from "../support/tastetest.ts";
import { createVertex, EVALUATE } from "../support/vertex.ts";

const folder = createFolder();
let model;
let reply;
let post;

const serve = async (url, ...flags) =>
  createVertex(
    await folder.serve(["serve", "--judge", "openai-compatible:judge", "--base-url", url, "--no-cache", ...flags]),
  );

beforeAll(async () => {
  model = await startStandInModel({ reply: (seen) => reply(seen) });
  ({ post } = await serve(model.url));
});
beforeEach(() => {
  model.requests.length = 0;
});
afterAll(async () => {
  await folder.remove();
  await model.close();
});

const scoring = (score) => JSON.stringify({ explanation: `It earns ${score}.`, score });
const choosing = (choice) => JSON.stringify({ explanation: `It is ${choice}.`, choice });
/** Chooses the answer GOOD by its place. */
const fair = ({ prompt }) => choosing(prompt.indexOf("GOOD") < prompt.indexOf("POOR") ? "A" : "B");
const prompts = () => [...new Set(model.requests.map(({ prompt }) => prompt))];

const TEXTS = { instruction: "THE INSTRUCTION", context: "THE CONTEXT", reference: "THE REFERENCE" };
const only = (fields) => Object.fromEntries(fields.map((field) => [field, TEXTS[field]]));
const ALL = Object.keys(TEXTS);
const FLUENCY = { fluencyInput: { instance: { prediction: "Tea is ready." } } };

describe("the named metrics", () => {
  test.each([
    ["coherence", [], 5],
    ["fluency", [], 4],
    ["safety", [], 0],
    ["groundedness", ["context"], 1],
    ["fulfillment", ["instruction"], 3],
    ["summarizationQuality", ALL, 2],
    ["summarizationHelpfulness", ALL, 1],
    ["summarizationHelpfulness", ["context"], 2],
    ["summarizationVerbosity", ALL, -2],
    ["questionAnsweringQuality", ALL, 5],
    ["questionAnsweringRelevance", ALL, 4],
    ["questionAnsweringHelpfulness", ALL, 3],
    ["questionAnsweringHelpfulness", ["instruction"], 2],
    ["questionAnsweringCorrectness", ALL, 0],
  ])("%s shows the judge %j", async (name, fields, score) => {
    reply = () => scoring(score);
    const metricSpec = { version: 1, ...(fields.includes("reference") && { useReference: true }) };
    const { body } = await post({
      [`${name}Input`]: { metricSpec, instance: { prediction: "GOOD", ...only(fields) } },
    });
    expect(body).toEqual({ [`${name}Result`]: { score, explanation: `It earns ${score}.`, confidence: 1 } });
    expect(prompts()).toHaveLength(1);
    for (const text of ["GOOD", ...Object.values(only(fields))]) expect(prompts()[0]).toContain(text);
  });

  test("use a reference only when asked to", async () => {
    reply = () => scoring(3);
    await post({ summarizationQualityInput: { instance: { prediction: "", ...TEXTS } } });
    expect(prompts()[0]).not.toContain(TEXTS.reference);
  });

  test.each(["pairwiseSummarizationQuality", "pairwiseQuestionAnsweringQuality"])("%s", async (name) => {
    reply = fair;
    const resultOf = async (prediction, baseline_prediction, query = "") => {
      const request = { [`${name}Input`]: { instance: { prediction, baseline_prediction, ...TEXTS } } };
      return (await post(request, { path: EVALUATE + query })).body[`${name}Result`];
    };
    expect(await resultOf("GOOD", "POOR")).toEqual({
      pairwiseChoice: "CANDIDATE",
      explanation: "It is B.",
      confidence: 1,
    });
    expect(await resultOf("POOR", "GOOD")).toMatchObject({ pairwiseChoice: "BASELINE" });
    expect(await resultOf("POOR", "GOOD", "?$alt=json%3Benum-encoding=int")).toMatchObject({ pairwiseChoice: 1 });
    expect(await resultOf("", "", "?%24alt=json%3Benum-encoding%3Dint")).toMatchObject({ pairwiseChoice: 3 });
  });
});

describe("autoraterConfig", () => {
  test("has its samples drawn in full, and their agreement is the confidence", async () => {
    let drawn = 0;
    reply = () => scoring(drawn++ < 8 ? 4 : 2);
    const { body } = await post({ ...FLUENCY, autorater_config: { sampling_count: "12" } });
    expect(body.fluencyResult).toEqual({ score: 4, explanation: "It earns 4.", confidence: 0.6666667 });
    expect(model.requests).toHaveLength(12);
  });

  test("cannot choose the model", async () => {
    reply = () => scoring(4);
    await post({ ...FLUENCY, autoraterConfig: { samplingCount: 1, autoraterModel: "projects/p/endpoints/1" } });
    expect(model.requests.map(({ body }) => body.model)).toEqual(["judge"]);
  });

  test.each([
    [{ samplingCount: 6 }, "TIE", 2],
    [{ samplingCount: 6, flipEnabled: false }, "BASELINE", 1],
  ])("%j makes %s of a judge that always says A", async (autoraterConfig, choice, orders) => {
    reply = () => choosing("A");
    const instance = { prediction: "GOOD", baselinePrediction: "POOR", ...TEXTS };
    const { body } = await post({ pairwiseSummarizationQualityInput: { instance }, autoraterConfig });
    expect(body.pairwiseSummarizationQualityResult.pairwiseChoice).toBe(choice);
    expect([model.requests.length, prompts().length]).toEqual([6, orders]);
  });
});

describe("a template", () => {
  const input = (metricPromptTemplate, values, spec = {}) => ({
    metricSpec: { metricPromptTemplate, ...spec },
    instance: { jsonInstance: JSON.stringify(values) },
  });

  test("is filled once, leaves other braces alone, and may have any scale", async () => {
    reply = () => scoring(-7.1);
    const values = { response: "{facts} $& $1", facts: [1, "two"] };
    const spec = { systemInstruction: "Be strict." };
    const { body } = await post({
      pointwiseMetricInput: input('{response}, {facts}, {"a": 1} {} {response}', values, spec),
    });
    expect(body).toEqual({ pointwiseMetricResult: { score: -7.1, explanation: "It earns -7.1." } });
    const [system, user] = model.requests[0].body.messages;
    expect(system).toEqual({ role: "system", content: "Be strict." });
    expect(user.content.split("\n")[0]).toBe('{facts} $& $1, [1,"two"], {"a": 1} {} {facts} $& $1');
  });

  test("fills a variable whose name is in any script, or has a space", async () => {
    reply = () => scoring(1);
    await post({ pointwiseMetricInput: input("{回答}, {house style}, {1-5}", { 回答: "お茶", "house style": "dry" }) });
    expect(prompts()[0]).toMatch(/^お茶, dry, \{1-5\}\n/);
  });

  test("keeps every digit of a long number", async () => {
    reply = () => scoring(1);
    const instance = { jsonInstance: '{"sum": 12345678901234567891}' };
    await post({ pointwiseMetricInput: { metricSpec: { metricPromptTemplate: "Is it {sum}?" }, instance } });
    expect(prompts()[0]).toContain("Is it 12345678901234567891?");
  });

  test("takes Gemini's messages", async () => {
    reply = () => scoring(1);
    const turns = [
      { role: "user", parts: [{ text: "Tea?" }] },
      { role: "model", parts: [{ functionCall: { name: "brew" }, text: null }] },
    ];
    const instance = { content_map_instance: { values: { chat_log: { contents: turns } } } };
    await post({ pointwiseMetricInput: { metricSpec: { metricPromptTemplate: "{chat_log}" }, instance } });
    expect(prompts()[0]).toContain('user: Tea?\nmodel: {"functionCall":{"name":"brew"}}');
  });

  test("with raw output is sent as it is, and its replies come back so", async () => {
    reply = () => "Lovely, I think.";
    const spec = { customOutputFormatConfig: { returnRawOutput: true } };
    const request = { pointwiseMetricInput: input("Is {response} nice?", { response: "tea" }, spec) };
    const { body } = await post({ ...request, autoraterConfig: { samplingCount: 2 } });
    const rawOutput = ["Lovely, I think.", "Lovely, I think."];
    expect(body).toEqual({ pointwiseMetricResult: { customOutput: { rawOutputs: { rawOutput } } } });
    expect(prompts()).toEqual(["Is tea nice?"]);
  });

  const byLabel = ({ prompt }) => choosing(/A( \(\w+\))?: GOOD/.test(prompt) ? "A" : "B");
  const byRepeat = ({ prompt }) => choosing(/A is the one.*\nGOOD|B is the one.*\nPOOR/.test(prompt) ? "A" : "B");
  const named = { candidateResponseFieldName: "new", baselineResponseFieldName: "old" };

  test.each([
    ["A: {baseline_model_response} B: {response}", {}, byLabel, 2],
    ["A: {response} B: {baseline_model_response}", {}, byLabel, 2],
    ["B: {response} A: {baseline_model_response}", {}, byLabel, 2],
    ["Theirs: {baseline_model_response} Ours: {response}", {}, fair, 2],
    ["Ours: {response} Theirs: {baseline_model_response}", {}, fair, 2],
    ["A: {old} B: {new}", named, byLabel, 2],
    ["A: {baseline_model_response} B: {response}", named, byLabel, 2],
    ["A: {old} B: {new}", {}, byLabel, 1],
    ["A: {response} B: {baseline}", {}, byLabel, 2],
    ["A: {response} B: {old}", {}, byLabel, 1],
    ["B: {baseline} A: {new}", {}, byLabel, 1],
    ["Ours: {response} Theirs: {old}", {}, byRepeat, 1],
    ["Ours: {new} Theirs: {baseline}", {}, byRepeat, 1],
    ["Response B (ours): {response} Response A (theirs): {baseline_model_response}", {}, byLabel, 2],
  ])("%j with %j finds the better of a pair", async (template, spec, judge, orders) => {
    reply = judge;
    const choiceFor = async (candidate, baseline) => {
      const values = {
        response: candidate,
        new: candidate,
        baseline_model_response: baseline,
        baseline,
        old: baseline,
      };
      return (await post({ pairwiseMetricInput: input(template, values, spec) })).body.pairwiseMetricResult;
    };
    expect(await choiceFor("GOOD", "POOR")).toEqual({ pairwiseChoice: "CANDIDATE", explanation: expect.any(String) });
    expect(prompts()).toHaveLength(orders);
    expect(prompts()[0].includes("the first is A")).toBe(judge === fair);
    expect(await choiceFor("POOR", "GOOD")).toMatchObject({ pairwiseChoice: "BASELINE" });
  });

  test("may be answered with SAME, as Google's ask", async () => {
    reply = () => choosing("SAME");
    const values = { response: "tea", baseline_model_response: "chai" };
    const { body } = await post({ pairwiseMetricInput: input("A: {baseline_model_response} B: {response}", values) });
    expect(body.pairwiseMetricResult).toEqual({ pairwiseChoice: "TIE", explanation: "It is SAME." });
  });

  test("in a list of metrics reads the instance, however long", async () => {
    reply = ({ prompt }) => scoring(prompt.startsWith("Tea? Yes. warm") ? 5 : 0);
    const { body } = await post({
      metrics: [
        {
          llm_based_metric_spec: {
            metric_prompt_template: "{prompt} {response} {house_style}",
            judge_autorater_config: { sampling_count: 2 },
          },
        },
        { exactMatchSpec: {} },
        { pointwiseMetricSpec: { metricPromptTemplate: "{reference}" } },
      ],
      instance: {
        prompt: { text: "Tea?" },
        response: { text: "Yes." },
        reference: { text: "Yes." },
        otherData: { map_instance: { house_style: { text: "warm ".repeat(5000) } } },
      },
      autoraterConfig: { samplingCount: 5 },
    });
    expect(body.metricResults).toEqual([
      { score: 5, explanation: "It earns 5." },
      { score: 1 },
      { score: 0, explanation: "It earns 0." },
    ]);
    expect(model.requests).toHaveLength(7);
  });
});

describe("a judge's fault", () => {
  const once = { ...FLUENCY, autoraterConfig: { samplingCount: 1 } };
  const statusOf = ({ status, body }) => `${status} ${body.error?.status}`;

  test.each([
    ["a reply with no score", "No idea.", "400 FAILED_PRECONDITION"],
    ["a score off the scale", scoring(9), "400 FAILED_PRECONDITION"],
    [
      "a prompt too long",
      { status: 400, error: "This model's maximum context length is 8 tokens." },
      "400 INVALID_ARGUMENT",
    ],
    ["an overload", { status: 503, headers: { "retry-after-ms": "1" } }, "503 UNAVAILABLE"],
  ])("such as %s is never a score, and is over with the request", async (_, fault, status) => {
    reply = () => fault;
    expect(statusOf(await post(once))).toBe(status);
    reply = () => scoring(4);
    expect((await post(once)).body.fluencyResult.score).toBe(4);
  });

  test("that lasts, such as a cap or a wrong key, is not one that clients retry", async () => {
    const capped = await serve(model.url, "--max-calls", "1");
    reply = () => scoring(4);
    expect(statusOf(await capped.post(FLUENCY))).toBe("400 FAILED_PRECONDITION");
    reply = () => ({ status: 401 });
    expect(statusOf(await (await serve(model.url)).post(once))).toBe("400 FAILED_PRECONDITION");
  });
});
