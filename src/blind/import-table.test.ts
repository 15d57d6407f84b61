import { expect, onTestFinished, test } from "vitest";
import { createBlindTest, numberedTable, preferring } from "../../tests/support/blind-test.ts";
import { listDatasets } from "../store/datasets.ts";
import { readBallot } from "./rating.ts";
import { listTokens } from "./tokens.ts";

async function start(table, settings) {
  const blind = await createBlindTest(table, settings);
  onTestFinished(blind.remove);
  return blind;
}
/** A file with no ids, from rows of prompt and two answers. */
const unnumbered = (...rows) => ({
  ...numberedTable(rows.length, ["a", "b"], (item, index) => {
    const [prompt, a, b, context] = rows[index];
    return { ...item, prompt, answers: { a, b }, ...(context && { context }) };
  }),
  stableIds: false,
});
const withItem = (count, prompt, change) =>
  numberedTable(count, ["a", "b"], (item) => (item.prompt === prompt ? { ...item, ...change(item) } : item));
const newAnswer = (item) => ({ answers: { ...item.answers, b: "b/new" } });

test("other requests get their turns while a large table is stored", async () => {
  const blind = await start(numberedTable(2));
  const table = numberedTable(3000);
  // A draw is made for each item that ties, so the draws between two turns measure the work done without a break.
  for (const item of table.items) item.answers.b = item.answers.a;
  let [draws, mostAtOnce, isStored] = [0, 0, false];
  blind.services.random = () => ++draws / 1e6;
  const storing = blind.reimport(table, { name: "large" }).finally(() => (isStored = true));
  while (!isStored) {
    const before = draws;
    await new Promise(setImmediate);
    mostAtOnce = Math.max(mostAtOnce, draws - before);
  }
  expect(await storing).toMatchObject({ added: 3000, identical: 3000 });
  // The shuffle takes 3,000.
  expect(mostAtOnce).toBeLessThan(4500);
});

test("the same table again changes nothing, in whatever order its rows and columns are", async () => {
  const blind = await start(numberedTable(8), { question: "Which?", raters: 2 });
  await (await blind.join()).rate(3);
  const state = async () => [await blind.items(), await blind.summary(), await listTokens(blind.services.store.db, 1)];
  const before = await state();
  const table = numberedTable(8, ["b", "a"]);
  const again = await blind.reimport({ ...table, items: table.items.toReversed() });
  expect(again).toMatchObject({ isNew: false, added: 0, changed: 0, absent: 0, dataset: { question: "Which?" } });
  expect(await state()).toEqual(before);
});

test("new rows are shuffled among themselves and go last, and rows no longer there stay", async () => {
  const blind = await start(numberedTable(10), { raters: 1 });
  const rater = await blind.join();
  await rater.rate(10);
  const before = await blind.items();
  const table = numberedTable(20);
  expect(await blind.reimport({ ...table, items: table.items.slice(2) })).toMatchObject({ added: 10, absent: 2 });
  const after = await blind.items();
  expect(after.slice(0, 10)).toEqual(before);
  expect(after.slice(10)).not.toEqual(table.items.slice(10));
  expect((await rater.rate(99)).map(({ prompt }) => prompt)).toEqual(after.slice(10).map(({ prompt }) => prompt));
});

test("without ids, rows are matched by prompt and context, never by position", async () => {
  const rows = [
    ["tea?", "a/1", "b/1"],
    ["tea?", "a/2", "b/2"],
    ["tea?", "a/3", "b/3", "in Japan"],
  ];
  const blind = await start(unnumbered(...rows));
  await (await blind.join()).rate(3);
  const again = await blind.reimport(unnumbered(["tea?", "a/0", "b/0"], rows[2], rows[1], rows[0]));
  expect(again).toMatchObject({ added: 1, changed: 0, absent: 0 });
  expect((await blind.items()).map(({ id, answers }) => `${id} ${answers.a}`).sort()).toEqual([
    "1 a/1",
    "2 a/2",
    "3 a/3",
    "4 a/0",
  ]);
});

test.each([
  ['the answer of "b" has changed in item 2', newAnswer],
  ["the prompt has changed in item 2", () => ({ prompt: "other" })],
  ["the context has changed in item 2", () => ({ context: "other" })],
])("a change to text that has votes is refused whole: %s", async (message, change) => {
  const blind = await start(numberedTable(3));
  await (await blind.join()).rate(3);
  const before = [await blind.dataset(), await blind.items()];
  await expect(blind.reimport(withItem(9, "q2", change), { question: "New?" })).rejects.toMatchObject({
    message: expect.stringContaining(message),
    freeName: "test-2",
  });
  expect([await blind.dataset(), await blind.items()]).toEqual(before);
});

