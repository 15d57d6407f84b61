import { describe, expect, it } from "vitest";
import { cellsOf, joined, refusal, tableOf } from "../../tests/support/table-of.ts";

const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });

it("reads every role into an item", async () => {
  const table = await tableOf(
    "id,prompt,history,context,reference,reference_2,tag,group,note,a\n q1 ,Hi,Before,Doc,r1,r2,t,g,n,x\nq2,Bye,,,, ,,,,y",
  );
  expect(table.items).toStrictEqual([
    {
      id: "q1",
      prompt: "Hi",
      history: "Before",
      context: "Doc",
      references: ["r1", "r2"],
      tag: "t",
      group: "g",
      answers: { a: "x" },
    },
    { id: "q2", prompt: "Bye", references: [], answers: { a: "y" } },
  ]);
  expect([table.stableIds, table.warnings]).toEqual([true, []]);
});

describe("ids", () => {
  it.each([
    ["q,a\nOne,x\nOne,y", ["1", "2"], false],
    ["id,q,a\n,One,x\n,Two,y", ["1", "2"], false],
    [",q,a\n0,One,x\n5,Two,y", ["0", "5"], false],
    [",q,a\n0,One,x\n0,Two,y", ["1", "2"], false],
    [",q,a\nk1,One,x\nk2,Two,y", ["k1", "k2"], true],
    [",id,q,a\n0,7,One,x\n1,8,Two,y", ["7", "8"], true],
  ])("of %j", async (text, ids, isStable) => {
    const { items, stableIds } = await tableOf(text);
    expect([items.map(({ id }) => id), stableIds]).toEqual([ids, isStable]);
  });

  it("must be there and unique", async () => {
    expect(await refusal(tableOf("id,q,a\n1,One,x\n\n1,Two,y"))).toMatch(
      /line 4: the id "1" is also on line 2.*--column group=id/,
    );
    expect(await refusal(tableOf("id,q,a\n1,One,x\n,Two,y"))).toMatch(/line 3: the id is empty/);
  });
});

describe("empty and missing answers", () => {
  const text = "q,a,a:status,constructor\nOne,,ok,x\nTwo,half,failed,\nThree,x,,y";

  it("counts an empty one, and leaves out one marked by its status", async () => {
    const table = await tableOf(text);
    expect(cellsOf(table)).toEqual([
      ["a", "constructor"],
      ["One", "", "x"],
      ["Two", null, ""],
      ["Three", "x", "y"],
    ]);
    expect(table.warnings).toEqual([
      "2 empty answers (a: 1, constructor: 1) will count. Pass --empty missing to leave empty answers out.",
      "1 missing answer (a: 1) will be left out.",
    ]);
  });

  it("takes empty for missing when told to", async () => {
    expect(cellsOf(await tableOf(text, { empty: "missing" })).slice(1, 3)).toEqual([
      ["One", null, "x"],
      ["Two", null, null],
    ]);
  });

  it("warns of an empty prompt", async () => {
    expect((await tableOf("q,a\nOne,x\n,y")).warnings).toEqual(["run: the prompt is empty on line 3."]);
  });
});

describe("messages", () => {
  const messages = [
    { role: "system", content: "Be brief." },
    user("Hi"),
    assistant("Hello"),
    user([{ type: "text", text: "Why?" }]),
    assistant("So."),
  ];
  const history = [
    { role: "system", text: "Be brief." },
    { role: "user", text: "Hi" },
    { role: "assistant", text: "Hello" },
  ];

  it("give the prompt and an answer where there is no prompt column", async () => {
    const { items } = await tableOf([{ messages }, { messages: [user("Unanswered")] }]);
    expect(items).toEqual([
      { id: "1", prompt: "Why?", history, references: [], answers: { run: "So." } },
      { id: "2", prompt: "Unanswered", references: [], answers: { run: null } },
    ]);
  });

  it("are all history beside a prompt column, also as JSON in a CSV cell", async () => {
    const cell = JSON.stringify(messages.slice(0, 3)).replaceAll('"', '""');
    const { items } = await tableOf(`prompt,history,a\nWhy?,"${cell}",x\nHow?,[aside] hello,y`);
    expect(items.map((item) => item.history)).toEqual([history, "[aside] hello"]);
  });

  it("may stand in the prompt column", async () => {
    expect((await tableOf([{ input: messages.slice(0, 4), a: "x" }])).items[0]).toMatchObject({
      prompt: "Why?",
      history,
    });
  });

  it("make long form beside a model column", async () => {
    const rows = ["a", "b"].map((model) => ({
      model,
      messages: [
        { from: "human", value: "Hi" },
        { from: "gpt", value: `I am ${model}` },
      ],
    }));
    expect(cellsOf(await tableOf(rows))).toEqual([
      ["a", "b"],
      ["Hi", "I am a", "I am b"],
    ]);
  });
});

