import { expect, onTestFinished, test } from "vitest";
import { createBlindTest, numberedTable } from "../../tests/support/blind-test.ts";
import { joined, tableOf } from "../../tests/support/table-of.ts";
import { tableRows } from "../table/table-rows.ts";

const turn = (role) => (text) => ({ role, text });
const [system, user, assistant] = ["system", "user", "assistant"].map(turn);
const asMessages = (...turns) => turns.map(({ role, text }) => ({ role, content: text }));
const itemWith = (fields) => numberedTable(1, ["a", "b"], (item) => ({ ...item, ...fields }));

async function show(table) {
  const blind = await createBlindTest(table);
  onTestFinished(blind.remove);
  const rater = await blind.join();
  const ballot = await rater.next();
  const answers = ballot.answers.map(({ id, ...answer }) => answer).sort((a, b) => a.text.localeCompare(b.text));
  return { blind, rater, history: ballot.history, answers, masked: blind.imported.masked };
}

test("a context that tells a model who it is, is masked and counted", async () => {
  const { answers, masked } = await show(
    itemWith({ answerContexts: { a: "You are Claude, made by Anthropic.", b: "あなたはChatGPTです" } }),
  );
  expect(answers.map(({ context }) => context)).toEqual(["You are ▇▇▇, made by ▇▇▇.", "あなたは▇▇▇です"]);
  expect(masked).toBe(2);
});

test("so are shared turns, where a user's own name stays", async () => {
  const { history, masked } = await show(
    itemWith({ history: [system("You are ChatGPT."), user("I am Claude."), assistant("I am ChatGPT.")] }),
  );
  expect(history).toEqual([system("You are ▇▇▇."), user("I am Claude."), assistant("I am ▇▇▇.")]);
  // The count is of answers, and these turns belong to none.
  expect(masked).toBe(0);
});

const chat = (instruction, story, answer, topic = "a story") => ({
  messages: asMessages(
    system("Be kind."),
    ...(instruction ? [system(instruction)] : []),
    user(`Write ${topic}`),
    assistant(story),
    user("Shorten it"),
    assistant(answer),
  ),
});
const twoChats = (story = "I am Claude.") =>
  joined({ "a=a.jsonl": [chat("Talk like a pirate.", story, "A")], "b=b.jsonl": [chat("", "A fox ran.", "B")] });

test("shared turns are shown once, the others with their answer, and a system turn that differs never", async () => {
  const { history, answers, masked } = await show(await twoChats());
  expect(history).toEqual([system("Be kind."), user("Write a story")]);
  expect(answers).toEqual([
    { text: "A", history: [assistant("I am ▇▇▇.")] },
    { text: "B", history: [assistant("A fox ran.")] },
  ]);
  expect(masked).toBe(1);
});

test.each(["messages", "prompt"])("a system turn that one file lacks is not shown, in a %s column", async (column) => {
  const row = (output, ...turns) => [{ [column]: asMessages(...turns, user("Hi")), output }];
  const { history, answers } = await show(
    await joined({ "a=a.jsonl": row("A", system("Be rude.")), "b=b.jsonl": row("B") }),
  );
  expect([history, answers]).toEqual([undefined, [{ text: "A" }, { text: "B" }]]);
});

test("a file with only answers shares the history of the others", async () => {
  const table = await joined({ "a=a.csv": "id,prompt,history,output\n1,Why?,Before,A", "b=b.csv": "id,output\n1,B" });
  expect((await show(table)).history).toBe("Before");
});

test("histories that are text go whole with their answers", async () => {
  const { history, answers } = await show(itemWith({ answerHistories: { a: "You are Claude.", b: "" } }));
  expect([history, answers]).toEqual([undefined, [{ text: "a/1", history: "You are ▇▇▇." }, { text: "b/1" }]]);
});

test("a repeated prompt is joined by the user's turns, whatever each model said between them", async () => {
  const rows = (model) => ["a story", "a poem"].map((topic) => chat("", `${model} wrote`, `${model}: ${topic}`, topic));
  const { items } = await joined({ "a=a.jsonl": rows("a"), "b=b.jsonl": rows("b").reverse() });
  expect(items.map(({ answers }) => Object.values(answers))).toEqual([
    ["a: a story", "b: a story"],
    ["a: a poem", "b: a poem"],
  ]);
});

test("each model's history reads back from exported rows", async () => {
  const table = await twoChats();
  const { header, rows } = tableRows(table);
  const records = [...rows].map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
  expect(header).toContain("a:history");
  expect((await tableOf(records)).items).toEqual(table.items);
});

test("a model's history cannot change under its votes", async () => {
  const { blind, rater } = await show(await twoChats());
  await rater.rate(1);
  await expect(blind.reimport(await twoChats("Another story."))).rejects.toThrow('the history of "a" has changed');
});
