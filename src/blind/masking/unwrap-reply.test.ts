import { expect, test } from "vitest";
import { unwrapReply } from "./unwrap-reply.ts";

const call = { id: "call_1", type: "function", function: { name: "dim", arguments: '{"room":"hall","pct":30}' } };
const shown = 'Dimming.\n\n```\ndim(pct: 30, room: "hall")\n```';
const args = { pct: 30, room: "hall" };

test.each([
  { model: "gpt-9", choices: [{ message: { role: "assistant", content: "Dimming.", tool_calls: [call] } }] },
  {
    model: "claude-9",
    role: "assistant",
    content: [
      { type: "thinking", thinking: "Hmm." },
      { type: "text", text: "Dimming." },
      { type: "tool_use", id: "toolu_1", name: "dim", input: args },
    ],
  },
  {
    modelVersion: "gemini-9",
    candidates: [
      { content: { role: "model", parts: [{ text: "Dimming." }, { functionCall: { name: "dim", args } }] } },
    ],
  },
  {
    model: "gpt-9",
    output: [
      { type: "message", role: "assistant", content: [{ type: "output_text", text: "Dimming." }] },
      { type: "function_call", call_id: "call_1", ...call.function },
    ],
  },
  { content: "Dimming.", tool_calls: [{ name: "dim", arguments: args }] },
])("every API's reply looks the same: %#", (reply) => {
  expect(unwrapReply(JSON.stringify(reply))).toBe(shown);
});

test.each([{}, { id: "toolu_1" }, { tool_call_id: "call_1", part_kind: "tool-call" }])(
  "a call alone, with %j",
  (more) => {
    expect(`Dimming.\n\n${unwrapReply(JSON.stringify({ name: "dim", args, ...more }))}`).toBe(shown);
  },
);

test("a reply with no call is its text, and a broken call says so", () => {
  const reply = (message) =>
    JSON.stringify({ model: "gpt-9", choices: [{ message: { role: "assistant", ...message } }] });
  expect(unwrapReply(reply({ content: "It is dark already." }))).toBe("It is dark already.");
  expect(unwrapReply(reply({ content: null }))).toBe("");
  expect(unwrapReply(reply({ tool_calls: [{ function: { name: "dim", arguments: "{pct" } }] }))).toBe(
    "```\ndim(<the arguments of dim are not valid JSON>)\n```",
  );
});

test.each([
  "Plain text.",
  "[]",
  '{"name": "Lamp"}',
  '{"name": "Lamp", "role": "light", "model": "L-100"}',
  '{"type": "function", "function": {"name": "dim", "description": "Dims", "parameters": {}}}',
  '{"command": "ls", "args": ["-l"]}',
  '{"id": 7, "name": "Kate", "role": "model", "agency": "Elite"}',
  '[{"name": "Kate", "role": "assistant"}, {"name": "Al", "role": "boss"}]',
  '{"name": "build", "command": "make", "args": ["-j"]}',
  '{"name": "Uniforms", "arguments": {"for": "Fair"}, "conclusion": "Keep them"}',
  '{"tool_calls": [',
])("an answer that is not a reply stays as it is: %s", (answer) => {
  expect(unwrapReply(answer)).toBe(answer);
});
