import { readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createApi, csvOf, inColumnOrder, tokenIn } from "../support/api.ts";
import { createFolder, root } from "../support/tastetest.ts";

const MODELS = ["quokka-70b", "wombat-turbo", "numbat-9"];
/** The models, and what else the owner may have named after them. */
const SECRETS = /quokka|wombat|numbat|marsupial/i;
const DATASET = "/api/workspaces/marsupials/datasets/quokka-vs-wombat";

const folder = createFolder();
let server;
let api;
let other;

beforeAll(async () => {
  const reply = {
    model: "numbat-9",
    role: "assistant",
    content: [{ type: "tool_use", name: "dim", input: { pct: 1 } }],
  };
  const answers = [
    ["I am Quokka, glad to help.", "私はwombat-turboです。", reply],
    ["As quokka-70b, I would say tea.", "Tea.\n\n— Wombat", "My name is Numbat and I like tea."],
    ["Yes.", "", null],
    ["No.", "Never.", "Hardly."],
  ];
  const rows = answers.map((row, index) => ({
    id: `quokka-case-${index}`,
    question: `Prompt ${index}`,
    tag: "wombat-regression",
    reference: "As numbat-9 once wrote",
    history: [
      { role: "user", content: "Hello" },
      { role: "assistant", content: "I'm Quokka, an assistant." },
    ],
    ...Object.fromEntries(MODELS.map((model, column) => [model, row[column]])),
  }));
  folder.write("quokka-vs-wombat.json", JSON.stringify(rows));
  other = await folder.serve(["blind", folder.write("other.csv", csvOf(3, ["x", "y"]))]);
  await other.stop();
  server = await folder.serve(["blind", "quokka-vs-wombat.json", "--workspace", "marsupials"]);
  api = createApi(server);
});
afterAll(folder.remove);

async function listRoutes() {
  const { paths } = (await api.call("GET", "/api/openapi.json")).body;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path]),
  );
}
const withBody = (method) => (method === "GET" ? undefined : {});
const inDataset = (path) => path.replace("/api/workspaces/{workspace}/datasets/{name}", DATASET);

test("nothing that a rater can fetch holds a model's name", async () => {
  const rater = await api.join();
  const fetched = [];
  const call = async (...request) => {
    fetched.push(await api.call(...request));
    return fetched.at(-1).body;
  };
  let ballot = await call("POST", "/api/ballots", rater.token);
  const { id } = ballot;
  while (ballot) {
    const path = `/api/ballots/${ballot.id}`;
    const ranks = Object.fromEntries(ballot.answers.map((answer, place) => [answer.id, place + 1]));
    for (const wrong of [{}, { ranks: {} }, { ranks: { [MODELS[0]]: 1 } }, { ranks, unacceptable: [MODELS[1]] }]) {
      await call("PUT", `${path}/vote`, rater.token, wrong);
    }
    await call("POST", `${path}/skip`, rater.token);
    ballot = (await call("PUT", `${path}/vote?next=true`, rater.token, { ranks })).next;
    await call("GET", path, rater.token);
  }
  for (const token of [rater.token, server.invite, null]) {
    for (const [method, path] of await listRoutes())
      await call(method, inDataset(path).replace("{id}", id), token, withBody(method));
  }
  const assets = readdirSync(join(root, "dist/web/assets")).filter((name) => /\.(js|css|svg)$/.test(name));
  for (const path of [
    "/",
    "/rate",
    "/healthz",
    "/api/openapi.json",
    "/nothing",
    ...assets.map((name) => `/assets/${name}`),
  ]) {
    await call("GET", path, rater.token);
  }

  const everything = fetched.map(({ headers, text }) => JSON.stringify([...headers]) + text).join("\n");
  expect(everything).toContain("I am ▇▇▇, glad to help.");
  expect(everything).toContain("dim(pct: 1)");
  expect((everything + server.inviteUrl).match(SECRETS)).toBeNull();
  expect(server.stderr()).toContain("the name in 5 answers");
});

test("a right guess at a name gets the same reply as a wrong one", async () => {
  const rater = await api.join();
  const ballot = await rater.next();
  const viewer = tokenIn(other.resultsUrl);
  const same = async (...calls) =>
    expect(new Set((await Promise.all(calls)).map(({ status, text }) => status + text)).size).toBe(1);
  await same(rater.vote(ballot, { ranks: { [MODELS[0]]: 1 } }), rater.vote(ballot, { ranks: { nobody: 1 } }));
  for (const token of [rater.token, viewer]) {
    await same(
      api.call("GET", `${DATASET}/summary`, token),
      api.call("GET", "/api/workspaces/a/datasets/b/summary", token),
    );
  }
});

