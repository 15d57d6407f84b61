import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createApp } from "../../src/server/app.ts";
import { csvOf, tokenIn } from "../support/api.ts";
import { sign } from "../support/stand-in-slack.ts";
import { readStoredRows } from "../support/stored-rows.ts";
import { createFolder, root } from "../support/tastetest.ts";
import { runEnded, SLACK_SECRET, serveTwoTeams, tied } from "../support/two-teams.ts";

const DATASET = "/api/workspaces/:workspace/datasets/:name";
const [OWNER, READERS, RATERS, ANYONE] = [["owner"], ["viewer", "owner"], ["rater", "colleague"], "anyone"];
const THEIRS = ["their invite", "their rater", "their colleague"];

function upload() {
  const body = new FormData();
  body.append("file", new File([csvOf(2, ["x", "y"])], "t.csv"));
  body.append("dataset", JSON.stringify({ name: "new" }));
  return { body };
}
const judged = { fluencyInput: { metricSpec: {}, instance: { prediction: "Hello." } } };
const vertex = (path) => () => ({ path: `${path}:evaluateInstances`, json: judged });
const asset = () => readdirSync(join(root, "dist/web/assets")).find((name) => name.endsWith(".js"));

/**
 * For each route, who is let in, and a request that succeeds for them. A path is one of "our" datasets' or ballots', so
 * "their" tokens pass only where the token itself says which dataset is meant.
 */
const ROUTES = {
  "GET /": [ANYONE],
  "GET /rate": [ANYONE],
  "GET /new": [ANYONE],
  "GET /results/:workspace/:name/:tab?": [ANYONE, () => ({ path: "/results/ours/text/items" })],
  "GET /assets/*": [ANYONE, () => ({ path: `/assets/${asset()}` })],
  "GET /healthz": [ANYONE],
  "GET /api/openapi.json": [ANYONE],

  "POST /api/raters": [["invite", "their invite"], (_, invite) => ({ json: { invite, name: "New" } })],
  "GET /api/briefing": [["invite", ...RATERS, ...THEIRS]],
  "POST /api/ballots": [[...RATERS, "their rater", "their colleague"]],
  "GET /api/ballots/:id": [["rater"]],
  "GET /api/ballots/:id/images/:place": [["rater"]],
  "POST /api/ballots/:id/skip": [["rater"]],
  "PUT /api/ballots/:id/vote": [["rater"], ({ ballot }) => ({ json: tied(ballot) })],

  [`GET ${DATASET}`]: [READERS],
  [`GET ${DATASET}/summary`]: [READERS],
  [`GET ${DATASET}/evaluation`]: [READERS],
  [`GET ${DATASET}/diagnostics`]: [READERS],
  [`GET ${DATASET}/report`]: [READERS],

  "GET /api/datasets": [OWNER],
  "POST /api/previews": [OWNER, upload],
  "POST /api/datasets": [OWNER, upload],
  [`GET ${DATASET}/links`]: [OWNER],
  [`POST ${DATASET}/links`]: [OWNER, () => ({ json: { action: "addViewer" } })],
  [`PATCH ${DATASET}/raters`]: [OWNER, () => ({ json: { number: 1, leftOut: true } })],
  [`GET ${DATASET}/matches`]: [OWNER],
  [`GET ${DATASET}/items`]: [OWNER, () => ({ query: "?positions=0&reveal=true" })],
  [`GET ${DATASET}/images/:hash`]: [OWNER],
  [`GET ${DATASET}/export`]: [OWNER],
  [`GET ${DATASET}/metrics`]: [OWNER],
  [`POST ${DATASET}/run/estimate`]: [OWNER, () => ({ json: { metrics: ["pairwise_preference"] } })],
  [`POST ${DATASET}/run`]: [OWNER, () => ({ json: { metrics: ["pairwise_preference"], agreedCalls: 1000 } })],
  [`GET ${DATASET}/run`]: [OWNER],
  [`POST ${DATASET}/run/cancel`]: [OWNER],
  [`PATCH ${DATASET}`]: [OWNER, () => ({ json: { question: "Which is kinder?" } })],

  "POST /v1/*": [OWNER, vertex("/v1/projects/p/locations/l")],
  "POST /v1beta1*": [OWNER, vertex("/v1beta1")],
  // No token stands in for the signing secret.
  "POST /slack/commands": [["slack"], (_, token) => sign("ssl_check=1", { secret: token ?? "" })],

  // Last, as the others need the dataset.
  [`DELETE ${DATASET}`]: [OWNER],
};

const folder = createFolder();
let scene;
const revoked = {};

beforeAll(async () => {
  scene = await serveTwoTeams(folder);
  for (const dataset of Object.values(scene.ours)) {
    const change = async (body) => (await dataset.send("POST", "/links", body)).body;
    const rater = (await change({ action: "addRater", name: "Gone" })).raters.at(-1).link;
    const { viewers } = await change({ action: "addViewer" });
    const viewer = viewers.find((link) => tokenIn(link) !== dataset.tokens.viewer);
    for (const link of [rater, viewer]) await change({ action: "revoke", link });
    revoked[dataset.route] = {
      "revoked invite": dataset.tokens.invite,
      "revoked rater": tokenIn(rater),
      "revoked viewer": tokenIn(viewer),
    };
    dataset.tokens.invite = tokenIn((await change({ action: "replaceInvite" })).invite);
  }
});
afterAll(async () => {
  await folder.remove();
  await scene?.judge.close();
});

