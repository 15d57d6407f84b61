import { afterAll, expect, test } from "vitest";
import { evaluate, readTable } from "../../dist/index.js";
import { createFolder } from "../support/tastetest.ts";

const folder = createFolder();
afterAll(folder.remove);

const dim = { name: "dim", arguments: { pct: 30 } };
const repeat = (count, row) => Array.from({ length: count }, (_, index) => row(index));
const asText = (cell) => (typeof cell === "string" ? cell : JSON.stringify(cell));

async function score(rows, options, format = "jsonl") {
  const numbered = rows.map((row, index) => ({ question: `q${index}`, ...row }));
  const csvLine = (cells) => cells.map((cell) => `"${asText(cell).replaceAll('"', '""')}"`).join(",");
  const lines =
    format === "jsonl" ? numbered.map(asText) : [Object.keys(numbered[0]), ...numbered.map(Object.values)].map(csvLine);
  const models = Object.keys(rows[0]).filter((name) => name === "old" || name === "new");
  return evaluate(
    await readTable(`${folder.path}/${folder.write(`t.${format}`, lines.join("\n"))}`, { models }),
    options,
  );
}
const meanOf = ({ metrics }, metric, model = "new") => metrics[metric].models[model].mean;

test.each(["jsonl", "csv"])("in %s, an empty list or prose among calls expects no call", async (format) => {
  const rows = [[dim], [], { role: "assistant", content: "Hello" }].map((reference) => ({
    reference,
    old: [dim],
    new: reference,
  }));
  const result = await score(rows, { metrics: ["trajectory_exact_match"] }, format);
  expect(result.metrics.trajectory_exact_match.models).toMatchObject({
    old: { mean: 1 / 3 },
    new: { mean: 1, scored: 3 },
  });
});

test("a nameless call and an API's error score 0, and a custom tool's call is a call", async () => {
  const none = { tool_calls: [] };
  const rows = [
    { reference: [dim], new: [dim] },
    { reference: [dim], new: { arguments: { pct: 30 } } },
    { reference: none, new: { error: { message: "rate limit" } } },
    { reference: none, new: { output: [{ type: "custom_tool_call", name: "shell", input: "ls" }] } },
  ];
  expect(meanOf(await score(rows, { metrics: ["tool_name_match"] }), "tool_name_match")).toBe(0.25);
});

test("a tag typed in another case or width is the same tag", async () => {
  const rows = ["Travel", "travel", "ｔｒａｖｅｌ", "office"].map((tag) => ({ tag, new: "a" }));
  expect((await score(rows, { metrics: ["length"] })).tags).toMatchObject([
    { tag: "Travel", items: 3 },
    { tag: "office" },
  ]);
});

test("a call's validity is scored beside a reference in prose", async () => {
  expect(
    meanOf(await score([{ reference: "Dimmed.", new: [dim] }], { metrics: ["tool_call_valid"] }), "tool_call_valid"),
  ).toBe(1);
});

test("English rows go by words in a table that is mostly Japanese, and a stray code changes nothing", async () => {
  const japanese = repeat(3, () => ({ reference: "今日は雨が降る", new: "今日は雨が降る" }));
  const english = { reference: "the meeting is on Tuesday", new: "these things need Thursday" };
  const mixed = await score([...japanese, english], { metrics: ["bleu"] });
  expect([meanOf(mixed, "bleu"), mixed.metrics.bleu.signature]).toEqual([
    0.75,
    expect.stringContaining("tok:char+13a|"),
  ]);
  const stray = await score([...japanese, { reference: "OK", new: "OK" }], { metrics: ["bleu"] });
  expect(stray.metrics.bleu.signature).toContain("tok:char|");
});

test.each([
  ["too_few_items", "rests on 1 item", [{ reference: "a", new: "a" }], "new.exact_match >= 0.9"],
  [
    "incomplete",
    "new has 3 broken references",
    repeat(5, (index) => ({ reference: index < 2 ? asText([dim]) : "[{'name': 'dim'}]", new: asText([dim]) })),
    "new.tool_name_match >= 0.9",
  ],
  [
    "passed",
    "over 6 items in 3 groups",
    repeat(6, (index) => ({ group: `g${index % 3}`, reference: "a", new: "a" })),
    "new.exact_match >= 0.9",
  ],
  ["passed", "is -3.000", repeat(30, () => ({ old: "green", new: "ok" })), "new.length < old.length"],
  ["too_few_items", "no interval", repeat(29, () => ({ old: "green", new: "ok" })), "new.length < old.length"],
])("a gate is %s: %s", async (outcome, reason, rows, gate) => {
  const { gates } = await score(rows, { metrics: ["length"], require: [gate] });
  expect(gates).toMatchObject([{ outcome, reason: expect.stringContaining(reason) }]);
});

test.each([
  [{ require: ["new.bleu >= old.bleu - 2"] }, "could never fail"],
  [{ require: ["new.bleu >= 30%"] }, "such as 0.3"],
  [{ metrics: "bleu" }, "`metrics` must be a list"],
])("%j is refused", async (options, message) => {
  await expect(score([{ reference: "a", old: "a", new: "a" }], options)).rejects.toThrow(message);
});
