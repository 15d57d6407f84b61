import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { insertRows } from "../../src/store/insert-rows.ts";
import { openStore } from "../../src/store/store.ts";
import { createApi, csvOf } from "../support/api.ts";
import { createCappedFolder } from "../support/capped-folder.ts";
import { createOwnerApi } from "../support/owner-api.ts";
import { startStandInModel } from "../support/stand-in-model.ts";
import { SLACK_SECRET, tied } from "../support/two-teams.ts";
import { createVertex, EVALUATE } from "../support/vertex.ts";

const [KB, MB] = [2 ** 10, 2 ** 20];
const long = (length) => "x".repeat(length);

const folder = createCappedFolder(30);
const judge = await startStandInModel({ reply: "Never asked for." });
let server;
let owner;
let dataset;

beforeAll(async () => {
  server = await folder.serve(["serve", "--judge", "ollama:any", "--base-url", judge.url], {
    SLACK_SIGNING_SECRET: SLACK_SECRET,
  });
  owner = createOwnerApi(server);
  dataset = await owner.create("test", csvOf(3, ["x", "y"]));
});
afterAll(() => Promise.all([folder.remove(), judge.close()]));

async function expectRefusal(replying, status, message) {
  const { status: given, body } = await replying;
  expect([given, body.error?.message]).toEqual([status, expect.stringContaining(message)]);
  expect(body.error.message.length).toBeLessThan(1000);
}

describe.each([
  ["/api/raters", 128 * KB, 413, "128 kB"],
  ["/slack/commands", MB, 413, "1 MB"],
  [EVALUATE, 32 * MB, 400, "32 MB"],
  ["/api/previews", 100 * MB, 413, "100 MB"],
  ["/api/datasets", 100 * MB, 413, "100 MB"],
])("a body past the limit of %s is refused", (path, limit, status, message) => {
  /** Sends these bytes, and never ends the request. */
  async function begin(headers, bytes) {
    const authorization = `Bearer ${server.ownerToken}`;
    const sending = request(server.url + path, {
      method: "POST",
      agent: false,
      headers: { authorization, ...headers },
    });
    sending.write(bytes);
    const [reply] = await once(sending, "response");
    const body = JSON.parse(await text(reply));
    sending.destroy();
    return { status: reply.statusCode, body };
  }

  test("before it is sent", () => expectRefusal(begin({ "content-length": limit + 1 }, " "), status, message));
  test("before its end, if it has no length", () => expectRefusal(begin({}, Buffer.alloc(limit + 1)), status, message));
});

test.each([
  ["question", 500, (question) => dataset.send("PATCH", "", { question })],
  ["guidelines", 20_000, (guidelines) => dataset.send("PATCH", "", { guidelines })],
  ["rater's name", 80, (name) => owner.call("POST", "/api/raters", { invite: dataset.invite, name })],
  [
    "dataset's name",
    200,
    (name) => owner.upload("/api/datasets", { "t.csv": csvOf(1, ["x", "y"]) }, { dataset: { name } }),
  ],
  [
    "workspace's name",
    200,
    (workspace) =>
      owner.upload("/api/datasets", { "t.csv": csvOf(1, ["x", "y"]) }, { dataset: { workspace, name: "t" } }),
  ],
  [
    "criterion",
    20_000,
    (criterion) => dataset.send("POST", "/run/estimate", { metrics: ["pairwise_preference"], criterion }),
  ],
  ["search", 500, (search) => dataset.send("GET", `/matches?search=${search}`)],
  [
    "note",
    2000,
    async (note) => {
      const rater = await dataset.join();
      const ballot = await rater.next();
      return rater.vote(ballot, { ...tied(ballot), note });
    },
  ],
])("%s: %i characters are taken, and no more", async (_, most, send) => {
  expect((await send(long(most))).status).toBe(200);
  const { status, body } = await send(long(most + 1));
  expect([status, body.error.message.replace(",", "")]).toEqual([400, expect.stringContaining(String(most))]);
});

