import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { randomLcg } from "d3-random";
import readWorkbook from "read-excel-file/node";
import { afterEach, beforeEach, expect, test } from "vitest";
import { createFolder, root } from "../support/tastetest.ts";

const row = (at) =>
  `Q${at},the ${at} red cats sat down,the ${at} red cats sat down,${at % 2 ? "a dog" : `the ${at} red cat`}`;
const TABLE = ["question,reference,gpt-4.1,旧モデル", ...Array.from({ length: 20 }, (_, at) => row(at))].join("\n");

let folder;
beforeEach(() => {
  folder = createFolder();
  folder.write("answers.csv", TABLE);
});
afterEach(() => folder.remove());

const run = (...args) => folder.run(["eval", ...args], { NO_COLOR: "1" });
const read = (name) => readFileSync(join(folder.path, name), "utf8");

/** What a script that imports the built library prints. */
function inLibrary(expression) {
  const script = `import { evaluate, readTable } from "${pathToFileURL(join(root, "dist/index.js"))}"; console.log(JSON.stringify(${expression}));`;
  return execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: folder.path, encoding: "utf8" });
}

test("the text starts with the conclusion, the roles go to standard error, and nothing is stored", async () => {
  const { status, stdout, stderr } = await run("answers.csv");
  expect(status).toBe(0);
  expect(stdout.split("\n")[0]).toBe("gpt-4.1 is clearly ahead on all 6 metrics.");
  expect(stdout).toContain("  旧モデル  0.000  0.000 to 0.168      20  -1.000 (-1.000 to -0.832) *");
  expect(stdout).toContain("the references are text");
  expect(stderr).toContain("models     gpt-4.1, 旧モデル");
  expect(existsSync(join(folder.path, ".tastetest"))).toBe(false);
});

test("--json prints one value, which the library gives too", async () => {
  const { stdout } = await run("answers.csv", "--metric", "bleu", "--json", "--out", "result.json");
  expect(JSON.parse(stdout)).toMatchObject({
    items: 20,
    models: ["gpt-4.1", "旧モデル"],
    warnings: [],
    comparisons: {},
    metrics: {
      bleu: {
        leader: "gpt-4.1",
        clear: true,
        models: { "gpt-4.1": { mean: 1, high: 1, corpus: 1, scored: 20, skipped: 0, failed: 0 } },
      },
    },
  });
  expect(JSON.parse(read("result.json"))).toEqual(JSON.parse(stdout));
  expect(inLibrary(`await evaluate(await readTable("answers.csv"), { metrics: ["bleu"] })`)).toBe(stdout);
});

test("a large table gives the same bytes on one thread as on three, and in the library", async () => {
  const random = randomLcg(1);
  const text = () => Array.from({ length: 80 }, () => `word${Math.floor(random() * 300)}`).join(" ");
  const lines = Array.from({ length: 7000 }, (_, at) =>
    JSON.stringify({
      question: `Q${at}`,
      tag: `t${at % 3}`,
      reference: at % 50 ? text() : "",
      a: text(),
      b: at % 70 ? text() : null,
    }),
  );
  folder.write("large.jsonl", lines.join("\n"));
  const one = await run("large.jsonl", "--json", "--threads", "1", "--out", "one.jsonl");
  const three = await run("large.jsonl", "--json", "--threads", "3", "--out", "three.jsonl");
  expect(JSON.parse(one.stdout).metrics.bleu.models.b).toMatchObject({ scored: 6780, skipped: 220 });
  expect(three.stdout).toBe(one.stdout);
  expect(read("three.jsonl") === read("one.jsonl")).toBe(true);

  const countingThreads = `await (async (threads) => {
    process.on("worker", () => threads++);
    return [await evaluate(await readTable("large.jsonl"), { threads: 3 }), threads];
  })(0)`;
  expect(inLibrary(countingThreads)).toBe(`[${one.stdout.trim()},2]\n`);
});

test("the text has means by tag, and with many models only the best few of each metric", async () => {
  const models = Array.from({ length: 10 }, (_, at) => `m${at}`);
  const lines = Array.from({ length: 20 }, (_, at) =>
    [
      `Q${at}`,
      at < 12 ? "long" : "short",
      `yes ${at}`,
      ...models.map((model) => (model === "m7" ? `yes ${at}` : `no ${at}`)),
    ].join(),
  );
  folder.write("many.csv", [["question", "tag", "reference", ...models].join(), ...lines].join("\n"));
  const [, best, byTag, all] = (await run("many.csv", "--metric", "exact_match")).stdout.split("\n\n");
  expect(best.match(/^ {2}m\d/gm)).toEqual(["  m7", "  m0", "  m1", "  m2"]);
  expect(all.match(/^ {2}m\d/gm)).toHaveLength(10);
  expect(byTag.split("\n").slice(2)).toEqual(["  long      12  m7     1.000 *", "  short      8  m7     1.000 *"]);
});