test.each([
  ["the prompt", [["tee?", "a/1", "b/1", "old"]], [["tea?", "a/1", "b/1", "old"]]],
  ["the context", [["tea?", "a/1", "b/1", "old"]], [["tea?", "a/2", "b/2", "new"]]],
])("without ids, a voted row does not come back as a second item when %s is edited", async (what, before, after) => {
  const blind = await start(unnumbered(...before));
  await (await blind.join()).rate(1);
  await expect(blind.reimport(unnumbered(...after))).rejects.toThrow(`${what} has changed in item 1, which has votes`);
  expect(await blind.reimport(unnumbered(...before, ...after))).toMatchObject({ added: 1 });
});

test("ids saved another way do not double the items", async () => {
  const blind = await start(numberedTable(8));
  const floats = numberedTable(8, ["a", "b"], (item) => ({ ...item, id: `${item.id}.0` }));
  expect(await blind.reimport(floats)).toMatchObject({ added: 0, changed: 0, absent: 0 });
});

test("other models need a new dataset", async () => {
  const blind = await start(numberedTable(3, ["a", "b", "c"]));
  await expect(blind.reimport(numberedTable(3, ["a", "b", "c", "d"]))).rejects.toThrow('it has a new model, "d"');
  await expect(blind.reimport(numberedTable(3, ["a", "b"]))).rejects.toThrow('it lacks the model "c"');
});

test("a tag or reference may change under votes", async () => {
  const blind = await start(numberedTable(3));
  await (await blind.join()).rate(3);
  expect(await blind.reimport(withItem(3, "q1", () => ({ tag: "new", references: ["r"] })))).toMatchObject({
    changed: 1,
  });
  expect((await blind.summary()).votes).toBe(3);
});

test("a changed answer with no votes is updated, and no vote can land on its old text", async () => {
  const blind = await start(numberedTable(3), { raters: 2 });
  const rater = await blind.join();
  const [first] = await rater.rate(1);
  const stale = await rater.next();
  expect(await blind.reimport(withItem(3, stale.prompt, newAnswer))).toMatchObject({ changed: 1 });
  await expect(rater.vote(stale, preferring("a"))).rejects.toMatchObject({ code: "not_found" });
  const fresh = await rater.next();
  expect(fresh).toMatchObject({ prompt: stale.prompt, previous: first.id });
  expect(fresh.answers.map(({ text }) => text)).toContain("b/new");
  expect((await readBallot(blind.services, rater.key, first.id)).vote).toBeDefined();
});

test("a dataset like another keeps its settings but not its links", async () => {
  const settings = {
    question: "Which is funnier?",
    guidelines: "Be quick.",
    raters: 5,
    votesPerItem: 2,
    points: [3, 1],
  };
  const blind = await start(numberedTable(3), settings);
  const like = { workspace: "default", name: "test" };
  const { dataset } = await blind.reimport(numberedTable(3, ["a", "c"]), {
    name: "test-2",
    like,
    guidelines: "Be slow.",
  });
  expect(dataset).toMatchObject({
    question: settings.question,
    guidelines: "Be slow.",
    expectedRaters: 5,
    votesPerItem: 2,
    points: "[3,1]",
  });
  const { db } = blind.services.store;
  expect((await listTokens(db, dataset.id)).invite).not.toBe((await listTokens(db, blind.imported.dataset.id)).invite);
});

test.each([
  [numberedTable(3, ["a"]), {}, 'only "a"'],
  [numberedTable(3), { points: [5, 2, 1] }, "each of the 2 places"],
  [numberedTable(3), { raters: 2, votesPerItem: 3 }, "need 3 raters"],
  [numberedTable(3), { name: "a/b" }, "slash"],
  [numberedTable(3), { like: { workspace: "default", name: "nothing" } }, 'no dataset "nothing"'],
])("a failed import stores nothing: case %#", async (table, options, message) => {
  const blind = await start(numberedTable(1));
  await expect(blind.reimport(table, { name: "other", ...options })).rejects.toThrow(message);
  expect(await listDatasets(blind.services.store.db)).toHaveLength(1);
});

test("a self-naming answer is masked for raters, counted for the owner and stored as it is", async () => {
  const answers = { "heron-7b": "I am Heron, glad to help.", base: "Start from the base case.\0" };
  const blind = await start(numberedTable(1, ["heron-7b", "base"], (item) => ({ ...item, answers })));
  expect(blind.imported.masked).toBe(1);
  const ballot = await (await blind.join()).next();
  expect(ballot.answers.map(({ text }) => text).sort()).toEqual(["I am ▇▇▇, glad to help.", answers.base]);
  expect((await blind.items())[0].answers).toEqual(answers);
});
