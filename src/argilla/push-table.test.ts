import { randomLcg } from "d3-random";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { csvOf } from "../../tests/support/api.ts";
import { startStandInArgilla } from "../../tests/support/stand-in-argilla.ts";
import { refusal, tableOf } from "../../tests/support/table-of.ts";
import { connectArgilla } from "./client.ts";
import { fromField, toField } from "./field-text.ts";
import { pushTable } from "./push-table.ts";
import { createSeals } from "./seal.ts";
import { summarizeArgilla } from "./summarize-argilla.ts";

const MODELS = ["heron", "ibis", "stork"];
const seals = createSeals("a secret of some length");
const otherSeals = createSeals("another secret altogether");

let argilla;
beforeEach(async () => {
  argilla = await startStandInArgilla();
});
afterEach(() => argilla.stop());

const push = async (content, options = {}, key = seals) =>
  pushTable(connectArgilla(argilla.env), key, await tableOf(content), {
    name: "jokes",
    language: "en",
    random: randomLcg(1),
    ...options,
  });
const summary = async (key = seals) =>
  (await summarizeArgilla(connectArgilla(argilla.env), key, { name: "jokes" })).summary;
const dataset = () => argilla.datasets[0];
const writes = () => argilla.requests.filter((line) => !line.startsWith("GET") && !line.includes("search"));

test("the dataset has the context, the answers and the questions, and every rater gets every item", async () => {
  const row = { お題: "首都は？", context: "地理", heron: "私はheronです。東京", ibis: "京都" };
  expect(await push([row], { language: "ja", question: "どれが面白い？" })).toMatchObject({
    added: 1,
    masked: 1,
    votesPerItem: null,
  });
  const { fields, questions, records, distribution, status } = dataset();
  expect(fields.map(({ name, title }) => `${name} ${title}`)).toEqual([
    "context context",
    "prompt お題",
    "answer-1 回答 1",
    "answer-2 回答 2",
  ]);
  expect(questions.map(({ title, required, settings }) => [title, required, settings.type])).toEqual([
    ["どれが面白い？", true, "ranking"],
    ["許容できない回答はありますか？", false, "multi_label_selection"],
    ["メモ", false, "text"],
  ]);
  expect(Object.values(records[0].fields).sort()).toEqual(["京都", "地理", "私は▇▇▇です。東京", "首都は？"]);
  expect([status, distribution.min_submitted]).toEqual(["ready", 5000]);
});

test("nothing in Argilla names a model, and no seal's length tells which are shown", async () => {
  const models = ["heron", "ibis", "stork", "crane", "egret", `long-${"長".repeat(150)}`, "bittern"];
  await push(csvOf(70, models));
  expect(JSON.stringify(argilla.datasets)).not.toMatch(new RegExp(models.join("|")));
  const { records } = dataset();
  expect(new Set(records.map(({ metadata }) => metadata.tastetest.length)).size).toBe(1);

  argilla.rate(records, "aiko", [1, 2, 3, 4, 5, 5, 5]);
  const { models: figures } = await summary();
  expect(figures[0].name).toBe("heron");
  for (const { votes } of figures) expect(Math.abs(votes - 50)).toBeLessThanOrEqual(2);
});

test("each model stands in each place about equally often", async () => {
  await push(csvOf(600, MODELS));
  const orders = new Map();
  for (const { fields } of dataset().records) {
    const order = fields["answer-1"][0] + fields["answer-2"][0];
    orders.set(order, (orders.get(order) ?? 0) + 1);
  }
  expect(orders.size).toBe(6);
  for (const count of orders.values()) expect(Math.abs(count - 100)).toBeLessThan(35);
});

test.each(["before", "after"])("a push cut off %s any one of its writes resumes with no duplicate", async (when) => {
  const table = csvOf(501, ["heron", "ibis"]);
  await push(table);
  const [whole, count] = [structuredClone(dataset()), writes().length];
  for (let cut = 1; cut <= count; cut++) {
    argilla.datasets.length = argilla.requests.length = 0;
    argilla.intercept((line, proceed) => {
      if (line.startsWith("GET") || writes().length !== cut) return undefined;
      if (when === "after") proceed();
      return 502;
    });
    expect(await refusal(push(table))).toMatch(/^unavailable/);
    argilla.intercept(() => undefined);
    expect((await push(table)).items).toBe(501);
    expect(argilla.datasets).toHaveLength(1);
    expect(new Set(dataset().records.map(({ fields }) => fields.prompt)).size).toBe(dataset().records.length);
    for (const part of ["fields", "questions", "records"]) expect(dataset()[part]).toHaveLength(whole[part].length);
  }
});

