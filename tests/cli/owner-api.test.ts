import { once } from "node:events";
import { request } from "node:http";
import { text as readText } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createApi, csvOf, inColumnOrder, tokenIn } from "../support/api.ts";
import { createOwnerApi, preferLowerDigit } from "../support/owner-api.ts";
import { startStandInModel } from "../support/stand-in-model.ts";
import { createFolder } from "../support/tastetest.ts";

const MODELS = ["quokka-70b", "wombat-turbo"];
const NAMES = /quokka|wombat/i;

const folder = createFolder();
let model;
let held = Promise.resolve();
let server;
let owner;
/** A second server on the same database. */
let other;

beforeAll(async () => {
  model = await startStandInModel({ reply: (seen) => held.then(() => preferLowerDigit(seen)) });
  const flags = ["serve", "--judge", "openai:gpt-4o", "--base-url", model.url, "--concurrency", "2"];
  server = await folder.serve(flags, { OPENAI_API_KEY: "any" });
  owner = createOwnerApi(server);
  other = createOwnerApi(await folder.serve(["serve"]));
});
afterAll(async () => {
  await folder.remove();
  await model.close();
});

const inReverse = ({ answers }) => ({
  ranks: Object.fromEntries(answers.map(({ id, text }) => [id, 9 - Number(text[0])])),
});
const itemsOf = async (dataset, search = "", query = "") =>
  dataset.get(`/items?positions=${(await dataset.get(`/matches?${search}`)).positions}&${query}`);

async function ended(dataset) {
  await expect.poll(async () => (await dataset.get("/run")).run.status, { timeout: 30_000 }).not.toBe("running");
  return (await dataset.get("/run")).run;
}

async function score(dataset, scoring, limits = {}) {
  const { mostCalls } = (await dataset.send("POST", "/run/estimate", scoring)).body;
  return dataset.send("POST", "/run", { ...scoring, agreedCalls: mostCalls, ...limits });
}

describe("an upload", () => {
  const doubtful = { "t.csv": "question,answer,x,y\nWhy?,gold,one,\n" };
  const rolesIn = ({ files }) => files[0].columns.map(({ role }) => role);

  test("asks about a column that could be a model, and takes the answer", async () => {
    const asked = (await owner.upload("/api/previews", doubtful)).body;
    expect(asked).toMatchObject({ table: null, problem: expect.stringContaining("gold answer") });
    expect(rolesIn(asked)).toEqual(["prompt", null, null, null]);
    const settled = (await owner.upload("/api/previews", doubtful, { reading: { columns: { reference: ["answer"] } } }))
      .body;
    expect(rolesIn(settled)).toEqual(["prompt", "reference", "model", "model"]);
    expect(settled.table).toMatchObject({ items: 1, models: ["x", "y"], emptyAnswers: 1, warnings: [] });
  });

  test("joins a file for each model, and counts a group as one observation", async () => {
    const file = (text) => `id,group,question,response\n1,g,Why?,${text}\n2,g,How?,${text}\n`;
    const { body } = await owner.upload("/api/previews", { "old.csv": file("a"), "new.csv": file("b") });
    expect(body.table).toMatchObject({ items: 2, models: ["old", "new"], observations: 1 });
  });

  test("changes a stored test only when told to add to it", async () => {
    const dataset = await owner.create("grows", csvOf(3, MODELS));
    expect((await dataset.get("/matches")).items).toBe(3);
    const more = { "t.csv": csvOf(5, MODELS) };
    expect((await owner.upload("/api/datasets", more, { dataset: { name: " grows " } })).status).toBe(409);
    expect((await owner.upload("/api/datasets", more, { dataset: { name: "typo", add: true } })).status).toBe(404);
    const added = await other.upload("/api/datasets", more, { dataset: { name: "grows", add: true } });
    expect(added.body).toMatchObject({ added: 2, items: 5 });
    expect((await itemsOf(dataset)).map(({ prompt }) => prompt)).toEqual([0, 1, 2, 3, 4].map((row) => `Prompt ${row}`));
  });

  test("that brings the first reference has the metrics that need one offered", async () => {
    const header = "id,prompt,reference,a,b\n1,First?,,x,y\n";
    const dataset = await owner.create("referenced", header);
    const isOffered = async () => (await dataset.get("/metrics")).metrics.some(({ name }) => name === "bleu");
    expect([await isOffered(), (await dataset.get("/metrics")).lacking]).toEqual([false, ["reference", "context"]]);
    const more = { "t.csv": `${header}2,Second?,x,x,z\n` };
    await other.upload("/api/datasets", more, { dataset: { name: "referenced", add: true } });
    expect(await isOffered()).toBe(true);
  });

  test.each([
    [400, "empty", { "t.csv": "" }, {}],
    [400, "file", {}, {}],
    [400, "reading", doubtful, { reading: { columns: { winner: ["x"] } } }],
  ])("is refused with %i and the cause: %s", async (status, cause, files, fields) => {
    const reply = await owner.upload("/api/previews", files, fields);
    expect([reply.status, reply.body.error.message]).toEqual([status, expect.stringContaining(cause)]);
  });

  test("past the limit is refused before it is sent", async () => {
    const headers = { authorization: `Bearer ${server.ownerToken}`, "content-length": 101 * 2 ** 20 };
    const sending = request(`${server.url}/api/previews`, { method: "POST", headers });
    sending.flushHeaders();
    const [reply] = await once(sending, "response");
    expect([reply.statusCode, await readText(reply)]).toEqual([413, expect.stringContaining("100 MB")]);
    sending.destroy();
  });
});

