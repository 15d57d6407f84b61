import { afterEach, beforeEach, expect, test } from "vitest";
import { csvOf } from "../../tests/support/api.ts";
import { createBlindTest, numberedTable } from "../../tests/support/blind-test.ts";
import { startStandInArgilla } from "../../tests/support/stand-in-argilla.ts";
import { refusal, tableOf } from "../../tests/support/table-of.ts";
import { summarizeDataset } from "../blind/summarize-dataset.ts";
import { listDatasets } from "../store/datasets.ts";
import { readItems, tableOf as storedTable } from "../store/items.ts";
import { readResponsesAt } from "../store/responses.ts";
import { readVotes } from "../store/votes.ts";
import { connectArgilla } from "./client.ts";
import { pullDataset } from "./pull-dataset.ts";
import { pushTable } from "./push-table.ts";
import { createSeals } from "./seal.ts";
import { summarizeArgilla } from "./summarize-argilla.ts";

const MODELS = ["heron", "ibis", "stork"];
const seals = createSeals("a secret of some length");

let argilla;
let client;
let local;
beforeEach(async () => {
  argilla = await startStandInArgilla(["team", "lab"]);
  client = connectArgilla(argilla.env);
  local = await createBlindTest(numberedTable(1), { workspace: "team", name: "taken" });
});
afterEach(() => Promise.all([argilla.stop(), local.remove()]));

async function push(content, options = {}) {
  const { random } = local.services;
  await pushTable(client, seals, await tableOf(content), {
    workspace: "team",
    name: "jokes",
    language: "en",
    random,
    ...options,
  });
  return argilla.datasets.at(-1).records;
}

const pull = (name = "jokes", storeAs = {}) => pullDataset(local.services, client, seals, { name }, storeAs);
const direct = async (wanted = { name: "jokes" }) => (await summarizeArgilla(client, seals, wanted)).summary;
const bordaOf = ({ models }) => Object.fromEntries(models.map(({ name, borda }) => [name, borda]));

/** Pulls, and gives the summary, having checked that the stored copy and Argilla itself give the same one. */
async function summaryBothWays() {
  const [stored, read] = [await summarizeDataset(local.services, (await pull()).dataset), await direct()];
  const figuresOf = ({ votes, raters, verdict, models, pairs }) => [
    [votes, raters, verdict.status, verdict.leader],
    models.map(({ name, borda, points, firsts }) => [name, borda, points.toFixed(6), firsts]),
    pairs.map(({ a, b, items, low, high }) => [a, b, items, low.toFixed(6), high.toFixed(6)]),
  ];
  expect(figuresOf(stored)).toEqual(figuresOf(read));
  return read;
}

test("only submitted responses count, ties share their places' points, and a flagged answer earns none", async () => {
  const records = await push(csvOf(30, MODELS));
  argilla.rate([records[3]], "aiko", [1, 1, 2]);
  argilla.rate([records[9]], "aiko", [3, 3, 3]);
  argilla.rate(records, "ben", [3, 2, 1], { status: "draft" });
  argilla.rate(records, "chen", [null, 99, 0], { status: "discarded" });
  const flagged = Object.keys(records[20].fields).find((name) => records[20].fields[name].startsWith("0"));
  argilla.rate([records[20]], "dev", [1, 2, 3], { unacceptable: { value: [flagged] } });

  const summary = await summaryBothWays();
  expect([summary.votes, summary.panel]).toEqual([
    3,
    [
      { name: "aiko", votes: 2 },
      { name: "dev", votes: 1 },
    ],
  ]);
  expect(bordaOf(summary)).toEqual({
    heron: expect.closeTo(3.5 + 8 / 3),
    ibis: expect.closeTo(3.5 + 8 / 3 + 5),
    stork: expect.closeTo(1 + 8 / 3 + 2),
  });
});

test("pulling again adds nothing, and follows votes that were changed, taken back and cast again", async () => {
  const records = await push(csvOf(20, MODELS), { points: [3, 1, 0] });
  argilla.rate(records, "aiko", [1, 2, 3]);
  expect(await pull()).toMatchObject({ added: 20, votes: 20 });
  expect(await pull()).toMatchObject({ added: 0, changed: 0, withdrawn: 0, dataset: { voteCount: 20, itemCount: 20 } });
  expect((await summaryBothWays()).verdict).toMatchObject({ status: "winner", leader: "heron" });

  argilla.rate(records.slice(0, 2), "aiko", [2, 1, 3]);
  const { db } = local.services.store;
  const { dataset, ...changes } = await pull();
  expect(changes).toMatchObject({ added: 0, changed: 2 });
  const asItStood = () => readVotes(db, dataset, ["places", "replaces"]);
  const shownWithItems = () => readResponsesAt(db, dataset.id, [...Array(20).keys()]);
  const before = await asItStood();
  expect(await shownWithItems()).toHaveLength(20);
  argilla.rate(records.slice(1), "aiko", [1, 2, 3], { status: "discarded" });
  records.pop();
  expect(await pull()).toMatchObject({ changed: 0, withdrawn: 19, votes: 1 });
  expect(await pull()).toMatchObject({ added: 0, changed: 0, withdrawn: 0 });
  expect(await asItStood()).toEqual(before);
  expect(await shownWithItems()).toHaveLength(1);
  expect(bordaOf(await summaryBothWays())).toEqual({ heron: 1, ibis: 3, stork: 0 });

  argilla.rate([records[1]], "aiko", [3, 2, 1]);
  expect(await pull()).toMatchObject({ added: 1, changed: 0 });
  expect(bordaOf(await summaryBothWays())).toEqual({ heron: 1, ibis: 4, stork: 3 });
});

