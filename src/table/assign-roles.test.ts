import { describe, expect, it } from "vitest";
import { refusal, tableOf } from "../../tests/support/table-of.ts";

async function rolesOf(header: string, options?) {
  const row = header.split(",").map((_, at) => `v${at}`);
  const { files } = await tableOf(`${header}\n${row}`, options);
  return files[0].columns.map(({ role }) => role).join(",");
}

const rowsOf = (count: number, row: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => row(at)).join("\n");

describe.each(
  Object.entries({
    id: ["id", "no", "番号", "question_id", "custom_id", "ＩＤ"],
    prompt: ["question", "prompt", "instruction", "input", "user_input", "質問", "お題"],
    history: ["history", "messages"],
    context: ["context", "contexts", "retrieved_contexts"],
    reference: [
      "reference",
      "expected",
      "ground_truth",
      "target",
      "reference_trajectory",
      "正解",
      "期待される回答",
      "reference_2",
    ],
    tag: ["tag", "category"],
    group: ["group", "conversation_id"],
    ignore: ["note", "notes", "comment", "備考", "メモ"],
  }),
)("the role %s", (role, headers) => {
  it.each(headers)("is given to %s in any letter case", async (header) => {
    expect((await rolesOf(`q,a, ${header.toUpperCase()} `)).split(",")[2]).toBe(role);
  });
});

it.each([
  ["q,a,b", undefined, "prompt,model,model"],
  ["id,q,a", undefined, "id,prompt,model"],
  ["q,a,id", undefined, "prompt,model,id"],
  ["tag,id,q,a", undefined, "tag,id,prompt,model"],
  ["q,history,a", undefined, "prompt,history,model"],
  ["id,context,a,b", undefined, "id,context,model,model"],
  ["response,reference", undefined, "model,reference"],
  [",id,q,a", undefined, "ignore,id,prompt,model"],
  ["Unnamed: 0,q,a", undefined, "id,prompt,model"],
  ["q,note,note,a", undefined, "prompt,ignore,ignore,model"],
  ["q,llama3,llama3:8b,llama3:status,llama3:cost", undefined, "prompt,model,model,ignore,ignore"],
  ["q,generator,output,seconds", undefined, "prompt,model,answer,ignore"],
  ["q,system,text", { columns: { model: "system", answer: "text" } }, "prompt,model,answer"],
  ["instruction,input,a", { columns: { context: "INPUT" } }, "prompt,context,model"],
  ["id,custom_id,q,a", { columns: { id: "custom_id" } }, "ignore,id,prompt,model"],
  ["q,answer,a", { columns: { reference: "answer" } }, "prompt,reference,model"],
  ["q,answer,seconds", { columns: { answer: "answer" } }, "prompt,model,ignore"],
  ["q,answer,a,b", { models: ["answer", "B"] }, "prompt,model,ignore,model"],
  ["id,target,source", { models: ["target", "source"] }, "id,model,model"],
  ["q,m,m", { columns: { ignore: "#3" } }, "prompt,model,ignore"],
  ["q,x,y,a", { columns: { reference: ["x", "y"] } }, "prompt,reference,reference,model"],
])("reads %s with %j as %s", async (header, options, roles) => {
  expect(await rolesOf(header, options)).toBe(roles);
});

it.each(["baseline_prediction", "baseline_model_response"])("takes %s as the baseline", async (header) => {
  expect(await tableOf(`prompt,response,${header}\nHi,x,y`)).toMatchObject({
    models: ["response", header],
    baseline: header,
  });
});

describe("never guesses a model", () => {
  it.each([
    ["q,m,m,m_1", undefined, /columns 2 and 3 are both named "m".*--column ignore=#3/],
    ["q,GPT, gpt", undefined, /columns 2 and 3/],
    ["q,m,m", { models: ["m"] }, /columns 2 and 3/],
    [
      "instruction,input,a",
      undefined,
      /"instruction" and "input" could each be the prompt.*--column prompt=instruction/,
    ],
    ["q,expected,target,a", undefined, /could each be the reference/],
    ["q,answer,prediction", undefined, /could each be the answer.*--column reference=HEADER.*--models/],
    ["q,answer,my model", undefined, /gold answer or a model's.*--column reference=answer.*--models 'answer,my model'/],
    ["q,model,generator,output", undefined, /could each be the model/],
    ["q,baseline_prediction,baseline_model_response", undefined, /could each be the baseline/],
    ["q,reference", undefined, /no column holds a model's answers.*"q" \(prompt\), "reference" \(reference\)/],
    ["q,a,__proto__", undefined, /cannot be named "__proto__"/],
    ["q,a", { columns: { prompt: "task" } }, /--column prompt= names "task".*There are "q", "a"/],
    ["q,a", { columns: { title: "q" } }, /"title" is not a role/],
    ["q,a", { columns: { tag: "q", group: "q" } }, /both tag and group/],
    ["q,a,b", { models: ["a", "c"] }, /--models names "c", which is not among "q", "a", "b"/],
  ])("%s with %j", async (header, options, message) => {
    expect(await refusal(rolesOf(header, options))).toMatch(message);
  });

  it.each([
    [() => "0.7", /"x" is "0.7" in every row.*--column ignore=x.*--models a,x/],
    [() => "", /"x" is empty in every row/],
    [(at) => at, /"x" counts the rows.*--column id=x/],
    [(at) => at + 101, /"x" counts the rows/],
  ])("a constant or counting column, from 10 rows on", async (cell, message) => {
    const text = (count) => `q,a,x\n${rowsOf(count, (at) => `q${at},a${at},${cell(at)}`)}`;
    expect((await tableOf(text(9))).models).toEqual(["a", "x"]);
    expect(await refusal(tableOf(text(10)))).toMatch(message);
    expect((await tableOf(text(10), { models: ["a", "x"] })).models).toEqual(["a", "x"]);
    expect((await tableOf(text(10), { columns: { model: "x" } })).models).toEqual(["a", "x"]);
  });

  it("a first column that would push the prompts among the models", async () => {
    expect(await refusal(tableOf(`index,q,a\n${rowsOf(10, (at) => `${at},q${at},a${at}`)}`))).toMatch(
      /--column id=index/,
    );
  });

  it("an unnamed first column that would push a model into the prompts", async () => {
    expect(await refusal(tableOf(",a,b\nHow are you?,x,y"))).toMatch(/--column prompt=#1/);
  });

  it("long form whose answers have an unknown name", async () => {
    expect(await refusal(tableOf("q,model,text\nOne,a,x\nOne,b,y\nTwo,a,z\nTwo,b,w"))).toMatch(/--column answer=text/);
  });
});