test("every option of the metrics has a flag", async () => {
  const flags = [
    "--tokenizer",
    "intl",
    "--stem",
    "--split-sentences",
    "--ignore",
    "case,whitespace",
    "--tool",
    "search",
  ];
  const { stdout } = await run(
    "answers.csv",
    "--json",
    "--metric",
    "bleu, rouge_l_sum,contains",
    "--metric",
    "trajectory_single_tool_use",
    ...flags,
  );
  const signatures = Object.values(JSON.parse(stdout).metrics)
    .map(({ signature }) => signature)
    .join();
  for (const part of ["tok:intl", "stem:porter", "ignore:case+whitespace", "tool:search"])
    expect(signatures).toContain(part);
  expect(signatures).not.toContain("split:lines|");
});

test("a failed gate exits with 1, and its reason is in the text, the JSON and the Markdown", async () => {
  const gates = ["--require", "gpt-4.1.contains >= 1", "--require", "旧モデル.bleu >= gpt-4.1.bleu - 0.02"];
  const { status, stdout } = await run("answers.csv", ...gates, "--out", "pr.md", "--out", "result.json");
  expect(status).toBe(1);
  for (const text of [stdout, read("pr.md"), read("result.json")])
    expect(text).toContain("旧モデル is worse than gpt-4.1");
  expect(JSON.parse(read("result.json")).gates.map(({ passed }) => passed)).toEqual([true, false]);
  expect((await run("answers.csv", ...gates.slice(0, 2))).status).toBe(0);
});

test("a row that one file lacks fails a gate", async () => {
  const line = (id) => JSON.stringify({ id, question: id, reference: "yes", answer: "yes" });
  folder.write("old.jsonl", ["x", "y", "z"].map(line).join("\n"));
  folder.write("new.jsonl", ["x", "y"].map(line).join("\n"));
  const { status, stdout } = await run("old.jsonl", "new.jsonl", "--require", "new.exact_match >= 0.5");
  expect([status, stdout.includes("new has 1 missing answer")]).toEqual([1, true]);
});

test("a failed score exits with 3, and the rest is still printed", async () => {
  const huge = "a b ".repeat(160_000);
  folder.write("huge.csv", `question,reference,a\nQ1,${huge},${huge}\nQ2,yes,yes`);
  const { status, stdout } = await run("huge.csv", "--metric", "rouge_l", "--json");
  expect(status).toBe(3);
  expect(JSON.parse(stdout).metrics.rouge_l.models.a).toMatchObject({ mean: 1, scored: 1, failed: 1 });
});

