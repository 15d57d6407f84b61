import { once } from "node:events";
import { Client } from "pg";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startPostgres } from "../support/postgres.ts";
import { startStandInModel } from "../support/stand-in-model.ts";
import { createFolder } from "../support/tastetest.ts";

const ITEMS = 40;
const AT_ONCE = 4;
const KEY = "the-workers-own-key";
const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 20 });
const undisturbed = Array.from({ length: ITEMS }, (_, at) => `Answer to Question ${at}`);

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

/** A database, a folder and a model for one test alone, so that tests can do their waiting side by side. */
async function startTeam({ onTestFinished }) {
  const url = postgres.createDatabase();
  const folder = createFolder(url);
  folder.write("prompts.csv", ["prompt", ...undisturbed.map((_, at) => `Question ${at}`)].join("\n"));
  const children = [];
  let gate;
  const model = await startStandInModel({
    async reply({ index, prompt, body }) {
      if (body.response_format) return '{"explanation": "Fine.", "score": 4}';
      if (index >= 10) await gate;
      return { text: `Answer to ${prompt}`, inputTokens: 10, outputTokens: 100 };
    },
  });
  onTestFinished(async () => {
    for (const child of children) child.kill("SIGKILL");
    await model.close();
    await folder.remove();
  });

  function start(args, env) {
    const child = Object.assign(folder.start(args, env), { out: "", err: "" });
    child.stdout.on("data", (chunk) => (child.out += chunk));
    child.stderr.on("data", (chunk) => (child.err += chunk));
    child.ended = once(child, "close").then(([status]) => status);
    children.push(child);
    return child;
  }

  async function startWorker(args = [], env = {}) {
    const worker = start(["worker", "--json", ...args], env);
    await until(() => worker.out || worker.exitCode !== null);
    expect(worker.out, worker.err).toContain('"ready":true');
    return worker;
  }

  const submit = (spec = "openai-compatible:m", ...flags) =>
    start([
      ...["generate", "prompts.csv", "--model", `m=${spec}`, "--base-url", model.url],
      ...["--workers", "--concurrency", `${AT_ONCE}`, "--json", ...flags],
    ]);

  /** From the eleventh on, calls stay in flight until the function that this gives is called. */
  function holdCalls() {
    let release;
    gate = new Promise((resolve) => (release = resolve));
    return release;
  }

  async function queuedJobs() {
    const client = new Client(url);
    await client.connect();
    const { rows } = await client.query("select * from bullmq.job").finally(() => client.end());
    return rows;
  }

  return { folder, model, startWorker, submit, holdCalls, queuedJobs };
}

async function answersOf(run) {
  expect(await run.ended, run.err).toBe(0);
  return JSON.parse(run.out).answers.map(({ answers }) => answers.m);
}

// First, as PostgreSQL takes longer to stop for each database that it has to flush.
test("a run and its worker outlast a restart of PostgreSQL", async (context) => {
  const { model, startWorker, submit, holdCalls } = await startTeam(context);
  const release = holdCalls();
  await startWorker();
  const run = submit();
  await until(() => model.requests.length === 10 + AT_ONCE);
  await postgres.stop();
  await postgres.start();
  release();
  expect(await answersOf(run)).toEqual(undisturbed);
  expect(model.requests.length).toBeLessThanOrEqual(ITEMS + AT_ONCE);
});

test.concurrent("a run says that it waits for a worker, and a killed worker costs only its calls in flight", async (context) => {
  const { model, startWorker, submit, holdCalls, queuedJobs } = await startTeam(context);
  const release = holdCalls();
  const run = submit();
  await until(() => run.err.includes("Waiting for a worker"));
  expect(model.requests).toHaveLength(0);

  const first = await startWorker();
  await until(() => model.requests.length === 10 + AT_ONCE);
  first.kill("SIGKILL");
  await first.ended;
  release();
  const second = await startWorker();

  expect(await answersOf(run)).toEqual(undisturbed);
  expect(model.requests).toHaveLength(ITEMS + AT_ONCE);
  expect(JSON.parse(run.out).usage.calls).toBe(ITEMS + AT_ONCE);
  expect(await queuedJobs()).toEqual([]);
  second.kill("SIGTERM");
  expect(await second.ended).toBe(0);
});

test.concurrent("a killed run is resumed with no call repeated, and keys stay out of the queue", async (context) => {
  const { model, startWorker, submit, holdCalls, queuedJobs } = await startTeam(context);
  const release = holdCalls();
  await startWorker(["--base-url", model.url], { OPENAI_API_KEY: KEY });
  const killed = submit("openai:gpt-4o");
  await until(() => model.requests.length === 10 + AT_ONCE);
  killed.kill("SIGKILL");
  await killed.ended;
  const jobs = await queuedJobs();
  expect(jobs).toHaveLength(AT_ONCE);
  expect(JSON.stringify(jobs)).not.toContain(KEY);

  const resumed = submit("openai:gpt-4o");
  await until(() => resumed.err.includes("Read prompts.csv"));
  release();
  expect(await answersOf(resumed)).toEqual(undisturbed);
  expect(model.requests).toHaveLength(ITEMS);
  expect(model.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
});

test.concurrent("two workers keep to one budget, judge too, and send no key to a server that they were not told of", async (context) => {
  const { folder, model, startWorker, submit } = await startTeam(context);
  await Promise.all([1, 2].map(() => startWorker([], { OPENAI_API_KEY: KEY })));
  const refused = submit("openai:gpt-4o");
  expect(await refused.ended).toBe(2);
  expect(refused.err).toContain(`start each worker with --base-url ${model.url}`);
  expect(model.requests).toHaveLength(0);

  // Each call costs a cent.
  const capped = submit("openai-compatible:m", "--price", "0,100", "--max-tokens", "100", "--max-cost", "0.125");
  expect(await capped.ended).toBe(3);
  expect(model.requests).toHaveLength(12);

  const table = folder.write("answers.csv", "prompt,a\nWhy?,Because");
  const judge = ["--judge", "openai-compatible:m", "--base-url", model.url, "--workers"];
  const judged = await folder.run(["eval", table, "--metric", "fluency", ...judge, "--json"]);
  expect(JSON.parse(judged.stdout).metrics.fluency.models.a.mean, judged.stderr).toBe(4);
});
