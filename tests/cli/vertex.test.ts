import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createApi, csvOf, inColumnOrder, tokenIn } from "../support/api.ts";
import { createFolder } from "../support/tastetest.ts";
import { createVertex, EVALUATE } from "../support/vertex.ts";

const folder = createFolder();
let server;
let post;
let scores;
beforeAll(async () => {
  server = await folder.serve(["blind", folder.write("answers.csv", csvOf(20, ["x", "y"]))]);
  ({ post, scores } = createVertex(server));
});
afterAll(folder.remove);

const pair = (prediction, reference) => ({ prediction, reference });
const SAME = pair("the kettle is on", "the kettle is on");
const BLEU = { bleuInput: { metricSpec: {}, instances: [SAME] } };
const call = (name, args) => JSON.stringify({ content: "", tool_calls: name ? [{ name, arguments: args }] : [] });

describe("computed metrics", () => {
  test("come back in order, as 32-bit floats, with 0 written out", async () => {
    const instances = [pair("I'm good", "I am good"), pair("", "tea"), SAME];
    const { text, headers } = await post({ bleuInput: { metricSpec: {}, instances } });
    expect(text).toBe('{"bleuResults":{"bleuMetricValues":[{"score":0.18995892},{"score":0},{"score":1}]}}');
    expect(headers.get("content-type")).toMatch(/^application\/json/);
  });

  test("an exact match is exact, and an empty reference is one", async () => {
    const instances = [SAME, pair("Tea", "tea"), pair("tea ", "tea"), pair("", ""), pair("tea", "")];
    expect(await scores("exactMatch", instances)).toEqual([1, 0, 0, 1, 0]);
  });

  test("BLEU uses effective order only when asked", async () => {
    const short = [pair("green tea", "green tea"), pair("", "green tea")];
    expect(await scores("bleu", short)).toEqual([0, 0]);
    expect(await scores("bleu", short, { useEffectiveOrder: true })).toEqual([1, 0]);
  });

  test.each([
    [{ rougeType: "rouge1" }, 0.75],
    [{ rougeType: "rouge1", useStemmer: true }, 1],
    [{ rougeType: "rouge2" }, 0.33333334],
    [{ rougeType: "rougen2" }, 0.33333334],
    [{ rougeType: "rouge9" }, 0],
    [{}, 0.5],
    [{ rougeType: "rougeL" }, 0.5],
    [{ rougeType: "rougeLsum" }, 0.5],
    [{ rougeType: "rougeLsum", splitSummaries: true }, 0.75],
  ])("ROUGE with %j", async (spec, score) => {
    expect(await scores("rouge", [pair("Tea brews. Kettles boil.", "Kettle boil. Tea brews.")], spec)).toEqual([score]);
  });

  test.each([
    ["toolCallValid", [1, 1, 1, 0, 0]],
    ["toolNameMatch", [1, 1, 0, 0, 0]],
    ["toolParameterKeyMatch", [1, 0.67, 0, 0, 0]],
    ["toolParameterKvMatch", [1, 0.33, 0, 0, 0]],
  ])("%s", async (name, expected) => {
    const wanted = { tea: "green", cups: 2, milk: false };
    const predictions = [
      call("brew", { milk: false, cups: 2, tea: "green" }),
      call("brew", { tea: "green", cups: "2" }),
      call("pour", wanted),
      call(),
      '{"tool_calls": [',
    ];
    const instances = predictions.map((prediction) => pair(prediction, call("brew", wanted)));
    const spec = name === "toolParameterKvMatch" ? { useStrictStringMatch: true } : {};
    expect(await scores(name, instances, spec)).toEqual(expected);
  });

  const [boil, brew, pour] = [
    { toolName: "boil" },
    { toolName: "brew", toolInput: '{"tea": "green", "cups": 2}' },
    { toolName: "pour", toolInput: "not JSON" },
  ];
  const predictions = [
    [
      { ...boil, toolInput: "{}" },
      { ...brew, toolInput: '{"cups":2.0,"tea":"green"}' },
    ],
    [boil, pour, brew],
    [brew, boil],
    [boil, { ...brew, toolInput: '"green"' }],
    undefined,
  ].map((toolCalls) => ({ predictedTrajectory: { toolCalls } }));

  test.each([
    ["trajectoryExactMatch", [1, 0, 0, 0, 0]],
    ["trajectoryInOrderMatch", [1, 1, 0, 0, 0]],
    ["trajectoryAnyOrderMatch", [1, 1, 1, 0, 0]],
    ["trajectoryPrecision", [1, 0.6666667, 1, 0.5, 0]],
    ["trajectoryRecall", [1, 1, 1, 0.5, 0]],
  ])("%s", async (name, expected) => {
    const instances = predictions.map((each) => ({ ...each, referenceTrajectory: { toolCalls: [boil, brew] } }));
    expect(await scores(name, instances)).toEqual(expected);
  });

  test("trajectorySingleToolUse", async () => {
    expect(await scores("trajectorySingleToolUse", predictions, { toolName: "pour" })).toEqual([0, 1, 0, 0, 0]);
    expect(await scores("trajectorySingleToolUse", predictions, { toolName: "boil" })).toEqual([1, 1, 1, 1, 0]);
  });

  test("a list of metrics scores one instance", async () => {
    const { body } = await post({
      metrics: [
        { exact_match_spec: {}, aggregation_metrics: ["AVERAGE"] },
        { bleuSpec: { useEffectiveOrder: true } },
        { rougeSpec: { rougeType: "rouge2" } },
        { computationBasedMetricSpec: { type: 3, parameters: { rouge_type: "rouge1" } } },
        { computationBasedMetricSpec: { type: "BLEU" } },
      ],
      instance: {
        response: {
          contents: {
            contents: [{ role: "model", parts: [{ text: "hm", thought: true }, { text: "hot " }, { text: "tea" }] }],
          },
        },
        reference: { text: "hot tea now" },
      },
    });
    expect(body).toEqual({ metricResults: [0, 0.60653067, 0.6666667, 0.8, 0].map((score) => ({ score })) });
  });
});

