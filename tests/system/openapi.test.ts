import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { csvOf } from "../support/api.ts";
import { requestsFor } from "../support/generated-requests.ts";
import { campaign } from "../support/odd-values.ts";
import { startPostgres } from "../support/postgres.ts";
import { createFolder } from "../support/tastetest.ts";
import { serveTwoTeams, tied } from "../support/two-teams.ts";

const STACK_TRACE = /fault of its own|\bat .*\.[jt]s:\d+/;

const pair = { prediction: "a b", reference: "a c" };
const call = '{"tool_calls":[{"name":"dim","arguments":{"pct":1}}]}';
const trajectory = { toolCalls: [{ toolName: "dim", toolInput: '{"pct":1}' }] };
const template = { metricPromptTemplate: "Rate {response}", systemInstruction: "Be fair." };
const contents = { contents: [{ role: "model", parts: [{ text: "a" }] }] };

/** The document leaves these bodies to Google's reference. */
const VERTEX_BODIES = [
  { bleuInput: { metricSpec: { useEffectiveOrder: true }, instances: [pair] } },
  { rougeInput: { metricSpec: { rougeType: "rougeLsum", useStemmer: true }, instances: [pair] } },
  { toolParameterKvMatchInput: { metricSpec: {}, instances: [{ prediction: call, reference: call }] } },
  {
    trajectoryRecallInput: {
      metricSpec: {},
      instances: [{ predictedTrajectory: trajectory, referenceTrajectory: trajectory }],
    },
  },
  { fluencyInput: { metricSpec: {}, instance: { prediction: "a" } }, autoraterConfig: { samplingCount: 1 } },
  { pointwiseMetricInput: { metricSpec: template, instance: { jsonInstance: '{"response":"a"}' } } },
  {
    pointwiseMetricInput: {
      metricSpec: template,
      instance: { contentMapInstance: { values: { response: contents } } },
    },
  },
  {
    metrics: [{ computationBasedMetricSpec: { type: "ROUGE", parameters: {} } }, { llmBasedMetricSpec: template }],
    instance: { response: { contents }, reference: { text: "a" } },
  },
];

/** Among so many fields, one that is made up is nearly always refused, and then the rest are never tried. */
const SETTINGS = [
  { question: "Which?", guidelines: "Be fair.", closed: false },
  { raters: 3, votesPerItem: 2, points: [2, 1] },
];

function knownTo(path, { ballot, image, tokens }, name) {
  return {
    "path workspace": ["ours"],
    "path name": [name],
    "path id": [ballot.id],
    "path place": [1, 2],
    "path hash": [image],
    "path project": ["p"],
    "path location": ["l"],
    "query positions": ["0", "0,1,999999999"],
    invite: [tokens.invite],
    ranks: [tied(ballot).ranks],
    "unacceptable[]": ballot.answers.map(({ id }) => id),
    "metrics[]": ["length", "pairwise_preference", "fluency"],
    agreedCalls: [1000],
    file: [csvOf(2, ["x", "y"]), '{"prompt":"a\\u0000","id":"\\u0000","tag":"\\ud800","x":"\\u0000","y":"\\ud800"}'],
    reading: [{}, { columns: { model: ["x", "y"] }, encoding: "utf-8", empty: "missing" }],
    dataset: [
      { name: "new", workspace: "w", question: "Which?", raters: 2, points: [2, 1] },
      { name: "new", workspace: "w", add: true },
    ],
    ...(path.endsWith("{name}") && { body: SETTINGS }),
    ...(path.endsWith(":evaluateInstances") && { body: VERTEX_BODIES }),
  };
}

/** Votes come before the test can be closed, and whatever was stored is read afterwards. */
const ORDER = ["put", "post", "patch", "get", "delete"];

describe.each(["SQLite", "PostgreSQL"])("on %s", (database) => {
  let postgres;
  let folder;
  let scene;

  beforeAll(async () => {
    postgres = database === "PostgreSQL" ? await startPostgres() : undefined;
    folder = createFolder(postgres?.createDatabase() ?? "");
    scene = await serveTwoTeams(folder);
  });
  afterAll(async () => {
    await folder?.remove();
    await scene?.judge.close();
    await postgres?.remove();
  });

  async function send(method, token, { address, body, type }) {
    const headers = { authorization: `Bearer ${token}`, ...(type && { "content-type": type }) };
    const signal = AbortSignal.timeout(30_000);
    const reply = await fetch(scene.server.url + address, { method: method.toUpperCase(), headers, body, signal });
    return { status: reply.status, text: await reply.text() };
  }

  test("requests made from the OpenAPI document get no server error, hang or stack trace", async () => {
    const document = (await scene.owner.call("GET", "/api/openapi.json")).body;
    const operations = Object.entries(document.paths)
      .flatMap(([path, methods]) => Object.entries(methods).map(([method, operation]) => ({ path, method, operation })))
      .sort((a, b) => ORDER.indexOf(a.method) - ORDER.indexOf(b.method));
    const faults = [];
    for (const { path, method, operation } of operations) {
      const name = path.includes("/images/") ? "pictures" : "text";
      const dataset = scene.ours[name];
      const token = operation.tags.includes("Rating") ? dataset.tokens.rater : scene.server.ownerToken;
      // A skip needs a ballot that has no vote.
      const ballot = path.endsWith("/skip")
        ? JSON.parse((await send("post", token, { address: "/api/ballots" })).text)
        : dataset.ballot;
      const requests = requestsFor(document, path, operation, knownTo(path, { ...dataset, ballot }, name));
      const content = operation.requestBody?.content;
      // Each upload starts a thread.
      const runs = content?.["multipart/form-data"] ? 12 : content ? 60 : 15;

      let accepted = 0;
      for (const request of fc.sample(requests, campaign(runs))) {
        const { status, text } = await send(method, token, request);
        if (status < 300) accepted++;
        else if ((status >= 500 && status !== 501) || STACK_TRACE.test(text) || !JSON.parse(text).error.message) {
          const body = request.body instanceof FormData ? JSON.stringify([...request.body]) : request.body;
          faults.push(`${method} ${request.address} ${body}: ${status} ${text}`);
        }
      }
      if (accepted === 0) faults.push(`${method} ${path}: no request got past the checks, so little was tried`);
    }
    expect.soft(faults).toEqual([]);
    expect(scene.server.stderr()).not.toMatch(STACK_TRACE);
  });
});
