import Papa from "papaparse";
import { expect, test } from "vitest";
import { tableOf } from "../../tests/support/table-of.ts";

const assistant = (content) => ({ role: "assistant", content });
const hello = { type: "text", text: "Hello" };
const call = { role: "assistant", tool_calls: [{ function: { name: "dim", arguments: "{}" } }] };

function asCsv(rows) {
  const spell = ([key, cell]) => [key, typeof cell === "string" ? cell : JSON.stringify(cell)];
  return Papa.unparse(rows.map((row) => Object.fromEntries(Object.entries(row).map(spell))));
}

test.each([
  [{ model: "m", choices: [{ message: { ...assistant("Hello"), refusal: null } }, { message: assistant("Hi") }] }],
  [{ choices: [{ message: { ...assistant(null), refusal: "Hello" } }] }],
  [{ output: [{ type: "reasoning", content: [{ text: "Hm" }] }, assistant([{ type: "output_text", text: "Hello" }])] }],
  [{ candidates: [{ content: { role: "model", parts: [{ text: "Hm", thought: true }, { text: "Hello" }] } }] }],
  [{ output: { message: assistant([{ reasoningContent: { reasoningText: { text: "Hm" } } }, { text: "Hello" }]) } }],
  [{ type: "ai", content: "Hello", tool_calls: [], response_metadata: { model_name: "m" } }],
  [assistant([{ type: "redacted_thinking", data: "EmwK" }, hello])],
  [
    assistant([
      { type: "server_tool_use", name: "web_search", input: { query: "greetings" } },
      { type: "web_search_tool_result", content: [{ type: "text", text: "Hi" }] },
      hello,
    ]),
  ],
  [[assistant("Hi"), { role: "user", content: "Again" }, assistant("Hello"), { role: "user", content: "Thanks" }]],
])("a saved reply is its message, and as text it stays whole and is named as such: %j", async (reply) => {
  const rows = [{ prompt: "Greet me", reference: reply, a: reply }];
  const [json, csv] = [await tableOf(rows), await tableOf(asCsv(rows))];
  expect(json.items[0]).toMatchObject({ references: ["Hello"], answers: { a: "Hello" } });
  expect(csv.items[0].answers.a).toBe(JSON.stringify(reply));
  expect(csv.warnings).toEqual([expect.stringContaining("in 2 cells, what looks like an API's whole reply")]);
});

test("calls stay JSON, and so does a reference that expects none among them", async () => {
  const rows = [
    { prompt: "Dim it", reference: call, a: call },
    { prompt: "Greet me", reference: assistant("Hello"), a: assistant("Hello") },
  ];
  const { items } = await tableOf(rows);
  expect((await tableOf(asCsv(rows))).warnings).toEqual([]);
  expect(items.map(({ references, answers }) => [references[0], answers.a])).toEqual([
    [JSON.stringify(call), JSON.stringify(call)],
    [JSON.stringify(assistant("Hello")), "Hello"],
  ]);
});

test.each([
  '{"role": "admin", "content": "May edit"}',
  '{"name": "Ann", "role": "assistant"}',
  '{"type": "text", "text": "Hello"}',
  '{"role": "assistant", "content": "Hel',
  'Write {"role": "assistant", "content": "Hello"}',
])("an answer that is no reply stays as typed: %s", async (a) => {
  const { items, warnings } = await tableOf(asCsv([{ prompt: "Write JSON", a }]));
  expect([items[0].answers.a, warnings]).toEqual([a, []]);
});

test.each([
  [[{ role: "user", content: "Greet me" }], ""],
  [[hello, hello], "Hello\nHello"],
  [[{ from: "gpt", value: "Hello" }], "Hello"],
  [assistant({ city: "Oslo" }), '{"city":"Oslo"}'],
])("in JSON, the answer %j is %j", async (a, text) => {
  expect((await tableOf([{ prompt: "Greet me", a }])).items[0].answers.a).toBe(text);
});

test.each([
  "{'role': 'assistant', 'content': 'Hello'}",
  "ChatCompletion(id='c1', choices=[Choice(message=ChatCompletionMessage(content='Hello', role='assistant'))])",
])("a reply as Python prints it is named as such: %s", async (a) => {
  const { warnings } = await tableOf(asCsv([{ prompt: "Greet me", a }]));
  expect(warnings).toEqual([expect.stringContaining("in 1 cell, what looks like an API's whole reply")]);
});

test("a classifier's answer of the type ai is no message", async () => {
  const answer = '{"type":"ai","text":"x","score":2}';
  expect((await tableOf(asCsv([{ prompt: "Who wrote it?", a: answer }]))).warnings).toEqual([]);
});
