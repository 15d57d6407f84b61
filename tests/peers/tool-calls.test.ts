import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { readTable } from "../../src/files/read-table.ts";
import { chooseMetrics } from "../../src/metrics/choose-metrics.ts";
import { scoreAt } from "../../src/metrics/score-column.ts";
import { parseToolCalls } from "../../src/metrics/tools/parse-tool-calls.ts";
import { scoreAnswer, scoreItems } from "../support/score-items.ts";
import { dataFile } from "./prerequisites.ts";
import { readJsonLines } from "./public-data.ts";

test("τ-bench's airline runs score as they are, and agree with a plain count", async () => {
  const { items, models } = await readTable(dataFile("tau-airline/calls.jsonl"));
  const names = chooseMetrics(items).metrics.map(({ name }) => name);
  expect(names).toHaveLength(9);
  const scores = await scoreItems(items, names);
  const lines = readJsonLines("tau-airline/calls.jsonl");
  expect([lines.length, models.length]).toEqual([50, 4]);
  for (const [row, line] of lines.entries()) {
    for (const [index, model] of models.entries()) {
      const score = Object.fromEntries(scores.map(({ metric, columns }) => [metric, scoreAt(columns[index], row)]));
      expect(Object.values(score).filter(({ status }) => status !== "scored")).toEqual([]);
      const calls = (line[model].tool_calls ?? []).map((call) => ({
        name: call.function.name,
        arguments: JSON.parse(call.function.arguments),
      }));
      const unused = [...calls];
      const found = line.reference.filter((wanted) => {
        const at = unused.findIndex((call) => isDeepStrictEqual(call, wanted));
        return at >= 0 && unused.splice(at, 1);
      }).length;
      expect(score.trajectory_exact_match.score).toBe(Number(isDeepStrictEqual(calls, line.reference)));
      expect(score.trajectory_any_order_match.score).toBe(Number(found === line.reference.length));
      expect(score.tool_name_match.score).toBe(Number(calls[0]?.name === line.reference[0]?.name));
      if (calls.length > 0) expect(score.trajectory_precision.score).toBe(found / calls.length);
      if (line.reference.length > 0) expect(score.trajectory_recall.score).toBe(found / line.reference.length);
    }
  }
});

test("the recorded replies of seven APIs are read whole", async () => {
  const lines = readJsonLines("tool-call-shapes/responses.jsonl");
  expect(lines).toHaveLength(42);
  for (const { scenario, provider, response } of lines) {
    const cell = JSON.stringify(response);
    const { form, calls, fault } = parseToolCalls(cell);
    // Every API marks each of its calls with one of these.
    const marks =
      cell.match(/"type":"tool_use"|"functionCall":|"function":\{"arguments"|"type":"function_call"/g) ?? [];
    expect({ provider, scenario, form, fault, calls: calls.length }).toEqual({
      provider,
      scenario,
      form: "calls",
      calls: marks.length,
    });
    if (scenario === "auto") {
      const reference = '{"name":"get_weather","arguments":{"city":"Paris"}}';
      expect(await scoreAnswer("trajectory_exact_match", cell, reference)).toEqual({ status: "scored", score: 1 });
    }
  }
});

test("tool scores equal those that Vertex AI returned, before its rounding", async () => {
  const lines = readJsonLines("vertex/vectors.jsonl").filter(({ metric }) => metric.startsWith("tool_"));
  expect(lines).toHaveLength(36);
  for (const { id, metric, prediction, reference, score } of lines) {
    const ours = await scoreAnswer(metric, prediction, reference);
    expect([id, Number(ours.score.toFixed(2))]).toEqual([id, score]);
  }
});
