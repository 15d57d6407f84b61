import { expect, test } from "vitest";
import { chooseMetrics } from "./choose-metrics.ts";

const CALL = '{"name":"dim","arguments":{"pct":30}}';
const TEXT = "exact_match bleu chrf rouge_1 rouge_2 rouge_l";
const FIRST_CALL = "tool_call_valid tool_name_match tool_parameter_key_match tool_parameter_kv_match";
const TRAJECTORY =
  "trajectory_exact_match trajectory_in_order_match trajectory_any_order_match trajectory_precision trajectory_recall";

test.each([
  ["text", ["Paris", ""], "Paris", TEXT],
  ["text with a stray call", ["Paris", "Rome", CALL], "Paris", TEXT],
  ["JSON that only has a name", ['{"name":"A"}', '{"name":"B","age":3}'], "{}", TEXT],
  ["empty lists", ["[]", "[]"], "[]", TEXT],
  ["chat messages", ['{"role":"assistant","content":"Hi"}'], "Hi", TEXT],
  ["calls", [CALL], CALL, FIRST_CALL],
  ["calls among empty lists and a broken one", [CALL, "[]", "[]", "{"], CALL, FIRST_CALL],
  ["several calls", [`[${CALL},${CALL}]`], CALL, `${FIRST_CALL} ${TRAJECTORY}`],
  ["one call, answered by several", [CALL], `[${CALL},${CALL}]`, `${FIRST_CALL} ${TRAJECTORY}`],
  ["none, with prose answers", [""], "Hello", "length"],
  ["none, with JSON answers", [""], '{"a":1}', "json_valid length"],
  ["none, with calls as answers", [""], CALL, "tool_call_valid length"],
])("references: %s", (_, references, answer, expected) => {
  const { metrics } = chooseMetrics(
    references.map((reference) => ({ references: [reference], answers: { a: answer, b: null } })),
  );
  expect(metrics.map(({ name }) => name).join(" ")).toBe(expected);
});
