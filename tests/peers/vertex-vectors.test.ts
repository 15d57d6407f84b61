import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { isWhitespace } from "../../src/metrics/text/tokenizer.ts";
import { ASCII_PIECES, generatedItems } from "../support/generated-text.ts";
import { createFolder } from "../support/tastetest.ts";
import { createVertex } from "../support/vertex.ts";
import { readJsonLines, readPairs } from "./public-data.ts";
import { runWithClients } from "./vertex-clients.ts";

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

test.each([false, true])("BLEU with effective order %s equals sacreBLEU 1.5's", async (useEffectiveOrder) => {
  const generated = fc.sample(generatedItems([...ASCII_PIECES, ..."éßЯ३Ⅷ"]), { seed: 4, numRuns: 2000 });
  const pairs = [...(await readPairs("wmt22/en-de.csv")).slice(0, 500), ...generated].flatMap(
    ({ references, answers }) => Object.values(answers).map((prediction) => ({ prediction, reference: references[0] })),
  );
  const file = join(folder.path, folder.write("pairs.json", JSON.stringify(pairs)));
  const script = `
from argparse import Namespace
from sacrebleu.metrics import BLEU
bleu = BLEU(Namespace(tokenize="intl", smooth_method="exp", smooth_value=None, force=True, lc=False, short=False))
for pair in json.load(open(${JSON.stringify(file)})):
    print(bleu.sentence_score(pair["prediction"], [pair["reference"]], ${useEffectiveOrder ? "True" : "False"}).score / 100)`;
  const expected = await runWithClients("python", script);
  // sacreBLEU 1 smooths even against a reference with no tokens, where there is nothing to be like.
  const isBlank = (text) => [...text].every((character) => isWhitespace(character.charCodeAt(0)));
  const cases = pairs.map((id, at) => ({
    id,
    score: isBlank(id.reference) ? 0 : Number(expected[at]),
    tolerance: 1e-7,
  }));
  expect(misses(cases, await vertex.scores("bleu", pairs, { useEffectiveOrder })).slice(0, 3)).toEqual([]);
});
