import { expect, test } from "vitest";
import { resolveMetrics } from "./resolve-metrics.ts";
import { scoreAt } from "./score-column.ts";
import { scoreCustom } from "./score-custom.ts";

const ITEM = { id: "1", prompt: "Hi", references: [], context: "shared", answers: { a: "Hello" } };

async function run(score, description = {}, item = ITEM) {
  const [metric] = resolveMetrics([{ name: "mine", score, ...description }]);
  return scoreAt((await scoreCustom(metric, [item], ["a"])).columns[0], 0);
}

test.each([
  [(answer, item) => answer.length + item.prompt.length, { status: "scored", score: 7 }],
  [async () => true, { status: "scored", score: 1 }],
  [() => ({ score: false, reason: "rude" }), { status: "scored", score: 0, reason: "rude" }],
  [() => null, { status: "skipped", reason: "the function returned null" }],
  [() => 0 / 0, { status: "failed", reason: "the function returned NaN, not a finite number" }],
  [() => {}, { status: "failed", reason: "the function returned undefined, not a finite number" }],
  [() => "1", { status: "failed", reason: "the function returned a string, not a finite number" }],
  [() => Promise.reject(new Error("down")), { status: "failed", reason: "the function threw: down" }],
])("%s", async (score, expected) => {
  expect(await run(score)).toEqual(expected);
});

test("its stated inputs and scale are kept to", async () => {
  expect(await run(() => 1, { inputs: ["reference"] })).toEqual({ status: "skipped", reason: "no reference" });
  expect(await run(() => 7, { scale: { min: 0, max: 1, binary: false } })).toMatchObject({ status: "failed" });
  expect(await run(() => 1, {}, { ...ITEM, answers: { a: null } })).toEqual({
    status: "skipped",
    reason: "missing answer",
  });
});

test("it sees the context that its model was given", async () => {
  const item = { ...ITEM, answerContexts: { a: "own" } };
  expect(await run((_, { context }) => context === "own", {}, item)).toEqual({ status: "scored", score: 1 });
});