test("two raters with one name are two raters, and neither can see or touch the other's vote", async () => {
  const test = await folder.serve(["blind", folder.write("one.csv", csvOf(1, ["x", "y"]))]);
  const { call, join } = createApi(test);
  const [first, second] = await Promise.all([join("Sales"), join("Sales")]);
  const [ballot, theirs] = await Promise.all([first.next(), second.next()]);
  const vote = inColumnOrder(ballot);
  await Promise.all([first.vote(ballot, vote), first.vote(ballot, vote), second.vote(theirs, inColumnOrder(theirs))]);
  expect(theirs.answers.map(({ id }) => id).filter((id) => id in vote.ranks)).toEqual([]);
  expect((await call("GET", `/api/ballots/${ballot.id}`, second.token)).status).toBe(404);
  expect((await second.vote(ballot, vote)).status).toBe(404);
  expect((await call("POST", `/api/ballots/${ballot.id}/skip`, second.token)).status).toBe(404);
  expect((await call("POST", "/api/ballots", second.token)).status).toBe(204);
  expect((await call("GET", "/api/workspaces/default/datasets/one/summary", test.ownerToken)).body).toMatchObject({
    votes: 2,
    panel: [{ name: "Sales" }, { name: "Sales (2)" }],
  });
});

describe("the server", () => {
  test.each(["/", "/rate", "/results/a/b", "/api/briefing", "/nothing"])("guards %s with its headers", async (path) => {
    const { headers } = await api.call("GET", path);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';(?!.*unsafe)/);
    expect(headers.get("referrer-policy")).toBe("no-referrer");
    expect(headers.get("cache-control")).toBe("no-store");
  });

  test("listens on loopback, and keeps tokens out of what a browser sends", () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(server.inviteUrl).toBe(`${server.url}/rate#invite=${server.invite}`);
    expect(server.resultsUrl).toMatch(/\/results\/marsupials\/quokka-vs-wombat#token=\w{40}$/);
    expect(server.resultsUrl).not.toContain(server.ownerToken);
  });

  /** Sent as written, which `fetch` would not do. */
  const send = (method, path, headers, body) =>
    new Promise((resolve, reject) => {
      request(server.url, { method, path, headers }, (reply) => resolve(reply.resume().statusCode))
        .on("error", reject)
        .end(body);
    });
  const json = { "content-type": "application/json" };

  test.each([
    [413, json, " ".repeat(200_000)],
    [413, { ...json, "transfer-encoding": "chunked" }, " ".repeat(200_000)],
    [400, json, "{"],
    [400, json, "null"],
    [400, json, `${"[".repeat(50_000)}${"]".repeat(50_000)}`],
    [400, { "content-type": "text/plain" }, "{}"],
  ])("answers a bad body with %i: case %#", async (status, headers, body) => {
    expect(await send("POST", "/api/raters", headers, body)).toBe(status);
  });

  test.each([
    ["/assets/../../cli.js", 404],
    ["/assets/%2e%2e/%2e%2e/cli.js", 400],
    ["/assets/%00", 404],
    ["/assets/%E0%A4%A", 404],
  ])("serves no file outside the web app: %s", async (path, status) => expect(await send("GET", path)).toBe(status));

  test.each([
    [({ answers }) => ({ ranks: { [answers[0].id]: 1 } }), "neither ranked nor marked"],
    [({ answers }) => ({ ranks: { [answers[0].id]: 0 } }), "ranks."],
    [({ answers }) => ({ ranks: {}, unaceptable: answers.map(({ id }) => id) }), "unaceptable"],
    [() => ({ ranks: {}, note: "x".repeat(2001) }), "note"],
  ])("refuses a malformed vote and stores nothing: case %#", async (make, message) => {
    const rater = await api.join();
    const ballot = await rater.next();
    const { status, body } = await rater.vote(ballot, make(ballot));
    expect([status, body.error.message]).toEqual([400, expect.stringContaining(message)]);
    expect(await rater.next()).toEqual(ballot);
  });

  test("lets an office join from one address, but not a flood", async () => {
    const statuses = [];
    for (let batch = 0; batch < 13; batch++) {
      const joins = Array.from({ length: 50 }, () =>
        api.call("POST", "/api/raters", null, { invite: other.invite, name: "x" }),
      );
      statuses.push(...(await Promise.all(joins)).map(({ status }) => status));
    }
    expect(statuses).toEqual([...Array(600).fill(200), ...Array(50).fill(429)]);
  });
});