describe("structured cells", () => {
  const call = { name: "dim", arguments: { pct: 30 } };

  it.each([
    [[call]],
    [[]],
    [{ content: "Done", tool_calls: [] }],
    [{ role: "assistant", content: null, tool_calls: [] }],
    [{ type: "function_call", name: "dim", arguments: "{}" }],
    [[{ tool_name: "dim", tool_input: {} }]],
    [{ choices: [{ message: { role: "assistant", tool_calls: [{ function: call }] } }] }],
    [{ role: "assistant", content: [{ type: "tool_use", name: "dim", input: {} }] }],
    [{ candidates: [{ content: { role: "model", parts: [{ functionCall: { name: "dim" } }] } }] }],
  ])("keeps the tool calls %j as JSON", async (a) => {
    expect((await tableOf([{ prompt: "Dim it", a }])).items[0].answers.a).toBe(JSON.stringify(a));
  });

  it.each([
    [assistant("Hello")],
    [{ ...assistant("Hello"), tool_calls: [] }],
    [[user("Hi"), assistant("Hello")]],
    [{ model: "m", choices: [{ message: assistant("Hello") }] }],
    [
      assistant([
        { type: "thinking", thinking: "Hm" },
        { type: "text", text: "Hello" },
      ]),
    ],
    [{ output: [{ type: "reasoning" }, assistant([{ type: "output_text", text: "Hello" }])] }],
    [{ candidates: [{ content: { role: "model", parts: [{ text: "Hello" }] } }] }],
  ])("takes the text of %j", async (a) => {
    expect((await tableOf([{ prompt: "Hi", a }])).items[0].answers.a).toBe("Hello");
  });

  it("joins contexts and splits references, though not a CSV cell's", async () => {
    const { items } = await tableOf([
      { prompt: "Hi", contexts: ["One.", "Two."], reference: ["x", "", "y"], a: "x" },
      { prompt: "Dim", reference: [call], a: "x" },
    ]);
    expect(items).toMatchObject([
      { context: "One.\n\nTwo.", references: ["x", "y"] },
      { references: [JSON.stringify([call])] },
    ]);
    expect((await tableOf('q,reference,a\nList?,["x"],y')).items[0].references).toEqual(['["x"]']);
  });

  it("refuses any other object, naming a path that then works", async () => {
    const path = "response.body.choices.0.message.content";
    const rows = [
      {
        custom_id: "r1",
        response: { request_id: "request-0001", body: { choices: [{ message: assistant("Hello") }] } },
      },
      { custom_id: "r2", response: null },
    ];
    expect(await refusal(tableOf(rows))).toContain(
      `line 1: "response" holds an object that is not text, messages or tool calls. Point at the text inside it, as with --column answer=${path},`,
    );
    expect(cellsOf(await tableOf(rows, { columns: { answer: path } }))).toEqual([["run"], ["", "Hello"], ["", null]]);
    expect(await refusal(tableOf([{ prompt: "Hi", a: "x", meta: { seed: 1 } }]))).toContain("--column ignore=meta");
  });
});

describe("long form", () => {
  const text = "question,model,response,seconds\nOne,a,x,1\nTwo,b,w,2\nOne,b,y,3";

  it("gathers rows by prompt", async () => {
    const table = await tableOf(text);
    expect(cellsOf(table)).toEqual([
      ["a", "b"],
      ["One", "x", "y"],
      ["Two", null, "w"],
    ]);
    expect([table.files[0].form, table.stableIds]).toEqual(["long", false]);
  });

  it("never gathers by a pandas index", async () => {
    expect(cellsOf(await tableOf(",q,model,output\n0,One,a,x\n0,Two,b,y\n1,One,b,z"))).toEqual([
      ["a", "b"],
      ["One", "x", "z"],
      ["Two", null, "y"],
    ]);
  });

  it("keeps the models asked for", async () => {
    expect(cellsOf(await tableOf(text, { models: ["b"] }))).toEqual([["b"], ["Two", "w"], ["One", "y"]]);
    expect(await refusal(tableOf(text, { models: ["c"] }))).toMatch(/"c", which is not among "a", "b"/);
  });

  it("keeps each answer's own context", async () => {
    const { items } = await tableOf(
      "id,q,context,model,output\n1,One,doc,a,x\n1,One,,b,y\n2,Two,same,a,x\n2,Two,same,b,y",
    );
    expect(items.map(({ context, answerContexts }) => [context, answerContexts])).toEqual([
      [undefined, { a: "doc", b: "" }],
      ["same", undefined],
    ]);
  });

  it("tells repeated prompts apart by their context", async () => {
    const table = await tableOf("q,context,model,output\nSum up,d1,a,x\nSum up,d2,a,y\nSum up,d2,b,z\nSum up,d1,b,w");
    expect(cellsOf(table).slice(1)).toEqual([
      ["Sum up", "x", "w"],
      ["Sum up", "y", "z"],
    ]);
  });

  it("keeps each model's history where they differ", async () => {
    const { items } = await tableOf(
      "q,history,model,output\nWhy?,h1,a,x\nWhy?,h2,b,y\nHow?,h,a,x\nHow?,h,b,y\nWho?,h,a,x\nWho?,,b,y",
    );
    expect(items.map(({ history, answerHistories }) => [history, answerHistories])).toEqual([
      [undefined, { a: "h1", b: "h2" }],
      ["h", undefined],
      [undefined, { a: "h", b: "" }],
    ]);
  });

  it.each([
    [`${text}\nOne,a,again,4`, /line 5: "a" already answered this prompt on line 2/],
    ["id,q,model,output\n1,One,a,x\n1,Two,b,y", /line 3: the id "1" has another prompt on line 2/],
    ["id,q,model,output\n1,One,a,x\n2,One,b,y", /every row has its own "id".*--column ignore=id/],
    ["q,model,output\nOne,,x", /line 2: "model" is empty/],
    ["q,model,output\nOne,__proto__,x", /cannot be named "__proto__"/],
  ])("refuses %j", async (rows, message) => {
    expect(await refusal(tableOf(rows))).toMatch(message);
  });
});

