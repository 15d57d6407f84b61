import { describe, expect, test } from "vitest";
import { scoreAnswer } from "../../../tests/support/score-items.ts";

const json = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const score = (name, answer, reference, options?) => scoreAnswer(name, json(answer), json(reference), options);
const call = (name, args = {}) => ({ name, arguments: args });
const FIRST_CALL = ["tool_call_valid", "tool_name_match", "tool_parameter_key_match", "tool_parameter_kv_match"];
const TRAJECTORY = ["exact_match", "in_order_match", "any_order_match", "precision", "recall"].map(
  (end) => `trajectory_${end}`,
);
const scoresOf = (names, answer, reference) =>
  Promise.all(names.map(async (name) => (await score(name, answer, reference)).score));

const args = { pct: 30 };
const text = '{"pct": 30}';
const dim = call("dim", args);
const lock = call("lock");
const chatCall = { id: "1", type: "function", function: { name: "dim", arguments: text } };
const toolUse = { type: "tool_use", id: "1", name: "dim", input: args };

test.each(
  Object.entries({
    "a bare call": dim,
    Vertex: { content: "", tool_calls: [dim] },
    "Vertex, as a string": { content: "", tool_calls: JSON.stringify([dim]) },
    "a Vertex trajectory": [{ tool_name: "dim", tool_input: args }],
    "a Vertex API trajectory": { toolCalls: [{ toolName: "dim", toolInput: text }] },
    "OpenAI chat": {
      choices: [{ message: { role: "assistant", tool_calls: [chatCall] } }, { message: { tool_calls: [lock] } }],
    },
    "OpenAI's list alone": [chatCall],
    "OpenAI's older function_call": { role: "assistant", function_call: { name: "dim", arguments: text } },
    "OpenAI responses": {
      output: [{ type: "reasoning" }, { type: "function_call", name: "dim", arguments: text }],
      tools: [lock],
    },
    Anthropic: { role: "assistant", type: "message", content: [{ type: "text", text: "On it." }, toolUse] },
    Gemini: {
      candidates: [{ content: { role: "model", parts: [{ text: "" }, { functionCall: { name: "dim", args } }] } }],
    },
    "Gemini's Python SDK": { parts: [{ function_call: { name: "dim", args }, text: null }] },
    Cohere: { message: { role: "assistant", tool_plan: "Dim it.", tool_calls: [chatCall] } },
    Bedrock: { output: { message: { role: "assistant", content: [{ toolUse: { name: "dim", input: args } }] } } },
    "calls both listed and in blocks": { content: [toolUse], tool_calls: [{ name: "dim", args, type: "tool_call" }] },
    "a conversation": [
      { role: "user", content: "Dim it" },
      { role: "assistant", tool_calls: [chatCall] },
      { role: "tool", name: "dim", content: "done" },
    ],
  }),
)("the shape of %s is read, as answer and as reference", async (_, cell) => {
  expect(await scoresOf([...FIRST_CALL, ...TRAJECTORY], cell, [dim])).toEqual(Array(9).fill(1));
  expect(await scoresOf([...FIRST_CALL, ...TRAJECTORY], [dim], cell)).toEqual(Array(9).fill(1));
});