/** The same few wrong tokens serve every route, as the server counts how many different ones an address has tried. */
function tokensFor(kind) {
  const { ownerToken } = scene.server;
  const theirs = Object.entries(scene.theirs[kind].tokens).map(([role, token]) => [`their ${role}`, token]);
  return {
    nobody: undefined,
    stranger: "0".repeat(40),
    "nearly the owner": ownerToken.slice(0, -1),
    ...revoked[scene.ours[kind].route],
    ...scene.ours[kind].tokens,
    ...Object.fromEntries(theirs),
    owner: ownerToken,
    slack: SLACK_SECRET,
  };
}

async function send(route, dataset, token) {
  const [method, pattern] = route.split(" ");
  const { path, query = "", json, body, headers } = ROUTES[route][1]?.(dataset, token) ?? {};
  const filled = pattern
    .replace(DATASET, dataset.route)
    .replace(":id", dataset.ballot.id)
    .replace(":place", "1")
    .replace(":hash", dataset.image);
  const reply = await fetch(scene.server.url + (path ?? filled) + query, {
    method,
    headers: {
      ...headers,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(json && { "content-type": "application/json" }),
    },
    body: json ? JSON.stringify(json) : body,
  });
  return { status: reply.status, text: await reply.text() };
}

const everythingKept = async () => [await readStoredRows(folder.store), scene.judge.requests.length];

test("the table above has every route of the app, and of the running server's OpenAPI document", async () => {
  const { routes } = createApp({ store: {}, ownerToken: "" }, { receive() {} });
  const served = new Set(routes.map(({ method, path }) => `${method} ${path}`));
  // Middleware.
  served.delete("ALL /*");
  expect(Object.keys(ROUTES).sort()).toEqual([...served].sort());

  const { paths } = (await scene.owner.call("GET", "/api/openapi.json")).body;
  for (const [path, methods] of Object.entries(paths)) {
    const pattern = path.replace(/^(\/v1\/|\/v1beta1).*/, "$1*").replace(/\{(\w+)\}/g, ":$1");
    for (const method of Object.keys(methods)) expect(served).toContain(`${method.toUpperCase()} ${pattern}`);
  }
});

describe("under one dataset's path, the owner cannot reach another's", () => {
  test("image", async () => {
    const { status } = await scene.ours.pictures.send("GET", `/images/${scene.theirs.pictures.image}`);
    expect(status).toBe(404);
  });

  test("links or raters", async () => {
    const { ours, theirs } = scene;
    await theirs.text.send("POST", "/links", { action: "addRater", name: "Only theirs" });
    const links = (await theirs.text.send("POST", "/links", { action: "addRater", name: "Fourth" })).body;
    const before = await everythingKept();
    for (const [method, path, body] of [
      ...[links.invite, links.viewers[0], links.raters[0].link].map((link) => [
        "POST",
        "/links",
        { action: "revoke", link },
      ]),
      ["POST", "/links", { action: "replaceRater", name: "Only theirs" }],
      ["PATCH", "/raters", { number: links.raters.at(-1).number, leftOut: true }],
    ]) {
      expect((await ours.text.send(method, path, body)).status, JSON.stringify(body)).toBe(404);
    }
    expect(await everythingKept()).toEqual(before);
  });

  test("run", async () => {
    expect(await scene.ours.pictures.get("/run")).toEqual({ run: null });
    const before = await everythingKept();
    expect((await scene.ours.pictures.send("POST", "/run/cancel")).body).toEqual({ run: null });
    expect(await everythingKept()).toEqual(before);
  });
});

test("a vote cannot rank the answers of another ballot", async () => {
  const { ours, theirs } = scene;
  const before = await everythingKept();
  const ballot = { id: ours.text.ballot.id, answers: theirs.text.ballot.answers };
  expect((await send("PUT /api/ballots/:id/vote", { ballot }, ours.text.tokens.rater)).status).toBe(400);
  expect(await everythingKept()).toEqual(before);
});

test.each(Object.keys(ROUTES))("%s lets in its own roles, and a refusal changes nothing", async (route) => {
  const kind = route.includes("/images/") ? "pictures" : "text";
  const dataset = scene.ours[kind];
  const [roles] = ROUTES[route];
  const tokens = Object.entries(tokensFor(kind));
  const isLetIn = ([role]) => roles === ANYONE || roles.includes(role);

  await runEnded(scene.ours.text);
  const before = await everythingKept();
  for (const [role, token] of tokens.filter((holder) => !isLetIn(holder))) {
    const { status, text } = await send(route, dataset, token);
    // Somebody else's ballot is refused as one that does not exist.
    const isRater = /^(their )?(rater|colleague)$/.test(role);
    expect(isRater && route.includes("/ballots/") ? [404] : [401, 403], `${role}: ${text}`).toContain(status);
    expect(Object.keys(JSON.parse(text)), role).toEqual(["error"]);
  }
  expect(await everythingKept()).toEqual(before);

  for (const [role, token] of tokens.filter(isLetIn)) {
    const { status, text } = await send(route, dataset, token);
    expect([200, 204], `${role}: ${text.slice(0, 200)}`).toContain(status);
    if (role === "owner") continue;
    for (const [holder, secret] of tokens) {
      if (secret) expect(text.includes(secret), `${role} is given the token of ${holder}`).toBe(false);
    }
  }
});

test("deleting a dataset ends its tokens and no others, and no token has been logged", async () => {
  const opens = async (dataset) => {
    const { invite, rater, viewer } = dataset.tokens;
    const replies = [invite, rater].map((token) => send("GET /api/briefing", dataset, token));
    return (await Promise.all([...replies, send(`GET ${DATASET}`, dataset, viewer)])).map(({ status }) => status);
  };
  await scene.ours.text.send("DELETE", "");
  expect(await opens(scene.ours.text)).toEqual([401, 401, 401]);
  expect(await opens(scene.theirs.text)).toEqual([200, 200, 200]);
  for (const token of Object.values(tokensFor("text"))) if (token) expect(scene.server.stderr()).not.toContain(token);
});