describe("a request", () => {
  test.each([
    `${EVALUATE}?$alt=json%3Benum-encoding=int`,
    "/v1beta1/projects/p/locations/local:evaluateInstances?%24alt=json%3Benum-encoding%3Dint",
    "/v1beta1/projects/p/locations/us-central1/:evaluateInstances",
    "/v1/projects/example.com:p/locations/global%3AevaluateInstances",
    "/v1beta1:evaluateInstances",
  ])("may go to %s", async (path) => {
    expect((await post(BLEU, { path })).body).toEqual({ bleuResults: { bleuMetricValues: [{ score: 1 }] } });
  });

  test.each([
    ["snake_case", { rouge_input: { metric_spec: { rouge_type: "rouge9" }, instances: [SAME] } }, 0],
    ["both cases", { rougeInput: { metric_spec: { rougeType: "rouge9", use_stemmer: true }, instances: [SAME] } }, 0],
    [
      "nulls",
      { bleuInput: null, newerInput: null, rougeInput: { metricSpec: { rougeType: null }, instances: [SAME] } },
      1,
    ],
    ["no spec", { location: "projects/p/locations/l", rougeInput: { instances: [SAME] } }, 1],
    ["a byte order mark", `\ufeff${JSON.stringify({ rougeInput: { instances: [SAME] } })}`, 1],
  ])("may have %s", async (_, body, score) => {
    expect((await post(body)).body).toEqual({ rougeResults: { rougeMetricValues: [{ score }] } });
  });
});

test("a request may have commas before closing brackets, and those in its texts stay", async () => {
  const instances = '[{"prediction": "\\",]", "reference": "\\" ]",}, {"prediction": "a", "reference": "a"},\n]';
  const { body } = await post(`{"exactMatchInput": {"instances": ${instances},},}`);
  expect(body.exactMatchResults.exactMatchMetricValues).toEqual([{ score: 0 }, { score: 1 }]);
});

test("a request may be sent in chunks", async () => {
  const chunks = new Blob([JSON.stringify(BLEU)]).stream();
  expect((await post(chunks, { duplex: "half" })).body.bleuResults.bleuMetricValues).toEqual([{ score: 1 }]);
});