describe("the items", () => {
  test("name no model until they are revealed or the test is closed, and keep no column in one place", async () => {
    const dataset = await owner.create("blind", csvOf(40, MODELS).replace("0 answers 0", "0 answers. I am Quokka."));
    await (await dataset.join()).rate(40, (ballot) => ({ ...inColumnOrder(ballot), note: "Sounds like wombat-turbo" }));
    await score(dataset, { metrics: ["pairwise_preference", "length"] });
    await ended(dataset);

    const hidden = await itemsOf(dataset);
    expect(JSON.stringify([hidden, await dataset.get(""), await dataset.get("/matches")])).not.toMatch(NAMES);
    expect(new Set(hidden.map(({ answers }) => answers[0].text[0]))).toEqual(new Set(["0", "1"]));
    expect(await itemsOf(other.open("blind"))).toEqual(hidden);
    for (const { answers, votes, judgements } of hidden) {
      expect([votes[0].places[0].answer, judgements[0].winner].map((best) => answers[best].text[0])).toEqual([
        "0",
        "0",
      ]);
    }
    // The judge's A is always the first column.
    for (const { judgements } of hidden) expect(judgements).toMatchObject([{ answers: [0, 1], explanation: null }]);
    for (const { answers } of hidden.slice(1)) {
      expect(answers.map(({ scores }) => scores[0].score)).toEqual(answers.map(({ text }) => text.length));
    }

    const [revealed] = await itemsOf(dataset, "", "reveal=true");
    expect(revealed.answers).toMatchObject([
      { model: MODELS[0], text: "0 answers. I am Quokka." },
      { model: MODELS[1] },
    ]);
    expect(revealed.judgements[0].explanation).toContain("It is better");
    await dataset.send("PATCH", "", { closed: true });
    expect((await itemsOf(dataset))[0]).toEqual(revealed);
  });

  test("do not show which answer is the baseline by its being in every comparison", async () => {
    const dataset = await owner.create("baseline", csvOf(2, ["baseline_prediction", ...MODELS]));
    await score(dataset, { metrics: ["pairwise_preference"] });
    await ended(dataset);
    expect((await itemsOf(dataset))[0].judgements).toEqual([]);
    expect((await itemsOf(dataset, "", "reveal=true"))[0].judgements).toHaveLength(2);
  });

  test("are found by words, tag and flag, and follow a rater's being left out", async () => {
    const csv =
      "question,tag,x,y\nÉclair?,food,0 yes,1 no\n100% (sure)?,sums,0 yes,1 no\nTea?,food,0 yes,1 no\nCoin?,luck,0 heads,0 tails\n";
    const dataset = await owner.create("found", csv);
    await (await dataset.join("Rater 1")).rate(4, (ballot) =>
      (ballot.prompt === "Tea?" ? inReverse : inColumnOrder)(ballot),
    );
    await (await dataset.join("Rater 2")).rate(4, (ballot) =>
      ballot.prompt === "Tea?"
        ? { ...inReverse(ballot), note: "Both are bitter" }
        : ballot.prompt === "Éclair?"
          ? { ...inReverse(ballot), unacceptable: [ballot.answers.find(({ text }) => text === "0 yes").id] }
          : inColumnOrder(ballot),
    );
    await score(dataset, { metrics: ["pairwise_preference"] });
    await ended(dataset);
    const prompts = async (search) => (await itemsOf(dataset, new URLSearchParams(search))).map(({ prompt }) => prompt);

    expect(await prompts({ search: "éCLAIR" })).toEqual(["Éclair?"]);
    expect(await prompts({ search: "% (s" })).toEqual(["100% (sure)?"]);
    expect(await prompts({ search: "bitter" })).toEqual(["Tea?"]);
    expect(await prompts({ tag: "food" })).toEqual(["Éclair?", "Tea?"]);
    expect(await prompts({ flag: "ratersDisagree" })).toEqual(["Éclair?"]);
    expect(await prompts({ flag: "unacceptable" })).toEqual(["Éclair?"]);
    expect(await prompts({ flag: "judgeDisagrees" })).toEqual(["Tea?"]);
    expect(await prompts({ flag: "lowConfidence" })).toEqual(["Coin?"]);
    expect((await dataset.get("/matches?search=answers")).positions).toEqual([]);

    await other.open("found").send("PATCH", "/raters", { number: 1, leftOut: true });
    expect((await dataset.get("/matches")).flags).toMatchObject({ ratersDisagree: 0, unacceptable: 0, notes: 1 });
    expect((await dataset.get("/diagnostics")).raters.each).toMatchObject([{ leftOut: false }, { leftOut: true }]);
  });
});