test("the stored items are those that raters saw, in the file's order, and groups count once", async () => {
  const rows = [
    { id: "x", group: "g", tag: "t", prompt: "<a> &amp; b", context: "c", heron: "0", ibis: "", stork: null },
    { id: "y", group: "g", tag: "u", prompt: "same", context: "d", heron: "0", ibis: "0", stork: "0" },
  ];
  argilla.rate(await push(rows), "aiko", [1, 2, 3]);
  expect((await summaryBothWays()).pairs.map(({ items }) => items)).toEqual([1, 1, 1]);
  const { dataset } = await pull();
  const { table } = storedTable(dataset, await readItems(local.services.store.db, dataset));
  expect(table.items).toEqual((await tableOf(rows)).items);
});

test("every page is read, and records that shift between pages are an error", async () => {
  const records = await push(csvOf(2001, ["heron", "ibis"]));
  argilla.rate(records, "aiko", [1, 2]);
  expect((await summaryBothWays()).votes).toBe(2001);
  argilla.intercept((line) => void (line.endsWith("offset=1000") && records.shift()));
  expect(await refusal(direct())).toMatch(/^unavailable: Argilla's records changed/);
});

test.each([
  [MODELS, { heron: 5 + 1 + 2, ibis: 2 + 2 + 1, stork: 1 + 5 + 5 }],
  [["heron", "ibis"], { heron: 5 + 2 + 5, ibis: 2 + 5 + 2 }],
])("a dataset that lists %j in the clear is scored 5, 2, 1, with no secret", async (models, totals) => {
  const { records } = argilla.addExposed("jokes", [models, models.toReversed()]);
  const [asShown, rotated] =
    models.length === 3
      ? [
          [1, 2, 3],
          [1, 3, 2],
        ]
      : [
          [1, 2],
          [2, 1],
        ];
  argilla.respond(records[0], "aiko", asShown);
  argilla.respond(records[1], "aiko", asShown);
  argilla.respond(records[1], "ben", rotated);
  expect(bordaOf(await summaryBothWays())).toEqual(totals);
  expect(await summarizeArgilla(client, createSeals(undefined), { name: "jokes" })).toMatchObject({ exposed: true });
});

test("a dataset that cannot be unmasked or ranked is refused, and nothing is stored", async () => {
  const dataset = argilla.addExposed("jokes", [MODELS, MODELS]);
  argilla.respond(dataset.records[0], "aiko", [1, 2, null]);
  expect(await refusal(pull())).toContain("submitted with no rank for answer-3");
  dataset.records[0].metadata = { models: { "model-1": "heron", "model-2": "heron" } };
  expect(await refusal(pull())).toContain("does not say which model wrote each answer");
  dataset.questions = [];
  expect(await refusal(pull())).toContain('"jokes" is not a blind test');
  expect(await listDatasets(local.services.store.db)).toHaveLength(1);
});

test("a stored dataset from elsewhere is never mixed with Argilla's", async () => {
  argilla.addExposed("taken", [["a", "b"]]);
  expect(await refusal(pull("taken"))).toMatch(/^conflict: "team\/taken" is stored here already/);
  expect((await pull("taken", { name: "copy" })).dataset.name).toBe("copy");
});

test("the workspace may be left out only where the name is one dataset's", async () => {
  await push(csvOf(1, MODELS));
  argilla.rate(await push(csvOf(1, MODELS), { workspace: "lab" }), "aiko", [1, 2, 3]);
  expect(await refusal(direct())).toContain("several workspaces: team, lab");
  expect((await direct({ workspace: "lab", name: "jokes" })).votes).toBe(1);
  expect(await refusal(direct({ name: "joke" }))).toBe('not_found: Argilla has no dataset "joke".');
});

test("a passing fault is tried again; a wrong key, a weak key and a redirect are each named", async () => {
  argilla.addExposed("jokes", [MODELS]);
  let faults = 1;
  argilla.intercept(() => (faults-- > 0 ? 503 : undefined));
  expect((await direct()).votes).toBe(0);
  for (const [status, advice] of [
    [401, "Check ARGILLA_API_KEY"],
    [403, "must be an owner's"],
    [307, "redirects"],
  ]) {
    argilla.intercept(() => status);
    expect(await refusal(direct())).toContain(advice);
  }
  expect(argilla.requests).not.toContain("GET /elsewhere");
});