test.each(["/run/estimate", "/run"])("%s is refused for too many metrics, or a long criterion", async (path) => {
  await expectRefusal(dataset.send("POST", path, { metrics: Array(101).fill("length") }), 400, "100");
  await expectRefusal(dataset.send("POST", path, { metrics: ["length"], criterion: long(20_001) }), 400, "20000");
});

test("100 items are given at once, and no more", async () => {
  const read = (count) => dataset.send("GET", `/items?positions=${[...Array(count).keys()]}`);
  expect((await read(100)).status).toBe(200);
  await expectRefusal(read(101), 400, "100");
});

test("an upload is refused for too many files, or a table past a limit", async () => {
  const files = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`${index}.csv`, "prompt,a\nq,x"]));
  await expectRefusal(owner.upload("/api/previews", files), 400, "200");
  const parquet = readFileSync(new URL("../fixtures/one-text-repeated.parquet", import.meta.url));
  await expectRefusal(owner.upload("/api/previews", { "t.parquet": parquet }), 413, "once unpacked");
});

describe("a Vertex AI request is refused for", () => {
  const pair = { prediction: "a", reference: "a" };
  const fluency = (prediction) => ({ fluencyInput: { metricSpec: {}, instance: { prediction } } });
  const repeating = {
    metricSpec: { metricPromptTemplate: "{a}".repeat(100_000) },
    instance: { jsonInstance: JSON.stringify({ a: long(1_000_000) }) },
  };

  test.each([
    ["instances", () => ({ bleuInput: { metricSpec: {}, instances: Array(100_001).fill(pair) } }), "100,000"],
    [
      "instances that are all wrong",
      () => ({ bleuInput: { metricSpec: {}, instances: Array(3e6).fill({}) } }),
      "100,000",
    ],
    ["metrics", () => ({ metrics: Array(33).fill({ bleuSpec: {} }), instance: {} }), "32"],
    ["samples", () => ({ ...fluency("a"), autoraterConfig: { samplingCount: 33 } }), "32"],
    ["a long text for the judge", () => fluency(long(2_000_001)), "2,000,000"],
    ["a template that repeats its variable", () => ({ pointwiseMetricInput: repeating }), "2,000,000"],
    ["nesting", () => `{"bleuInput":${"[".repeat(1e6)}${"]".repeat(1e6)}}`, "bleuInput"],
  ])("%s", (_, make, message) => expectRefusal(createVertex(server).post(make()), 400, message));
});

test("a dataset takes 5,000 raters and no more", async () => {
  const crowded = await owner.create("crowded", csvOf(1, ["x", "y"]));
  await crowded.join("Rater");
  // Joining one by one would take a minute.
  const store = await openStore(folder.store);
  const first = await store.db.selectFrom("raters").selectAll().orderBy("datasetId", "desc").executeTakeFirst();
  const others = Array.from({ length: 4998 }, (_, index) => ({ ...first, number: index + 1, name: `Rater ${index}` }));
  await store.write((db) => insertRows(db, "raters", others, (row) => row));
  await store.close();
  const add = (name) => owner.call("POST", "/api/raters", { invite: crowded.invite, name });
  expect((await add("Last")).status).toBe(200);
  await expectRefusal(add("Late"), 429, "raters");
});

test("600 raters join a dataset from one address, and no more", async () => {
  const { invite } = await owner.create("popular", csvOf(1, ["x", "y"]));
  const add = (name) => owner.call("POST", "/api/raters", { invite, name });
  for (let round = 0; round < 10; round++) {
    const replies = await Promise.all(Array.from({ length: 60 }, (_, index) => add(`Rater ${round} ${index}`)));
    expect(replies.map(({ status }) => status)).toEqual(Array(60).fill(200));
  }
  await expectRefusal(add("Late"), 429, "ten minutes");
});

test("an address may send 100 wrong tokens, and no more", async () => {
  const guess = (token) => createApi(server).call("GET", "/api/datasets", token);
  for (let count = 0; count < 100; count++) expect((await guess(`wrong-${count}`)).status).toBe(401);
  await expectRefusal(guess("one more"), 429, "wrong tokens");
});

test("after all of this the server still serves, and has met no fault", async () => {
  expect((await createApi(server).call("GET", "/healthz")).status).toBe(200);
  expect(server.stderr()).not.toContain("Error");
});
