import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createFolder } from "../support/tastetest.ts";
import { createVertex } from "../support/vertex.ts";
import { readJsonLines } from "./public-data.ts";

const vectors = readJsonLines("vertex/vectors.jsonl");
const folder = createFolder();
let vertex;
beforeAll(async () => {
  vertex = createVertex(await folder.serve(["serve"]));
});
afterAll(folder.remove);

const misses = (cases, scores) =>
  cases.flatMap(({ id, score, tolerance }, at) =>
    Math.abs(scores[at] - score) <= tolerance ? [] : [{ id, expected: score, got: scores[at] }],
  );

test("the server gives all 162 scores that the real service gave", async () => {
  const scores = [];
  for (const { metric, metricSpec, prediction, reference } of vectors) {
    const name = metric.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    scores.push(...(await vertex.scores(name, [{ prediction, reference }], metricSpec)));
  }
  expect(scores).toHaveLength(162);
  expect(misses(vectors, scores)).toEqual([]);
});

test("eval --tokenizer vertex gives the same BLEU and ROUGE", async () => {
  const names = { rouge1: "rouge_1", rougeL: "rouge_l", rougeLsum: "rouge_l_sum" };
  const cases = vectors.filter(({ metric }) => metric === "bleu" || metric === "rouge");
  const rows = cases.map(({ id, prediction, reference }) =>
    JSON.stringify({ id, prompt: id, reference, response: prediction }),
  );
  const metrics = ["bleu", ...Object.values(names)].flatMap((name) => ["--metric", name]);
  const file = folder.write("vectors.jsonl", rows.join("\n"));
  const run = await folder.run(["eval", file, ...metrics, "--tokenizer", "vertex", "--out", "scores.jsonl"]);
  expect(run.status, run.stderr).toBe(0);

  const lines = readFileSync(join(folder.path, "scores.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  const scores = cases.map(({ id, metric, metricSpec }) => {
    const name = metric === "bleu" ? metric : names[metricSpec.rougeType ?? "rougeL"];
    return lines.find((line) => line.item === id && line.metric === name).score;
  });
  expect(scores).toHaveLength(118);
  expect(misses(cases, scores)).toEqual([]);
});