describe("joining", () => {
  const both = [
    ["a", "b"],
    ["One", "a1", "b1"],
    ["Two", "a2", "b2"],
  ];

  it("goes by id, with a file of prompts and references", async () => {
    const table = await joined({
      "runs/a.jsonl": [
        { id: 2, response: "a2" },
        { id: 1, response: "a1" },
      ],
      "b=second.csv": "id,text\n1,b1\n2,b2",
      "gold.csv": "id,question,reference\n1,One,r1\n2,Two,r2",
    });
    expect(cellsOf(table)).toEqual(both);
    expect([table.items.map(({ references }) => references), table.stableIds, table.warnings]).toEqual([
      [["r1"], ["r2"]],
      true,
      [],
    ]);
  });

  it("goes by prompt, never by a pandas index", async () => {
    const table = await joined({
      "a.csv": ",prompt,output\n0,One,a1\n1,Two,a2",
      "b.csv": ",prompt,output\n0,Two,b2\n1,One,b1",
    });
    expect([cellsOf(table), table.stableIds]).toEqual([both, false]);
  });

  it("takes ids from one file and prompts from another through a file that has both", async () => {
    const table = await joined({
      "a.csv": "id,output\n2,a2\n1,a1",
      "b.csv": "prompt,output\nTwo,b2\nOne,b1",
      "gold.csv": "id,prompt\n1,One\n2,Two",
    });
    expect([cellsOf(table), table.stableIds]).toEqual([both, true]);
  });

  it("keeps and reports unmatched rows", async () => {
    const table = await joined({
      "a.csv": "prompt,output\nOne,a1\nTwo,a2",
      "b.csv": "prompt,output\nThree,b3\nOne,b1",
    });
    expect(cellsOf(table).slice(1)).toEqual([
      ["One", "a1", "b1"],
      ["Two", "a2", null],
      ["Three", null, "b3"],
    ]);
    expect(table.warnings.slice(0, 2)).toEqual([
      "a.csv has no match for 1 row: b.csv line 2.",
      "b.csv has no match for 1 row: a.csv line 3.",
    ]);
  });

  it("keeps each model's own context, and the shared one for the rest", async () => {
    const { items } = await joined({
      "a.csv": "id,context,output\n1,own,x",
      "b.csv": "id,output\n1,y",
      "gold.csv": "id,prompt,context\n1,One,shared",
    });
    expect(items[0].answerContexts).toEqual({ a: "own", b: "shared" });
  });

  it("keeps the files asked for", async () => {
    const files = { "a.csv": "id,output\n1,x", "b.csv": "id,output\n1,y", "c.csv": "id,output\n1,z" };
    expect((await joined(files, { models: ["a", "c"] })).models).toEqual(["a", "c"]);
  });

  it.each([
    [{ "a.csv": "output\nx", "b.csv": "output\ny" }, /never joined by position/],
    [
      { "a.csv": "prompt,output\nOne,x\nOne,y", "b.csv": "prompt,output\nOne,z" },
      /a.csv, line 3: the prompt "One" is also on line 2/,
    ],
    [
      { "a.csv": "id,prompt,output\n1,One,x", "b.csv": "id,prompt,output\n1,Two,y" },
      /b.csv, line 2: the id "1" has the prompt "Two", but "One" in a.csv/,
    ],
    [{ "a.csv": "id,output\nq1,x", "b.csv": "id,output\n1,y" }, /no id matches.*"1", and there "q1"/],
    [{ "x/out.csv": "id,output\n1,x", "y/out.csv": "id,output\n1,y" }, /"out" is also in x\/out.csv.*NAME=FILE/],
    [{ "m=a.csv": "prompt,a,b\nOne,x,y" }, /"m=" names one model, but the file has 2: "a", "b".*--column reference=/],
  ])("refuses %j", async (files, message) => {
    expect(await refusal(joined(files))).toMatch(message);
  });
});
