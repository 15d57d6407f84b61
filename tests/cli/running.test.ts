import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { afterEach, beforeEach, expect, test } from "vitest";
import { createApi, csvOf, inColumnOrder, tokenIn } from "../support/api.ts";
import { createFolder } from "../support/tastetest.ts";

const DATASET = "/api/workspaces/default/datasets/quokka";
let folder;
beforeEach(() => {
  folder = createFolder();
});
afterEach(() => folder.remove());

const start = (flags = [], env = {}) =>
  folder.serve(["blind", folder.write("quokka.csv", csvOf(3, ["wombat", "numbat"])), ...flags], env);

test("SIGTERM lets a vote under way finish, and waits for no idle connection", async () => {
  const server = await start();
  const rater = await createApi(server).join();
  const ballot = await rater.next();
  const idle = connect(new URL(server.url).port, "127.0.0.1").on("error", () => {});
  await once(idle, "connect");
  const headers = {
    authorization: `Bearer ${rater.token}`,
    "content-type": "application/json",
    expect: "100-continue",
  };
  const voting = request(`${server.url}/api/ballots/${ballot.id}/vote`, { method: "PUT", headers });
  await once(voting, "continue");

  const stopped = server.stop();
  const isListening = () => fetch(`${server.url}/healthz`).then(Boolean, () => false);
  await expect.poll(isListening, { timeout: 5000 }).toBe(false);
  const [reply] = await once(voting.end(JSON.stringify(inColumnOrder(ballot))), "response");
  expect([reply.statusCode, reply.headers.connection, await stopped]).toEqual([200, "close", 0]);
  expect(JSON.parse((await folder.run(["summary", "quokka", "--json"])).stdout).votes).toBe(1);
});

test("the log is JSON lines with no token, name or text", async () => {
  const first = await start();
  await first.stop();
  const server = await folder.serve(["serve"], { TASTETEST_LOG: "info" });
  const api = createApi({ ...server, invite: first.invite });
  const rater = await api.join("Bilby");
  await rater.rate(1, (ballot) => ({ ...inColumnOrder(ballot), note: "dingo" }));
  await api.call("GET", `${DATASET}/summary?echidna`, server.ownerToken);
  await api.call("GET", "/kiwi", "kakapo");
  await api.call("POST", "/api/ballots", "kakapo");
  await api.call("GET", "/healthz");
  await server.stop();

  const lines = server.stderr().trim().split("\n").map(JSON.parse);
  expect(lines).toMatchObject([
    { level: "INFO", message: "serving", url: server.url },
    { method: "POST", route: "/api/raters", status: 200 },
    { route: "/api/ballots", role: "rater", dataset: 1 },
    { route: "/api/ballots/:id/vote", milliseconds: expect.any(Number) },
    { route: "/api/workspaces/:workspace/datasets/:name/summary", role: "owner" },
    { status: 404 },
    { level: "WARN", status: 401 },
    { message: "stopped" },
  ]);
  expect(server.stderr()).not.toMatch(/[0-9a-f]{40}|quokka|wombat|bilby|dingo|echidna|kiwi|kakapo|prompt/i);
});

test("behind a proxy, links come from --public-url and never from a header, and no cookie is set", async () => {
  const server = await start(["--public-url", "https://rate.example.com"]);
  const headers = { authorization: `Bearer ${server.ownerToken}`, "x-forwarded-host": "other.example.com" };
  const reply = await fetch(server.url + DATASET, { headers });
  for (const link of [(await reply.json()).inviteUrl, server.inviteUrl, server.resultsUrl, server.ownerUrl]) {
    expect(new URL(link).origin).toBe("https://rate.example.com");
  }
  const page = await fetch(`${server.url}/rate`, { redirect: "manual" });
  expect([page.status, page.headers.getSetCookie(), reply.headers.getSetCookie()]).toEqual([200, [], []]);
  expect(await page.text()).not.toMatch(/(src|href)="http:/);
});

test.each([
  ["a short owner token is locked with them", "hunter2", 429],
  ["a long one is not", "x".repeat(32), 200],
])("guesses are cut off after 100, and raters and viewers go on; %s", async (_, ownerToken, status) => {
  const server = await start([], { TASTETEST_TOKEN: ownerToken });
  const api = createApi(server);
  const statusWith = async (token) => (await api.call("GET", DATASET, token)).status;
  for (let again = 0; again < 120; again++) expect(await statusWith("revoked")).toBe(401);
  for (let guess = 1; guess < 99; guess++) expect(await statusWith(`guess${guess}`)).toBe(401);
  expect(await statusWith(ownerToken)).toBe(200);
  expect((await api.call("POST", "/api/raters", null, { invite: "guess", name: "x" })).status).toBe(401);

  expect([await statusWith("one more"), await statusWith(ownerToken)]).toEqual([429, status]);
  expect(await statusWith(tokenIn(server.resultsUrl))).toBe(200);
  expect(await (await api.join()).rate(1, inColumnOrder)).toHaveLength(1);
});
