import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, test } from "vitest";
import { createCappedFolder } from "../support/capped-folder.ts";
import { startStandInModel } from "../support/stand-in-model.ts";

const folder = createCappedFolder(20);
afterAll(folder.remove);

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const jsonLines = (...rows) => rows.map((row) => JSON.stringify(row)).join("\n");

describe.concurrent("a workbook is not written with more than Excel's", () => {
  const header = `prompt,reference,${numbered(200, (model) => `m${model}`)}`;
  test.for([
    // Each answer gets a row, and each reference a column.
    [
      "1,048,576",
      "rows",
      () => [header, ...numbered(5243, (row) => `q${row},x${`,${"xy"[row % 2]}`.repeat(200)}`)].join("\n"),
    ],
    ["16,384", "columns", () => jsonLines({ prompt: "q", reference: numbered(16_384, String), a: "x" })],
    ["32,767", "characters", () => jsonLines({ prompt: "q", reference: "x", a: "x".repeat(32_768) })],
  ])("%s %s", async ([most, unit, make], { expect }) => {
    const out = `${unit}.xlsx`;
    const { status, stderr } = await folder.run([
      "eval",
      folder.write(unit, make()),
      "--metric",
      "exact_match",
      "--out",
      out,
    ]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(`more ${unit} than the ${most}`) });
    expect(existsSync(join(folder.path, out))).toBe(false);
  });
});

describe.concurrent("one answer has its reason, and the run goes on, past the limit on", () => {
  async function scoresOf(name, rows, ...args) {
    const { status } = await folder.run([
      "eval",
      folder.write(name, jsonLines(...rows)),
      "--out",
      `${name}.jsonl`,
      ...args,
    ]);
    const lines = readFileSync(join(folder.path, `${name}.jsonl`), "utf8")
      .trim()
      .split("\n");
    return { status, scores: lines.map((line) => JSON.parse(line)) };
  }

  test("nesting in a tool call", async ({ expect }) => {
    const call = (levels) => `[{"name":"f","arguments":{"a":${"[".repeat(levels)}1${"]".repeat(levels)}}}]`;
    const rows = [201, 900_000, 200].map((levels) => ({ prompt: `q${levels}`, reference: call(1), a: call(levels) }));
    const broken = { score: 0, reason: "nested more than 200 deep" };
    expect(await scoresOf("calls", rows, "--metric", "tool_call_valid")).toMatchObject({
      status: 0,
      scores: [broken, broken, { score: 1 }],
    });
  });

  test("ROUGE-L's length", async ({ expect }) => {
    const rows = [300_001, 1].map((words) => ({
      prompt: `q${words}`,
      reference: "a ".repeat(words),
      a: "a ".repeat(words),
    }));
    const failed = { status: "failed", reason: expect.stringContaining("300,000 × 300,000") };
    expect(await scoresOf("long", rows, "--metric", "rouge_l,rouge_l_sum")).toMatchObject({
      status: 3,
      scores: [failed, failed, { score: 1 }, { score: 1 }],
    });
  });

  test("a judge's verdict that needs repair", async ({ expect, onTestFinished }) => {
    const verdict = (length) => `{"score": 4, "explanation": "${"x".repeat(length - 32)}",}`;
    const judge = await startStandInModel({ reply: ({ prompt }) => verdict(Number(/Say (\d+)/.exec(prompt)[1])) });
    onTestFinished(judge.close);
    const rows = [30_001, 30_000].map((length) => ({ prompt: "q", a: `Say ${length}` }));
    const flags = ["--metric", "fluency", "--samples", "1", "--judge", "ollama:any", "--base-url", judge.url];
    expect(await scoresOf("judged", rows, ...flags)).toMatchObject({
      status: 3,
      scores: [{ status: "failed", reason: expect.stringContaining("could not be read") }, { score: 4 }],
    });
  });
});