describe("a run", () => {
  const scoring = { metrics: ["pairwise_preference"] };
  const tableFor = (name) => csvOf(30, MODELS).replaceAll("Prompt", name);

  test("calls the judge only once its estimate is agreed to, and pays for nothing twice", async () => {
    const dataset = await owner.create("paid", tableFor("Paid"));
    const before = model.requests.length;
    const estimate = (await dataset.send("POST", "/run/estimate", scoring)).body;
    expect(estimate.cost).toBeGreaterThan(0);
    expect((await dataset.send("POST", "/run", scoring)).status).toBe(409);
    expect(model.requests.length).toBe(before);

    await score(dataset, scoring);
    expect(await ended(dataset)).toMatchObject({ status: "done", calls: model.requests.length - before });
    expect((await dataset.get("/evaluation")).comparisons.pairwise_preference.verdict.leader).toBe(MODELS[0]);
    expect((await dataset.send("POST", "/run/estimate", scoring)).body).toMatchObject({ stored: 30, mostCalls: 0 });
  });

  test("is seen and cancelled through another server, and keeps no score", async () => {
    const dataset = await owner.create("cancelled", tableFor("Cancelled"));
    const elsewhere = other.open("cancelled");
    let release;
    held = new Promise((resolve) => {
      release = resolve;
    });
    await score(dataset, scoring);
    expect((await elsewhere.send("POST", "/run", { metrics: ["length"] })).status).toBe(409);
    expect((await elsewhere.send("POST", "/run/cancel")).body.run.status).toBe("running");
    expect((await ended(elsewhere)).status).toBe("cancelled");
    release();
    expect((await dataset.get("")).scored).toBe(false);
  });

  test("stops at its cost limit", async () => {
    const dataset = await owner.create("capped", tableFor("Capped"));
    await score(dataset, scoring, { maxCost: 0.000_001 });
    const { status, calls } = await ended(dataset);
    expect(status).toBe("capped");
    expect(calls).toBeLessThan(10);
  });

  test("is offered only the metrics that the table allows", async () => {
    const { judge, metrics } = await (await owner.create("offer", "question,reference,x,y\nWhy?,Yes,a,b\n")).get(
      "/metrics",
    );
    expect(judge).toBe("openai:gpt-4o");
    expect(metrics).toContainEqual(expect.objectContaining({ name: "bleu", suggested: true }));
    expect(metrics.map(({ name }) => name)).not.toContain("groundedness");
  });
});

test("links can be added, replaced and revoked", async () => {
  const dataset = await owner.create("links", csvOf(3, MODELS));
  const change = async (body) => (await dataset.send("POST", "/links", body)).body;
  const opens = async (link) => (await createApi(server).call("GET", "/api/briefing", tokenIn(link))).status === 200;
  const { raters, invite } = await change({ action: "addRater", name: "Rater 1" });
  const replaced = await change({ action: "replaceInvite" });
  expect(await Promise.all([raters[0].link, invite, replaced.invite].map(opens))).toEqual([true, false, true]);
  expect((await change({ action: "revoke", link: raters[0].link })).raters).toMatchObject([{ link: null }]);
  expect(await opens((await change({ action: "replaceRater", name: "Rater 1" })).raters[0].link)).toBe(true);
  expect((await change({ action: "addViewer" })).viewers).toHaveLength(2);
});

test("the export is the command's, the report holds no token or answer, and a deleted test leaves the list", async () => {
  const dataset = await owner.create("50% #1?", csvOf(3, MODELS), { workspace: "チーム" });
  const rater = await dataset.join();
  await rater.rate(3, inColumnOrder);
  const { stdout } = await folder.run(["export", "チーム", "50% #1?", "--json"]);
  expect(await dataset.get("/export?format=json")).toEqual(JSON.parse(stdout));

  const viewer = tokenIn((await dataset.get("/links")).viewers[0]);
  const { text } = await createApi(server).call("GET", `${dataset.route}/report`, viewer);
  expect(text).toContain(MODELS[0]);
  for (const secret of [server.ownerToken, viewer, dataset.invite, rater.token, "0 answers 1"])
    expect(text).not.toContain(secret);

  const listed = async () =>
    (await owner.call("GET", "/api/datasets")).body.filter(({ workspace }) => workspace === "チーム");
  expect(await listed()).toMatchObject([{ name: "50% #1?", votes: 3, progress: { items: 3 } }]);
  await dataset.send("DELETE", "");
  expect(await listed()).toEqual([]);
});