test("rows are found again wherever they have moved, and repeated rows are items of their own", async () => {
  await push("question,heron,ibis\nA,0a,1a\nA,0a,1a\nB,0b,1b\nC,0c,1c");
  const before = structuredClone(dataset().records);
  expect(await push("question,ibis,heron\nNew,1n,0n\nB,1b,0b\nA,1a,0a\nA,1a,0a")).toMatchObject({
    items: 5,
    added: 1,
    absent: 1,
  });
  expect(dataset().records.slice(0, 4)).toEqual(before);
  argilla.rate(dataset().records, "aiko", [1, 2]);
  expect((await summary()).pairs[0]).toMatchObject({ a: "heron", items: 5, wins: 5 });
});

test.each([
  ["an edited answer", "question,heron,ibis\nA,other,1a", {}, /conflict: Item 1 has changed/],
  ["other models", "question,heron,stork\nB,0b,1b", {}, /conflict: .* compares other models: heron, ibis/],
  ["a new column", "question,context,heron,ibis\nB,text,0b,1b", {}, /conflict: .* has no place for "context"/],
  ["one model", "question,heron\nB,0b", {}, /bad_input: A blind test compares two models/],
  ["too many points", "question,heron,ibis\nB,0b,1b", { points: [5, 2, 1] }, /bad_input: Points need/],
  ["long guidelines", "question,heron,ibis\nB,0b,1b", { guidelines: "x".repeat(10_001) }, /at most 10,000/],
  [
    "an unknown workspace",
    "question,heron,ibis\nB,0b,1b",
    { workspace: "tema" },
    /no workspace "tema". This key has: team/,
  ],
])("a push with %s is refused, and writes nothing", async (_, table, options, message) => {
  await push("question,heron,ibis\nA,0a,1a");
  argilla.requests.length = 0;
  expect(await refusal(push(table, options))).toMatch(message);
  expect(writes()).toEqual([]);
});

test("someone else's dataset is left alone", async () => {
  argilla.addExposed("jokes", [MODELS]);
  expect(await refusal(push(csvOf(1, MODELS)))).toContain("was not made by tastetest");
  expect(writes()).toEqual([]);
});

test("a wrong secret, no secret or a moved seal is an error, never a tally", async () => {
  await push(csvOf(2, MODELS));
  const { records } = dataset();
  argilla.rate(records, "aiko", [1, 2, 3]);
  expect(await refusal(push(csvOf(3, MODELS), {}, otherSeals))).toMatch(/^unauthorized: The secret is wrong/);
  expect(await refusal(summary(otherSeals))).toMatch(/The secret is wrong.*TASTETEST_ARGILLA_SECRET/);
  expect(await refusal(summary(createSeals(undefined)))).toMatch(/No secret is set/);
  dataset().metadata = null;
  expect((await summary()).votes).toBe(2);
  expect(await refusal(summary(otherSeals))).toMatch(/The secret is wrong/);
  records[0].metadata = records[1].metadata;
  expect(await refusal(summary())).toMatch(/metadata in Argilla was edited/);
});

test("a missing answer takes no part, whatever rank its empty place gets", async () => {
  const rows = [
    { prompt: "A", heron: "0a", ibis: null, stork: "2a" },
    { prompt: "B", heron: "0b", ibis: null, stork: null },
  ];
  expect(await push(rows, { points: [3, 1, 0] })).toMatchObject({ items: 1, incomplete: 1 });
  expect(dataset().records[0].fields["answer-3"]).toContain("it does not count");
  argilla.rate(dataset().records, "aiko", [2, 0, 3]);
  expect((await summary()).models.map(({ name, points }) => [name, points])).toEqual([
    ["heron", 100],
    ["stork", 0],
  ]);
});

test("a field holds no markup, and reads back as the text that went in", () => {
  const pieces = fc.constantFrom("<", ">", "&", "lt;", "amp;", "empty;", "b", "\n", "語");
  const holds = (text) => !toField(text).includes("<") && toField(text) !== "" && fromField(toField(text)) === text;
  fc.assert(fc.property(fc.string({ unit: pieces, maxLength: 6 }), holds), { seed: 1, numRuns: 1000 });
});