describe("the first call", () => {
  const wanted = call("book", { a: 1, b: 2, c: 3 });
  test.each([
    ["some parameters", call("book", { b: 2, a: 9 }), wanted, [1, 1, 2 / 3, 1 / 3]],
    ["an extra parameter", call("book", { a: 1, b: 2, c: 3, d: 4 }), wanted, [1, 1, 1, 1]],
    ["the wrong tool", call("cancel", wanted.arguments), wanted, [1, 0, 0, 0]],
    ["a broken second call", [wanted, call("x", "{")], wanted, [1, 1, 1, 1]],
    ["no arguments field", { tool_calls: [{ name: "lock" }] }, lock, [0, 1, 1, 1]],
    ["Gemini's way with no arguments", { functionCall: { name: "lock" } }, lock, [1, 1, 1, 1]],
    ["an empty string of arguments", call("lock", ""), lock, [1, 1, 1, 1]],
    ["arguments where none are wanted", call("lock", args), lock, [1, 1, 0, 0]],
    ["prose", "[Sorry] I cannot.", wanted, [0, 0, 0, 0]],
    ["prose where no call is wanted", "Hello", [], [1, 1, 1, 1]],
    ["a call where none is wanted", dim, { content: "Hello", tool_calls: [] }, [0, 0, 0, 0]],
  ])("with %s", async (_, answer, reference, expected) => {
    expect(await scoresOf(FIRST_CALL, answer, reference)).toEqual(expected);
  });

  test.each([
    ['{"n":3.0}', '{"n":3}', undefined],
    ['{"n":{"a":1,"b":[1e2]}}', '{"n":{"b":[100],"a":1}}', undefined],
    ['{"n":12345678901234567890}', '{"n":12345678901234567890}', undefined],
    ['{"n":12345678901234567891}', '{"n":12345678901234567890}', '"n" has another value'],
    ['{"n":[1,2]}', '{"n":[2,1]}', '"n" has another value'],
    ['{"n":"3"}', '{"n":3}', 'only the type of "n" differs'],
    ['{"n":3}', '{"n":"3.0"}', 'only the type of "n" differs'],
    ['{"n":"true"}', '{"n":true}', 'only the type of "n" differs'],
    ["{}", '{"constructor":null}', '"constructor" is missing'],
  ])("arguments %s against %s", async (given, expected, reason) => {
    const result = await score("tool_parameter_kv_match", call("f", given), `{"name":"f","arguments":${expected}}`);
    expect(result).toEqual({ status: "scored", score: reason ? 0 : 1, reason });
  });

  test("is judged valid without a reference, and against the best of several", async () => {
    expect(await scoreAnswer("tool_call_valid", json(dim), [])).toEqual({ status: "scored", score: 1 });
    expect(await scoreAnswer("tool_name_match", json(dim), [json(lock), json(dim)])).toEqual({
      status: "scored",
      score: 1,
    });
  });
});

test.each([
  [
    [dim, lock],
    [dim, lock],
    [1, 1, 1, 1, 1],
  ],
  [
    [lock, dim, dim],
    [dim, lock],
    [0, 0, 1, 2 / 3, 1],
  ],
  [
    [dim, call("look"), lock],
    [dim, lock],
    [0, 1, 1, 2 / 3, 1],
  ],
  [[dim], [dim, dim], [0, 0, 0, 1, 0.5]],
  [[call("dim", { pct: 31 })], [dim], [0, 0, 0, 0, 0]],
  [[], [dim], [0, 0, 0, 0, 0]],
  [[dim], [], [0, 1, 1, 0, 1]],
  [[], [], [1, 1, 1, 1, 1]],
])("trajectory %j against %j", async (answer, reference, expected) => {
  expect(await scoresOf(TRAJECTORY, answer, reference)).toEqual(expected);
});

test("trajectory_single_tool_use looks for the tool it is given", async () => {
  const used = async (tool) => (await scoreAnswer("trajectory_single_tool_use", json([dim, lock]), [], { tool })).score;
  expect([await used("lock"), await used("open")]).toEqual([1, 0]);
  await expect(used(undefined)).rejects.toThrow(/--tool NAME/);
});

test.each([
  ['{"name":"dim","arguments":{"pct":', "not valid JSON"],
  [call("dim", '{"pct":'), "the arguments of dim are not valid JSON"],
  [call("dim", [30]), "the arguments of dim are not an object"],
  [{ tool_calls: [{ arguments: args }] }, "a call has no name"],
  [`${"[".repeat(5000)}${"]".repeat(5000)}`, "nested more than 200 deep"],
])("broken cell %#: an answer scores 0 and a reference skips the item, with the reason", async (cell, reason) => {
  for (const name of [...FIRST_CALL, ...TRAJECTORY]) {
    expect(await score(name, cell, dim)).toEqual({ status: "scored", score: 0, reason });
    expect(await score(name, dim, cell)).toEqual({ status: "skipped", reason: `broken reference: ${reason}` });
  }
});

test("a reference that is prose skips the item", async () => {
  expect(await score("tool_name_match", dim, "Dim the lights")).toMatchObject({ status: "skipped" });
});
