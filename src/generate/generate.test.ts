import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { startStandInModel } from "../../tests/support/stand-in-model.ts";
import { parseToolCalls } from "../metrics/tools/parse-tool-calls.ts";
import { afterReasoning } from "../table/after-reasoning.ts";
import { generate } from "./generate.ts";
import { readTools } from "./read-tools.ts";

const MODEL = "openai-compatible:m";
let server;
afterEach(() => server?.close());

const tableOf = (...items) => ({
  models: [],
  items: items.map((item, at) => ({ id: `${at + 1}`, prompt: "", references: [], answers: {}, ...item })),
  stableIds: false,
  files: [],
  warnings: [],
});

async function run(reply, table, options = {}) {
  server = await startStandInModel({ reply });
  return generate(table, { models: [MODEL], baseUrl: server.url, backoffMs: 1, env: {}, replies: false, ...options });
}

test("a template is filled in once, with the item's text as it is", async () => {
  const table = tableOf({ prompt: "Use {{context}}, a<b and $&", context: "{{prompt}}" });
  const made = await run(({ prompt }) => prompt, table, { template: "Q: {{ prompt }} C: {{context}}" });
  expect(made.table.items[0].answers.m).toBe("Q: Use {{context}}, a<b and $& C: {{prompt}}");
});

test("the system prompt, the earlier turns and the context are all sent", async () => {
  const history = [
    { role: "system", text: "You sell tea." },
    { role: "user", text: "Hi" },
    { role: "assistant", text: "Hello" },
  ];
  await run("ok", tableOf({ prompt: "Price?", context: "Tea is $2.", history }), { system: "Be brief." });
  expect(server.requests[0].body.messages).toEqual([
    { role: "system", content: "Be brief.\n\nYou sell tea." },
    { role: "user", content: "Hi" },
    { role: "assistant", content: "Hello" },
    { role: "user", content: "Tea is $2.\n\nPrice?" },
  ]);
});

test("a repeated prompt and a copy of a column are separate draws", async () => {
  const models = ["a", "b"].map((name) => ({ name, model: MODEL }));
  const made = await run(({ index }) => `${index}`, tableOf({ prompt: "Joke?" }, { prompt: "Joke?" }), { models });
  expect(made.table.items.flatMap(({ answers }) => Object.values(answers)).sort()).toEqual(["0", "1", "2", "3"]);
});

test("a failure is a missing answer, an empty reply an empty one, and reasoning is left out", async () => {
  const replies = {
    down: { status: 500 },
    empty: "",
    thinks: "<think>2 + 2</think>\n\nFour",
    rambles: "<think>2 + 2",
    long: { text: "Once upon", finish: "length" },
  };
  const table = tableOf(...[...Object.keys(replies), " "].map((prompt) => ({ prompt })));
  const made = await run(({ prompt }) => replies[prompt], table, { maxOutputTokens: 2 });
  expect(made.table.items.map(({ answers }) => answers.m)).toEqual([null, "", "Four", null, "Once upon", null]);
  expect(made.models.m).toMatchObject({ answered: 3, failed: 3, cost: null });
  expect(made.warnings).toContain("m: 1 answer came with reasoning, which is left out.");
  expect(made.warnings).toContain("m: 1 answer stopped at the limit on tokens.");
});

test.each([
  ["2 + 2\n</think>\n\nFour", "Four"],
  ["Close it with </think> at the end.", "Close it with </think> at the end."],
  ["Like this:\n<think>\nhmm\n</think>\nDone", "Like this:\n<think>\nhmm\n</think>\nDone"],
])("the answer in %j is %j", (text, answer) => expect(afterReasoning(text)).toBe(answer));

test("tool calls become a cell that the metrics read, with every digit", async () => {
  const toolCalls = [{ name: "find", arguments: '{"id":12345678901234567890}' }];
  const made = await run({ toolCalls }, tableOf({ prompt: "Find it" }), { tools: [{ name: "find" }] });
  expect(server.requests[0].body.tools).toMatchObject([{ function: { name: "find" } }]);
  const expected = parseToolCalls('[{"name":"find","arguments":{"id":12345678901234567890}}]');
  expect(parseToolCalls(made.table.items[0].answers.m)).toEqual(expected);
});

test("tools are read in each vendor's form", () => {
  const parameters = { type: "object", properties: { pct: { type: "number" } } };
  const forms = [
    [{ type: "function", function: { name: "dim", parameters } }],
    [{ name: "dim", input_schema: parameters }],
    { tools: [{ functionDeclarations: [{ name: "dim", parameters }] }] },
    { tools: [{ name: "dim", inputSchema: parameters }] },
  ];
  for (const form of forms) expect(readTools(form, "tools")).toEqual([{ name: "dim", parameters }]);
  expect(() => readTools([{ name: "dim", params: parameters }], "tools")).toThrow(/has "params" but no "parameters"/);
});

test("an address for all goes to the model that needs one, and carries no other's key", async () => {
  const other = await startStandInModel({ reply: "theirs" });
  const env = { OPENAI_API_KEY: "secret", OPENAI_BASE_URL: other.url };
  const made = await run("ours", tableOf({ prompt: "Hi" }), { models: ["openai:gpt-4o", MODEL], env });
  await other.close();
  expect(made.table.items[0].answers).toEqual({ "gpt-4o": "theirs", m: "ours" });
  expect(JSON.stringify(server.requests)).not.toContain("secret");
});

test("one cap holds for all the models together", async () => {
  const table = tableOf(...Array.from({ length: 10 }, (_, at) => ({ prompt: `${at}` })));
  await run("ok", table, { models: [MODEL, "ollama:n"], maxCalls: 0 });
  expect(server.requests).toHaveLength(0);
  await generate(table, { models: [MODEL, "openai-compatible:n"], baseUrl: server.url, maxCalls: 7, replies: false });
  expect(server.requests).toHaveLength(7);
});

test("by default replies are kept, so a run that was stopped is not paid for again", async () => {
  const home = mkdtempSync(join(tmpdir(), "tastetest-"));
  vi.stubEnv("TASTETEST_HOME", home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  const table = tableOf(...Array.from({ length: 6 }, (_, at) => ({ prompt: `${at}` })));
  const stop = new AbortController();
  const onProgress = () => stop.abort(new Error("Enough"));
  const stopped = run("ok", table, { replies: undefined, rpm: 1, signal: stop.signal, onProgress });
  await expect(stopped).rejects.toThrow("Enough");
  const { usage, models } = await generate(table, { models: [MODEL], baseUrl: server.url });
  expect([usage.calls, models.m.answered, server.requests.length]).toEqual([5, 6, 6]);
});

test.each([
  [{ models: [undefined] }, /a list of models/],
  [{ models: MODEL }, /a list of models/],
  [{ models: [MODEL, MODEL] }, /two columns named "m"/],
  [{ models: [{ model: MODEL, name: "Reference" }] }, /cannot name a model/],
  [{ template: "Translate {prompt}" }, /has no \{\{prompt\}\}/],
  [{ template: "Translate {{question}}" }, /has \{\{question\}\}/],
  [{ models: ["openai:a", "anthropic:b"] }, /Say which model the address is for/],
  [{ price: { input: 0, output: 20_000 } }, /This is a large run/],
])("%j is refused before any call", async (options, message) => {
  await expect(run("ok", tableOf({ prompt: "Hi" }), options)).rejects.toThrow(message);
  expect(server.requests).toEqual([]);
});
