import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { afterAll, beforeAll, expect, test } from "vitest";
import { judgeByNumber } from "../support/stand-in-judge.ts";
import { startStandInModel } from "../support/stand-in-model.ts";
import { createFolder } from "../support/tastetest.ts";

const folder = createFolder();
let model;
beforeAll(async () => {
  model = await startStandInModel({
    reply: (seen) => (seen.prompt.includes("Hopeless") ? "No idea." : judgeByNumber(seen)),
  });
});
afterAll(() => Promise.all([model.close(), folder.remove()]));

const judge = () => ["--judge", "openai-compatible:umpire", "--base-url", model.url];
const read = (name) => readFileSync(join(folder.path, name), "utf8");
const csvOf = (name) => Papa.parse(read(name).replace("\ufeff", ""), { header: true, skipEmptyLines: true }).data;

async function run(...args) {
  const before = model.requests.length;
  return { ...(await folder.run(["eval", ...args, ...judge()])), calls: model.requests.length - before };
}

test("one summary in Vertex AI's columns gets a score, an explanation and a confidence", async () => {
  const row = { instruction: "Sum it up for a child.", context: "The ferry is late.", prediction: "4 late boats." };
  const { status, stdout } = await run(
    folder.write("one.json", JSON.stringify([row])),
    "--metric",
    "summarization_quality",
  );
  expect(status).toBe(0);
  expect(stdout).toContain("summarization_quality, prediction: 4, confidence 1.00 of 3 samples\n    It is worth 4.");
});

test("a pair in Vertex AI's columns is priced, judged against its baseline once, and written as A or B", async () => {
  const table = folder.write(
    "pair.csv",
    "instruction,context,prediction,baseline_prediction\nWhere?,North.,2 north,1 far\n",
  );
  const args = [table, "--metric", "pairwise_question_answering_quality"];
  const dry = await run(...args, "--dry-run", "--json", "--price", "1,1");
  expect([dry.calls, JSON.parse(dry.stdout)]).toMatchObject([0, { calls: 5, models: [{ mostCalls: 8 }] }]);
  expect(JSON.parse(dry.stdout).cost).toBeGreaterThan(0);

  const first = await run(...args, "--out", "pair.out.csv", "--out", "pair.md", "--out", "pair.xlsx");
  expect([first.status, first.calls]).toEqual([0, 4]);
  expect(first.stdout).toMatch(/Model wins {2}Baseline wins.*\n {2}prediction {2}baseline_prediction +100% +0%/);
  expect(csvOf("pair.out.csv")).toMatchObject([
    {
      model_a: "baseline_prediction",
      response_b: "2 north",
      choice: "B",
      confidence: "1",
      explanation: "A is worth 1, and B 2.",
    },
  ]);
  expect(read("pair.md")).toContain("A is worth 1, and B 2.");
  expect((await run(...args)).calls).toBe(0);
});

test("a rubric's file, failed judgements and their exit status", async () => {
  const table = folder.write("tone.csv", "prompt,a,b\nFine?,1,0\nHopeless?,1,1.0\n");
  const rubric = folder.write("tone.yaml", "criteria: It is kind.\nscale: {0: cold, 1: warm}\n");
  const flags = ["--rubric", rubric, "--metric", "tone,pairwise_tone", "--language", "ja", "--out", "tone.csv.csv"];
  const { status, stderr } = await run(table, ...flags);
  expect([status, stderr]).toEqual([3, expect.stringContaining("the judge's reply has no score")]);
  expect(model.requests.at(-1).prompt).toMatch(/It is kind\..*in Japanese/s);
  expect(
    csvOf("tone.csv.csv").map((row) => [row.tone, row["tone/explanation"], row["pairwise_tone against a (A)/choice"]]),
  ).toEqual([
    ["1", "It is worth 1.", ""],
    ["0", "It is worth 0.", "A"],
    ["", "", ""],
    ["", "", ""],
  ]);
});

test("a table of which nothing can be scored is no success", async () => {
  const { status, stderr } = await folder.run([
    "eval",
    folder.write("none.csv", "prompt,reference,a\nq,,x\n"),
    "--metric",
    "bleu",
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("Every answer was skipped")]);
});

test("blind --judge asks the judge the raters' question, and later runs add to what it kept", async () => {
  const table = folder.write("jokes.csv", `prompt,a,b\n${[..."123456"].map((at) => `Joke ${at}?,1,2\n`).join("")}`);
  const server = await folder.serve(["blind", table, "--question", "Which is funnier?", ...judge()]);
  const get = async (what) => {
    const headers = { authorization: `Bearer ${server.ownerToken}` };
    return (await fetch(`${server.url}/api/workspaces/default/datasets/jokes/${what}`, { headers })).json();
  };
  await expect.poll(server.stderr, { timeout: 30_000 }).toContain("The judge, apart from the people");
  const { comparisons } = await get("evaluation");
  expect(comparisons.pairwise_preference).toMatchObject({
    meaning: "Which is funnier?",
    votes: 6,
    verdict: { leader: "b" },
  });
  expect((await get("summary")).votes).toBe(0);
  expect((await folder.run(["summary", "jokes"])).stdout).toMatch(/apart from the people\n.*\bb\b.*6 judgements/);

  const later = await run("--dataset", "jokes", "--metric", "length,pairwise_preference", "--criterion", "Hopeless?");
  expect(later.status).toBe(3);
  expect(await get("evaluation")).toMatchObject({ comparisons, metrics: { length: { models: { a: { mean: 1 } } } } });
  expect(await server.stop()).toBe(0);
});

test("replies outlive their dataset, until forget", async () => {
  const deleted = await folder.run(["delete", "jokes", "--yes"]);
  expect(deleted.stdout).toContain("`tastetest forget` deletes them all");
  expect((await folder.run(["forget"])).stderr).toMatch(/Add --yes to delete \d+ stored replies/);
  expect((await run("jokes.csv", "--criterion", "Which is funnier?")).calls).toBe(0);
  expect((await folder.run(["forget", "--yes"])).status).toBe(0);
  expect((await run("jokes.csv", "--criterion", "Which is funnier?")).calls).toBe(24);
});