describe("an error", () => {
  test("has Google's form", async () => {
    const field = "bleuInput.instances[1].reference";
    const { status, body } = await post({ bleu_input: { instances: [SAME, { prediction: "tea", reference: null }] } });
    expect(status).toBe(400);
    expect(body.error).toEqual({
      code: 400,
      status: "INVALID_ARGUMENT",
      message: `${field}: This field is required.`,
      details: [
        {
          "@type": "type.googleapis.com/google.rpc.BadRequest",
          fieldViolations: [{ field, description: "This field is required." }],
        },
      ],
    });
  });

  const template = (instance, metricPromptTemplate = "Rate {response}") => ({
    pointwiseMetricInput: { metricSpec: { metricPromptTemplate }, instance },
  });
  const FLUENCY = { fluencyInput: { instance: { prediction: "tea" } } };
  const listed = (metric, instance = { response: { text: "tea" } }) => ({ metrics: [metric], instance });

  test.each([
    ["{", "The body is not JSON"],
    ["", "The body is not JSON"],
    [Buffer.from('{"bleuInput": "caf\xe9"}', "latin1"), "The body is not JSON in UTF-8"],
    ["[]", "This must be an object"],
    [{}, "No metric is given"],
    [{ ...BLEU, ...FLUENCY }, "Only one of bleuInput and fluencyInput"],
    [{ ...BLEU, bleu_input: {} }, "bleu_input: This field is given twice"],
    [{ blueInput: {} }, 'blueInput: There is no such field. Did you mean "bleuInput"?'],
    ['{"__proto__": {}}', "__proto__: There is no such field"],
    [{ rougeInput: { metricSpec: { use_stemer: true } } }, "rougeInput.metricSpec.use_stemer: There is no such field"],
    [{ rougeInput: { metricSpec: { rougeType: "rouge10" } } }, "rougeInput.metricSpec.rougeType: This must be rouge1"],
    [{ bleuInput: { metricSpec: { useEffectiveOrder: 1 } } }, "useEffectiveOrder: This must be true or false"],
    [{ bleuInput: {} }, "bleuInput.instances: This field is required"],
    [{ bleuInput: { instances: [] } }, "bleuInput.instances: There must be at least one"],
    [{ bleuInput: { instances: SAME } }, "bleuInput.instances: This must be a list"],
    [{ bleuInput: { instances: [null] } }, "bleuInput.instances[0]: This must be an object"],
    [{ bleuInput: { instances: [pair(4, "4")] } }, "bleuInput.instances[0].prediction: This must be a string"],
    [{ toolCallValidInput: { instances: [{ prediction: "{}" }] } }, "instances[0].reference: This field is required"],
    [
      { toolNameMatchInput: { instances: [pair(call(), "{")] } },
      "instances[0]: This cannot be scored: broken reference",
    ],
    [{ trajectorySingleToolUseInput: { instances: [] } }, "metricSpec.toolName: This field is required"],
    [
      { trajectoryRecallInput: { instances: [{ predictedTrajectory: { toolCalls: [{}] } }] } },
      "trajectoryRecallInput.instances[0].predictedTrajectory.toolCalls[0].toolName: This field is required",
    ],
    [{ groundednessInput: FLUENCY.fluencyInput }, "groundednessInput.instance.context: This field is required"],
    [
      { questionAnsweringCorrectnessInput: { instance: { prediction: "a", instruction: "b" } } },
      "questionAnsweringCorrectnessInput.instance.reference",
    ],
    [
      { ...FLUENCY, autoraterConfig: { samplingCount: 33 } },
      "autoraterConfig.samplingCount: This must be a whole number from 1 to 32",
    ],
    [{ ...FLUENCY, autoraterConfig: { samplingCount: "few" } }, "samplingCount: This must be a whole number"],
    [template({ jsonInstance: "{}" }, " "), "metricSpec.metricPromptTemplate: This field is required"],
    [template({}), "pointwiseMetricInput.instance: Set one of"],
    [template({ jsonInstance: '{"response": NaN}' }), "instance.jsonInstance: This must be a JSON object"],
    [template({ jsonInstance: "[]" }), "instance.jsonInstance: This must be a JSON object"],
    [template({ jsonInstance: '{"response": null}' }), "jsonInstance: The template's variable {response} has no value"],
    [template({ jsonInstance: "{}" }, "{constructor}"), "{constructor} has no value"],
    [template({ jsonInstance: `{"a": "${"a".repeat(3000)}"}` }, "{a}".repeat(1000)), "limit of 2,000,000 characters"],
    [
      { fluencyInput: { instance: { prediction: "a".repeat(2_000_001) } } },
      "fluencyInput.instance: The text for the judge",
    ],
    [template({ jsonInstance: `{"response": ${"[".repeat(20_000)}${"]".repeat(20_000)}}` }), "nested too deeply"],
    [{ metrics: [{ bleuSpec: {} }] }, "instance: This field is required"],
    [listed({}), "metrics[0]: No metric is given"],
    [listed({ bleuSpec: {} }), "instance.reference: This field is required"],
    [listed({ computationBasedMetricSpec: { type: 7 } }), "type: This must be one of EXACT_MATCH, BLEU, ROUGE"],
    [{ metrics: Array(33).fill({ bleuSpec: {} }) }, "metrics: There are more than the limit of 32"],
  ])("names what is invalid (%#)", async (body, message) => {
    const reply = await post(body);
    expect(reply.body.error).toMatchObject({ status: "INVALID_ARGUMENT", message: expect.stringContaining(message) });
    expect(reply.status).toBe(400);
  });

  const llm = (fields) => listed({ llmBasedMetricSpec: { metricPromptTemplate: "{response}", ...fields } });
  const picture = { contents: [{ parts: [{ fileData: { fileUri: "gs://bucket/cat.png" } }] }] };

  test.each([
    [{ cometInput: { metricSpec: { version: 2 } } }, "cometInput: tastetest does not have COMET"],
    [{ metricx_input: {} }, "does not have MetricX"],
    [{ rubricBasedInstructionFollowingInput: {} }, "does not generate or check rubrics"],
    [{ metricSources: [] }, "does not keep a registry"],
    [listed({ predefinedMetricSpec: { metricSpecName: "general_quality_v1" } }), "metrics[0].predefinedMetricSpec"],
    [listed({ customCodeExecutionSpec: { evaluationFunction: "pass" } }), "does not run code"],
    [listed({ pairwiseMetricSpec: {} }), "Send pairwiseMetricInput"],
    [llm({ resultParserConfig: {} }), "does not run code"],
    [llm({ rubricGenerationSpec: {} }), "does not generate or check rubrics"],
    [
      template({ contentMapInstance: { values: { response: picture } } }),
      "values.response: tastetest does not read images",
    ],
  ])("says what is not implemented (%#)", async (body, message) => {
    const reply = await post(body);
    expect(reply.body.error).toEqual({ code: 501, status: "UNIMPLEMENTED", message: expect.stringContaining(message) });
    expect(reply.status).toBe(501);
  });

  test("meets other methods and other tokens", async () => {
    const statusOf = async (options) => {
      const { status, body } = await post(BLEU, options);
      return `${status} ${body.error.status}`;
    };
    expect(await statusOf({ path: "/v1beta1/projects/p/locations/l:evaluateDataset" })).toBe("501 UNIMPLEMENTED");
    expect(await statusOf({ path: "/v1/projects/p/models" })).toBe("404 NOT_FOUND");
    expect(await statusOf({ token: null })).toBe("401 UNAUTHENTICATED");
    expect(await statusOf({ token: "wrong" })).toBe("401 UNAUTHENTICATED");
    expect(await statusOf({ token: tokenIn(server.resultsUrl) })).toBe("403 PERMISSION_DENIED");
  });

  test("says how to give the server a judge, and is not one that clients retry", async () => {
    const { status, body } = await post(FLUENCY);
    expect(body.error).toMatchObject({ status: "FAILED_PRECONDITION", message: expect.stringContaining("--judge") });
    expect(status).toBe(400);
  });
});

