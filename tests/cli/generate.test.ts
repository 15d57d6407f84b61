import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text as readText } from "node:stream/consumers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readTable } from "../../src/files/read-table.ts";
import { startStandInModel } from "../support/stand-in-model.ts";
import { createFolder } from "../support/tastetest.ts";

let folder, model;
beforeEach(() => {
  folder = createFolder();
  folder.write(
    "prompts.csv",
    ["id,question,reference", ...Array.from({ length: 12 }, (_, at) => `q${at},Ask ${at},Yes`)].join("\n"),
  );
});
afterEach(async () => {
  await model.close();
  await folder.remove();
});

const args = (...more) => ["generate", "prompts.csv", "--base-url", model.url, ...more];

test("two prompts on one model go into eval unchanged, and a rerun asks only for what is missing", async () => {
  let isDown = true;
  model = await startStandInModel({
    reply: ({ prompt }) =>
      isDown && prompt === "Ask 3" ? { status: 400 } : prompt.startsWith("Agree") ? "Yes" : "=No",
  });
  folder.write("system.txt", "\ufeffAgree.\r\nAlways.\r\n");
  const command = args(
    ...["--model", "old=openai-compatible:m", "--model", "new=openai-compatible:m"],
    ...["--system-file", "new=system.txt", "--temperature", "0", "--out", "answers.csv"],
  );
  const first = await folder.run(command);
  expect(first.status, first.stderr).toBe(3);
  expect(first.stderr).toContain("old: 1 answer missing (HTTP 400");
  expect(model.requests.map(({ prompt }) => prompt)).toContain("Agree.\nAlways.\n\nAsk 0");
  expect(model.requests.every(({ body }) => body.temperature === 0)).toBe(true);

  const scored = await folder.run(["eval", "answers.csv", "--metric", "exact_match", "--json"]);
  const { models } = JSON.parse(scored.stdout).metrics.exact_match;
  expect(models).toMatchObject({ old: { mean: 0, scored: 11 }, new: { mean: 1, scored: 12 } });

  isDown = false;
  const second = await folder.run([...command, "--json"]);
  expect(second.status).toBe(0);
  expect(JSON.parse(second.stdout)).toMatchObject({ usage: { calls: 1 }, models: { old: { answered: 12 } } });
  expect((await folder.run([...command, "--no-cache", "--max-calls", "0"])).stdout).toContain("was not written");
  const table = await readTable(join(folder.path, "answers.csv"));
  expect(table.items[3]).toEqual({
    id: "q3",
    prompt: "Ask 3",
    references: ["Yes"],
    answers: { old: "=No", new: "Yes" },
  });
});

test.each(["SIGKILL", "SIGINT"])("after %s a run resumes, and repeats only the call in flight", async (signal) => {
  model = await startStandInModel({ reply: ({ index, prompt }) => (index === 5 ? { fault: "hang" } : prompt) });
  const command = args("--model", "openai-compatible:m", "--concurrency", "1");
  const killed = folder.start(command);
  await vi.waitUntil(() => model.requests.length === 6, { timeout: 30_000 });
  killed.kill(signal);
  const [said, ended] = await Promise.all([readText(killed.stderr), once(killed, "exit")]);
  expect(ended).toEqual([null, signal]);
  expect(said.includes("The replies so far are stored")).toBe(signal === "SIGINT");
  const { status, stdout, stderr } = await folder.run(command);
  expect(status).toBe(0);
  expect(stdout).toContain('"q11","Ask 11","Yes","Ask 11","ok"');
  expect(stderr).toMatch(/: 7 calls, .*; 5 already stored/);
  expect(model.requests).toHaveLength(13);
});

test("a dry run needs no key, a large bill needs a yes, and a wrong key writes nothing", async () => {
  model = await startStandInModel({ reply: "ok", key: "right" });
  const command = args("--model", "openai:gpt-4o", "--price", "0,1000", "--out", "answers.csv");
  const dry = await folder.run([...command, "--dry-run", "--json"]);
  expect(JSON.parse(dry.stdout)).toMatchObject({ dryRun: true, calls: 12, outputTokens: 6000, cost: 6 });

  const env = { OPENAI_API_KEY: "mistyped-key" };
  expect(await folder.run(command, env)).toMatchObject({ status: 2, stderr: expect.stringContaining("Add --yes") });
  expect(model.refusals).toEqual([]);

  const wrong = await folder.run([...command, "--yes"], env);
  expect(wrong).toMatchObject({ status: 2, stderr: expect.stringContaining("Check OPENAI_API_KEY.") });
  expect(wrong.stderr).not.toMatch(/mistyped|Ask \d/);
  expect(existsSync(join(folder.path, "answers.csv"))).toBe(false);
});

test.each([
  [["--system", "nwe=Be brief."], 'begins with "nwe=", but the new columns are "m"'],
  [["--out", "prompts.csv"], "Choose another name"],
  [["--workers"], "Set TASTETEST_DATABASE_URL"],
  [[], "--column reference=answer"],
])("%j is refused with no call", async (flags, message) => {
  model = await startStandInModel({ reply: "ok" });
  const text = flags.length > 0 ? "question\nWhy?" : "question,answer\nWhy?,Because";
  folder.write("prompts.csv", text);
  const result = await folder.run(args("--model", "openai-compatible:m", ...flags), { TASTETEST_DATABASE_URL: "" });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(model.requests).toEqual([]);
  expect(readFileSync(join(folder.path, "prompts.csv"), "utf8")).toBe(text);
});

test("every provider's adapter loads from the bundle", async () => {
  model = await startStandInModel({ reply: "ok", models: [] });
  const keys = ["ANTHROPIC_API_KEY", "GEMINI_API_KEY", "GOOGLE_VERTEX_API_KEY", "AWS_BEARER_TOKEN_BEDROCK"];
  const env = { ...Object.fromEntries(keys.map((name) => [name, "test-key"])), AWS_REGION: "us-east-1" };
  for (const provider of ["anthropic", "google", "vertex", "bedrock"]) {
    const { status, stderr } = await folder.run(args("--model", `${provider}:unknown`), env);
    expect(stderr).toContain(`There is no model ${provider}:unknown at ${model.url} (HTTP 404`);
    expect(status).toBe(2);
  }
});