test("files of scores keep text as text, and a skipped score as no number", async () => {
  folder.write("odd.csv", "question,reference,a|@b\nQ1,=2+3,=2+3\nQ2,,晴れ");
  const outs = ["csv", "xlsx", "jsonl", "md", "html"].flatMap((extension) => ["--out", `scores.${extension}`]);
  expect((await run("odd.csv", "--metric", "exact_match,length", ...outs)).status).toBe(0);
  expect(read("scores.csv").split("\r\n")).toEqual([
    "\ufeffitem,model,exact_match,length,reasons,prompt,reference,answer",
    `"1","a|@b",1,4,,"Q1","'=2+3","'=2+3"`,
    `"2","a|@b",,2,"exact_match skipped: no reference","Q2",,"晴れ"`,
    "",
  ]);
  expect(read("scores.jsonl").trim().split("\n").map(JSON.parse)).toEqual([
    { item: "1", model: "a|@b", metric: "exact_match", status: "scored", score: 1 },
    { item: "1", model: "a|@b", metric: "length", status: "scored", score: 4 },
    { item: "2", model: "a|@b", metric: "exact_match", status: "skipped", reason: "no reference" },
    { item: "2", model: "a|@b", metric: "length", status: "scored", score: 2 },
  ]);
  const [scores, summary] = await readWorkbook(join(folder.path, "scores.xlsx"));
  expect(scores.data[1]).toEqual(["1", "a|@b", 1, 4, null, "Q1", "=2+3", "=2+3"]);
  expect(summary.data[2].slice(0, 3)).toEqual(["length", "a|@b", 3]);
  expect(read("scores.md")).toMatch(/^### a\\\|@&#8203;b averages/);
  expect(read("scores.html")).toMatch(/^<!doctype html>/i);
});

test.each([
  [[], "Name a table"],
  [["absent.csv", "--metric", "blue"], 'Did you mean "bleu"?'],
  [["absent.csv", "--out", "scores.pdf"], "end its name in one of .html, .md"],
  [["absent.csv", "--out", "nowhere/scores.csv"], "there is no such folder"],
  [["answers.csv", "--out", "./answers.csv"], "it is the table of answers"],
  [["a=answers.csv", "--out", "answers.csv"], "it is the table of answers"],
  [["answers.csv", "--require", "gpt4.1.bleu > 0"], 'Did you mean "gpt-4.1"?'],
  [["answers.csv", "--baseline", "old"], 'there is no model "old"'],
  [["answers.csv", "--ignore", "cases"], 'Did you mean "case"?'],
  [["answers.csv", "--metric", "trajectory_single_tool_use"], "--tool NAME"],
  [["answers.csv", "--dataset", "answers"], "not both"],
  [["jokes"], "For a stored dataset: tastetest eval --dataset jokes"],
  [["answers.csv", "--metric", "bleu", "chrf"], "Put commas in a list"],
  [["answers.csv", "--dry-run"], "Name one with --judge"],
  [["--dataset", "answers", "--models", "a"], "--models says how to read a file"],
  [["--dataset", "answers"], 'There is no dataset "answers"'],
])("eval %j exits with 2", async (args, message) => {
  const { status, stdout, stderr } = await run(...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(read("answers.csv")).toBe(TABLE);
});

test("a dataset scores as its file does, and only its owner and viewers can read the result", async () => {
  const server = await folder.serve(["blind", "answers.csv", "--workspace", "team"]);
  const other = await folder.serve(["blind", "answers.csv", "--name", "other"]);
  const get = (token) =>
    fetch(`${server.url}/api/workspaces/team/datasets/answers/evaluation`, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
  const viewerOf = ({ resultsUrl }) => /[\w-]+$/.exec(resultsUrl)[0];
  expect((await get(server.ownerToken)).status).toBe(404);

  const { stdout } = await run("--dataset", "answers", "--workspace", "team", "--json");
  expect(stdout).toBe((await run("answers.csv", "--json")).stdout);
  for (const token of [server.ownerToken, viewerOf(server)])
    expect(await (await get(token)).json()).toEqual({ ...JSON.parse(stdout), japanese: expect.any(Object) });

  const joined = await fetch(`${server.url}/api/raters`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ invite: server.invite, name: "Rater 1" }),
  });
  const refused = [(await joined.json()).token, server.invite, viewerOf(other), undefined];
  expect(await Promise.all(refused.map(async (token) => (await get(token)).status))).toEqual([403, 403, 403, 401]);
});

test("many metrics end in one table, and a pull request's comment starts with its gates", async () => {
  const { stdout } = await run("answers.csv", "--require", "旧モデル.bleu > 0.9", "--out", "pr.md");
  expect(stdout.split("\n\n").at(-3)).toMatch(
    /^The means.*\n +Metric +gpt-4.1 +旧モデル\n +exact_match +1.000 \* +0.000\n/,
  );
  expect(read("pr.md")).toMatch(/^### The gate failed.\n\n- ❌ .*\n\n### gpt-4.1 is clearly ahead.*\n\nThe means/);
});

test("--language ja leaves no English in the result", async () => {
  const { stdout } = await run("answers.csv", "--language", "ja", "--require", "旧モデル.bleu > 0.9");
  expect(stdout).toContain("不合格");
  expect(stdout.replace(/gpt|exact_match|bleu|chrf|rouge_.|--metric/g, "")).not.toMatch(/[a-z]/i);
});

test("metrics lists the catalogue", async () => {
  expect((await folder.run(["metrics"])).stdout).toMatch(/^bleu +reference +0 to 1 +higher +Precision/m);
  expect(JSON.parse((await folder.run(["metrics", "--json"])).stdout)).toContainEqual(
    expect.objectContaining({ name: "length", inputs: [], direction: "none" }),
  );
});
