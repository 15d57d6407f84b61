import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readTable } from "../../src/files/read-table.ts";
import { createFolder } from "../support/tastetest.ts";
import { LOCAL_MODEL, startLocalModel } from "./local-model.ts";

const SPEC = `openai-compatible:${LOCAL_MODEL}`;
const ANSWERS = "question,right,wrong\nWhat is the capital of France?,The capital of France is Paris.,Banana the of.";

let server, folder;
beforeAll(async () => {
  folder = createFolder();
  server = await startLocalModel();
}, 180_000);
afterAll(async () => {
  await server?.stop();
  await folder.remove();
});

const run = (...args) => folder.run([...args, "--base-url", server.url, "--concurrency", "2", "--json"]);

async function judge(...flags) {
  const args = ["eval", folder.write("judged.csv", ANSWERS), "--judge", SPEC, "--out", "scores.jsonl", ...flags];
  const { status, stderr } = await run(...args);
  expect(status, stderr).toBe(0);
  const lines = readFileSync(join(folder.path, "scores.jsonl"), "utf8");
  expect((await run(...args)).stderr).toMatch(/: no calls; \d already stored\n/);
  expect(readFileSync(join(folder.path, "scores.jsonl"), "utf8")).toBe(lines);
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("generate gets real answers, which eval scores", async () => {
  folder.write(
    "prompts.csv",
    "question,reference\nWhat is the capital of France?,Paris\nWhat is the capital of Japan?,Tokyo",
  );
  const columns = ["--model", `plain=${SPEC}`, "--model", `brief=${SPEC}`, "--system", "brief=Answer briefly."];
  const made = await run(
    "generate",
    "prompts.csv",
    ...columns,
    "--temperature",
    "0",
    "--max-tokens",
    "24",
    "--out",
    "answers.csv",
  );
  expect(made.status, made.stderr).toBe(0);
  expect(JSON.parse(made.stdout).models.plain).toMatchObject({ answered: 2, cost: null });
  expect((await readTable(join(folder.path, "answers.csv"))).models).toEqual(["plain", "brief"]);
  const scored = await folder.run(["eval", "answers.csv", "--metric", "contains", "--json"]);
  expect(JSON.parse(scored.stdout).metrics.contains.models).toMatchObject({ plain: { mean: 1 }, brief: { mean: 1 } });
});

test("a prompt past the server's context fails as too long", async () => {
  folder.write("long.csv", `prompt\n${"One more word. ".repeat(2000)}`);
  const { status, stderr } = await run("generate", "long.csv", "--model", SPEC);
  expect(status).toBe(3);
  expect(stderr).toContain("the prompt is too long for the model");
});

test("a pointwise metric gives scores on its scale, and a rerun makes no call", async () => {
  const scores = await judge("--metric", "fluency", "--samples", "2");
  expect(scores).toHaveLength(2);
  for (const { status, score, explanation } of scores) {
    expect(status).toBe("scored");
    expect([1, 2, 3, 4, 5]).toContain(score);
    expect(explanation).toEqual(expect.any(String));
  }
});

test("a pairwise metric asks in both orders", async () => {
  const [judgement] = await judge("--metric", "pairwise_preference", "--samples", "2");
  expect(judgement).toMatchObject({
    status: "scored",
    samples: 2,
    choice: expect.stringMatching(/^(CANDIDATE|BASELINE|TIE)$/),
  });
});
