import { expect, test } from "vitest";
import { chooseSettings } from "./choose-settings.ts";
import { resolveMetrics } from "./resolve-metrics.ts";

test("rouge means 1, 2 and l, and each metric comes once", () => {
  const names = resolveMetrics([" BLEU", "rouge_2", "rouge", "bleu"]).map(({ name }) => name);
  expect(names).toEqual(["bleu", "rouge_2", "rouge_1", "rouge_l"]);
});

test.each([
  ["blue", "bleu"],
  ["rogue", "rouge"],
  ["rougeL", "rouge_l"],
  ["rougeLsum", "rouge_l_sum"],
  ["exact-match", "exact_match"],
  ["exact", "exact_match"],
  ["sacrebleu", "bleu"],
  ["tool_name", "tool_name_match"],
])("%s suggests %s", (typed, nearest) => {
  expect(() => resolveMetrics([typed])).toThrow(`There is no metric "${typed}". Did you mean "${nearest}"?`);
});

test.each([
  ["trajectory", "trajectory_precision, trajectory_recall and trajectory_single_tool_use."],
  ["tool_calls", "There are tool_call_quality, tool_call_valid, tool_name_match, "],
])("%s lists its family", (typed, listed) => expect(() => resolveMetrics([typed])).toThrow(listed));

test("a name like no other gets no guess", () => {
  expect(() => resolveMetrics(["perplexity"])).toThrow(
    'There is no metric "perplexity". `tastetest metrics` lists them.',
  );
});

test("a function needs a name of its own", () => {
  const score = () => 1;
  expect(() => resolveMetrics([() => 1])).toThrow(/needs a name/);
  expect(() => resolveMetrics([{ name: "bleu", score }])).toThrow(/built-in/);
  expect(() => resolveMetrics([score, { name: "score", score }])).toThrow(/Two metrics/);
});

test("mistyped options are named", () => {
  expect(() => chooseSettings([], [], { tokenizer: "13" })).toThrow('Did you mean "13a"?');
  expect(() => chooseSettings([], [], { ignore: ["cases"] })).toThrow('Did you mean "case"?');
});