describe("a large batch", () => {
  const batchOf = (count, each) => ({ exactMatchInput: { instances: Array(count).fill(each) } });

  test("scores as its instances do alone, beside another", async () => {
    const few = [SAME, pair("今日は雨が降る", "今日は雪が降る"), pair("a b c d", "a b c e")];
    const many = Array.from({ length: 3000 }, (_, at) => few[at % 3]);
    const both = await Promise.all(["bleu", "rouge"].map((name) => scores(name, many)));
    for (const [at, name] of ["bleu", "rouge"].entries()) {
      const alone = await scores(name, few);
      expect(both[at]).toEqual(many.map((_, index) => alone[index % 3]));
    }
  });

  test("is refused past the limits, or for one bad instance", async () => {
    const messageFor = async (body) => (await post(body)).body.error.message;
    expect(await messageFor(batchOf(100_001, {}))).toContain("limit of 100,000");
    expect(await messageFor(batchOf(100_000, {}))).toContain("instances[0].prediction");

    // The refusal must come without the body having been sent.
    const headers = { authorization: `Bearer ${server.ownerToken}`, "content-length": 32 * 2 ** 20 + 1 };
    const sending = request(server.url + EVALUATE, { method: "POST", headers });
    sending.flushHeaders();
    const [reply] = await once(sending, "response");
    expect((await json(reply)).error).toMatchObject({ code: 400, message: expect.stringContaining("32 MB") });
    sending.destroy();
  });

  test("holds up no rater, and is dropped when its client leaves", async () => {
    // Minutes of work, in a body that takes a moment to send.
    const text = "a b ".repeat(140_000);
    const slow = { rougeInput: { instances: Array(12).fill(pair(text, text)) } };
    const leave = new AbortController();
    const batch = post(slow, { signal: leave.signal }).then(
      () => "finished",
      () => "left",
    );
    await sleep(500);
    const rater = await createApi(server).join();
    expect(await rater.rate(20, inColumnOrder)).toHaveLength(20);
    leave.abort();
    expect(await batch).toBe("left");

    expect(await scores("exactMatch", Array(1000).fill(SAME))).toEqual(Array(1000).fill(1));
    expect(server.stderr()).not.toMatch(/abort/i);
  });
});
