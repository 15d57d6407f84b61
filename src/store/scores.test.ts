import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { refusal, tableOf } from "../../tests/support/table-of.ts";
import { deleteDataset } from "../blind/delete-dataset.ts";
import { importTable } from "../blind/import-table.ts";
import { runEvaluation } from "../evaluate/evaluate.ts";
import { prepareDataset } from "../evaluate/prepare-dataset.ts";
import { readItems } from "./items.ts";
import { readEvaluation } from "./scores.ts";
import { openStore } from "./store.ts";

const TABLE = "id,question,reference,a,b\nx,One?,yes,yes,no\ny,Two?,,yes,no\nz,Three?,no,yes,no\n";
const options = { metrics: ["exact_match"] };
let folder, store, services, dataset;

const load = async (text, name = "test") =>
  (await importTable(services, await tableOf(text), { workspace: "default", name })).dataset;
const evaluateDataset = async (...given) => (await prepareDataset(...given)).run();
const storedScores = () => store.db.selectFrom("scores").selectAll().orderBy("item").execute();

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "tastetest-"));
  store = await openStore(join(folder, "test.db"));
  services = { store, now: () => 0, random: () => 0 };
  dataset = await load(TABLE);
});
afterEach(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

test("scores are kept under their item's position, beside other metrics' and in place of their own", async () => {
  await evaluateDataset(store, dataset.id, { metrics: ["length", "exact_match"], ignore: ["case"], baseline: "b" });
  await evaluateDataset(store, dataset.id, options);
  const { evaluation, japanese } = await runEvaluation(await tableOf(TABLE), { metrics: ["length", "exact_match"] });
  expect(JSON.parse(await readEvaluation(store.db, dataset.id))).toEqual({ ...evaluation, japanese });
  const items = await readItems(store.db, dataset);
  const skipped = { status: "skipped", reason: "no reference" };
  expect(
    Object.fromEntries((await storedScores()).map(({ item, content }) => [items[item].item.id, JSON.parse(content)])),
  ).toEqual({
    x: { length: [3, 2], exact_match: [1, 0] },
    y: { length: [3, 2], exact_match: [skipped, skipped] },
    z: { length: [3, 2], exact_match: [0, 1] },
  });
});

test.each([
  ["a new item", `${TABLE}w,Four?,no,no,yes\n`],
  ["a changed reference", TABLE.replace("Two?,", "Two?,yes")],
])("%s ends the scores", async (_, text) => {
  await evaluateDataset(store, dataset.id, options);
  await load(text);
  expect([await readEvaluation(store.db, dataset.id), await storedScores()]).toEqual([undefined, []]);
});

test("the same table again, another dataset or a refused run leaves them, and deleting the dataset does not", async () => {
  await evaluateDataset(store, dataset.id, options);
  await load(TABLE);
  await load(TABLE, "other");
  await refusal(evaluateDataset(store, dataset.id, { metrics: ["blue"] }));
  expect(await readEvaluation(store.db, dataset.id)).toContain("exact_match");
  expect(await storedScores()).toHaveLength(3);
  await deleteDataset(services, dataset.id);
  expect([await readEvaluation(store.db, dataset.id), await storedScores()]).toEqual([undefined, []]);
});

test("nothing is kept of items that change while they are being scored", async () => {
  const meddle = { name: "meddle", score: async () => Boolean(await load(TABLE.replace("One?", "First?"))) };
  expect(await refusal(evaluateDataset(store, dataset.id, { metrics: [meddle] }))).toContain("items changed");
  expect([await readEvaluation(store.db, dataset.id), await storedScores()]).toEqual([undefined, []]);
});
