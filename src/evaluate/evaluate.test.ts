import { describe, expect, test } from "vitest";
import { refusal, tableOf } from "../../tests/support/table-of.ts";
import { evaluate } from "./evaluate.ts";

/** A metric whose score is the answer read as a number, so that a test can state its scores. */
const given = { name: "given", scale: { min: 0, max: 5, binary: false }, score: Number };
const rows = (count, rowAt) => Array.from({ length: count }, (_, at) => ({ question: `q${at}`, ...rowAt(at) }));
const evaluateGiven = async (records, options) =>
  evaluate(await tableOf(records, { models: Object.keys(records[0]).filter((key) => /^[a-c]$/.test(key)) }), {
    metrics: [given],
    ...options,
  });

test("the mean is the plain mean, and a clear leader is named", async () => {
  const { metrics, conclusion } = await evaluateGiven(
    rows(30, (at) => ({ a: `${(at % 3) / 2}`, b: `${3 + (at % 2)}` })),
  );
  expect(metrics.given).toMatchObject({ leader: "b", clear: true, ranking: ["b", "a"] });
  expect(metrics.given.models.a).toMatchObject({ mean: 0.5, scored: 30, skipped: 0, failed: 0 });
  expect(metrics.given.differences.a).toMatchObject({ mean: 3, items: 30, clear: true });
  expect(conclusion).toBe("b is clearly ahead on given.");
});

test("a leader that is ahead of only some rivals is not clear", async () => {
  const { metrics } = await evaluateGiven(rows(30, (at) => ({ a: `${4 + (at % 2)}`, b: `${4.9 - (at % 2)}`, c: "0" })));
  expect(metrics.given).toMatchObject({
    leader: "a",
    clear: false,
    differences: { b: { clear: false }, c: { clear: true } },
  });
  expect(metrics.given.sentence).toContain("a leads b on given, but it is too close to call");
});

test("models are compared, and the leader chosen, on the items that both have", async () => {
  const { metrics, warnings } = await evaluateGiven(
    rows(
      2,
      (at) =>
        [
          { a: "5", b: "4" },
          { a: "1", b: "broken" },
        ][at],
    ),
  );
  expect(metrics.given).toMatchObject({
    leader: "a",
    clear: false,
    models: { a: { mean: 3 }, b: { mean: 4, low: null, scored: 1, failed: 1 } },
    differences: { b: { mean: 1, items: 1, low: null, high: null } },
  });
  expect(warnings).toEqual(["Scoring failed on 1 item (2) for b: the function returned NaN, not a finite number."]);
});

test("models with no item in common have no leader, and one with no scores keeps the leader from being clear", async () => {
  const apart = await evaluateGiven(rows(20, (at) => (at % 2 ? { a: "5", b: null } : { a: null, b: "1" })));
  expect(apart.metrics.given).toMatchObject({ leader: null, clear: null });
  const { metrics } = await evaluateGiven(rows(20, () => ({ a: "broken", b: "5", c: "0" })));
  expect(metrics.given).toMatchObject({ leader: "b", clear: false, ranking: ["b", "c", "a"] });
});

test("a tie is told the same way whatever the order of the columns", async () => {
  for (const answers of [
    { a: "2", b: "2", c: "2" },
    { c: "2", b: "2", a: "2" },
  ]) {
    const { clear, sentence } = (await evaluateGiven(rows(5, () => answers))).metrics.given;
    expect([clear, sentence.split(":")[0]]).toEqual([false, "a, b and 1 more have the same mean on given"]);
  }
});

test("where lower is better, the lowest leads", async () => {
  const { metrics } = await evaluateGiven(
    rows(20, () => ({ a: "5", b: "1" })),
    { metrics: [{ ...given, direction: "lower" }] },
  );
  expect(metrics.given).toMatchObject({ leader: "b", clear: true, differences: { a: { mean: -4 } } });
});

test("a group counts once", async () => {
  const { metrics, notes } = await evaluateGiven(
    rows(40, (at) => ({ group: at < 39 ? "long" : "short", a: at < 39 ? "5" : "1", b: "0" })),
  );
  expect(metrics.given).toMatchObject({
    clear: false,
    models: { a: { mean: 3, scored: 40 } },
    differences: { b: { items: 40, observations: 2 } },
  });
  expect(notes[0]).toContain("2 observations");
});

test("each tag has the figures that its items would have alone", async () => {
  const records = rows(50, (at) => ({
    tag: at < 20 ? "short" : "long",
    a: `${at < 20 ? 5 : at % 2}`,
    b: `${at < 20 ? at % 2 : 4}`,
  }));
  const { tags } = await evaluateGiven(records);
  expect(tags.map(({ tag, items, conclusion }) => [tag, items, conclusion])).toEqual([
    ["long", 30, "b is clearly ahead on given."],
    ["short", 20, "a is clearly ahead on given."],
  ]);
  expect((await evaluateGiven(records.slice(0, 20))).metrics.given).toMatchObject(tags[1].metrics.given);
});

test("a baseline is compared with every other model", async () => {
  const { metrics, baseline } = await evaluateGiven(
    rows(20, () => ({ a: "5", b: "3", c: "2" })),
    { baseline: "B" },
  );
  expect(baseline).toBe("b");
  expect(metrics.given.againstBaseline).toMatchObject({ a: { mean: 2 }, c: { mean: -1 } });
});

test("perfect answers are not proven perfect, in the mean or the corpus score", async () => {
  const table = await tableOf(
    rows(12, (at) => ({ reference: `the ${at} cats sat down`, answer: `the ${at} cats sat down` })),
  );
  const { leader, clear, models } = (await evaluate(table)).metrics.bleu;
  const low = expect.closeTo(0.025 ** (1 / 12), 9);
  expect([leader, clear]).toEqual([null, null]);
  expect(models.answer).toMatchObject({ mean: 1, low, high: 1, corpus: 1, corpusLow: low, corpusHigh: 1 });
});

test("the corpus difference is paired, and leaves out an item that one model lacks", async () => {
  const text = (at) => `w${at} x y z ${"and more ".repeat(at % 5)}`;
  const table = await tableOf(
    rows(40, (at) => ({ reference: text(at), a: at ? text(at + 1) : "no", b: at ? text(at + 1) : null })),
  );
  const { differences, models } = (await evaluate(table, { metrics: ["bleu"] })).metrics.bleu;
  expect(models.a.corpus).toBeLessThan(models.b.corpus);
  expect(differences.b).toMatchObject({ mean: 0, corpus: 0, items: 39 });
});

test("a function that gives booleans gets the interval of a 0/1 score", async () => {
  const { metrics } = await evaluateGiven(
    rows(5, () => ({ a: "please" })),
    { metrics: [{ name: "polite", score: () => true }] },
  );
  expect(metrics.polite.models.a).toMatchObject({ mean: 1, low: expect.closeTo(0.4782, 4), high: 1 });
});

test("an empty reference skips the item for all, and short answers draw a warning about corpus BLEU", async () => {
  const table = await tableOf("question,reference,a\nq1,green tea,\nq2,,green tea\nq3,green tea,green tea");
  const { metrics, warnings } = await evaluate(table, { metrics: ["bleu"] });
  expect(metrics.bleu.models.a).toMatchObject({ mean: 0.5, corpus: 0, scored: 2, skipped: 1 });
  expect(warnings).toContain("Skipped 1 item (2): no reference.");
  expect(warnings.join()).toContain("Corpus BLEU is 0 by definition");
});

test("a metric that needs references is refused where there are none", async () => {
  expect(await refusal(evaluate(await tableOf("question,a\nq,x"), { metrics: ["bleu"] }))).toContain(
    "bleu needs references",
  );
});

describe("gates", () => {
  const outcomeOf = async (records, text) => (await evaluateGiven(records, { require: [text] })).gates[0];
  const worse = rows(60, (at) => ({ a: `${1 + (at % 3)}`, b: `${2 + (at % 3) + (at % 2) / 2}` }));

  test.each([
    ["a.given >= 2", "passed"],
    ["a.given > 2", "unmet"],
    ["a.given <= 2", "passed"],
    ["a.given < 2", "unmet"],
    ["a.given == 2", "passed"],
    ["a.given != 2", "unmet"],
    ["b.given > a.given", "passed"],
    ["a.given < b.given", "passed"],
    ["a.given != b.given", "passed"],
    ["a.given >= b.given - 2", "passed"],
    ["a.given >= b.given - 1.25", "too_few_items"],
    ["a.given != b.given - 1.25", "too_few_items"],
    ["a.given >= b.given - 0.1", "unmet"],
    ["b.given >= a.given + 3", "unmet"],
  ])("%s: %s", async (text, outcome) => {
    expect(await outcomeOf(worse, text)).toMatchObject({ require: text, outcome, passed: outcome === "passed" });
  });

  test("a model is called worse only when it is", async () => {
    expect((await outcomeOf(worse, "a.given >= b.given")).reason).toMatch(/^a is worse than b/);
    expect((await outcomeOf(worse, "b.given >= a.given + 3")).reason).not.toContain("worse");
  });

  test.each([1, 5, 30])("agreeing on %d items does not show that a model is as good", async (count) => {
    const { passed, reason } = await outcomeOf(
      rows(count, () => ({ a: "5", b: "5" })),
      "a.given >= b.given - 0.1",
    );
    expect([passed, reason.slice(0, 13)]).toEqual([false, "Too few items"]);
  });

  test("a mean that only rounding puts below its threshold passes, and a near miss shows its digits", async () => {
    const records = rows(10, (at) => ({ a: at % 2 ? "0.1" : "0.7" }));
    expect((await outcomeOf(records, "a.given >= 0.4")).passed).toBe(true);
    expect(
      (
        await outcomeOf(
          rows(2, () => ({ a: "0.29999" })),
          "a.given >= 0.3",
        )
      ).reason,
    ).toContain("0.29999");
  });

  test.each([
    [null, "b has 1 missing answer"],
    ["broken", "b has 1 failed score"],
  ])("one answer of %s fails every gate on its model, and no other", async (answer, reason) => {
    const records = [...worse, { question: "last", a: "2", b: answer }];
    for (const text of ["b.given >= 0", "b.given > a.given", "a.given < b.given"]) {
      expect(await outcomeOf(records, text)).toMatchObject({
        passed: false,
        outcome: "incomplete",
        reason: expect.stringContaining(reason),
      });
    }
    expect((await outcomeOf(records, "a.given >= 2")).passed).toBe(true);
  });

  test("a metric named only in a gate is computed", async () => {
    const { metrics } = await evaluateGiven(worse, { require: ["a.json_valid >= 0.9"] });
    expect(Object.keys(metrics)).toEqual(["given", "json_valid"]);
  });

  test.each([
    ["a.json_valid >= 90", "pass"],
    ["a.json_valid == -1", "pass"],
    ["a.json_valid >= b.json_valid + 1", "pass"],
    ["a.json_valid >= b.json_valid - 1", "fail"],
    ["a.json_valid < 2", "fail"],
    ["a.json_valid != 2", "fail"],
  ])("%s is refused, as it could never %s", async (gate, outcome) => {
    const message = `could never ${outcome}: json_valid runs from 0 to 1.`;
    await expect(evaluateGiven(worse, { require: [gate] })).rejects.toThrow(message);
  });

  test("a number off the scale that a function's scores show draws a warning", async () => {
    const metrics = [{ name: "polite", score: () => true }];
    const { warnings } = await evaluateGiven(worse, { metrics, require: ["a.polite >= 90"] });
    expect(warnings).toEqual(["The number in 'a.polite >= 90' is off the scale: polite runs from 0 to 1."]);
  });
});

test("a tool that no answer calls, and reasoning that is scored as the answer, draw warnings", async () => {
  const table = await tableOf([
    { prompt: "Dim it", a: [{ name: "dim_light", arguments: {} }], b: "<think>Hm</think>No" },
  ]);
  const warningsFor = async (tool) =>
    (await evaluate(table, { metrics: ["trajectory_single_tool_use"], tool })).warnings;
  const reasoning = expect.stringContaining("opens 1 answer of b counts as part of the answer");
  expect(await warningsFor("dim_light")).toEqual([reasoning]);
  expect(await warningsFor("dim")).toEqual([
    reasoning,
    'No answer calls "dim". Did you mean "dim_light"? The tools called are dim_light.',
  ]);
});

test("a model named like a method of every object has the item's context", async () => {
  const table = await tableOf([{ prompt: "Hi", context: "Ours", a: "x", constructor: "y" }]);
  table.items[0].answerContexts = { a: "Its own" };
  const metric = { name: "given", inputs: ["context"], score: (_, { context }) => context.length };
  const { models } = (await evaluate(table, { metrics: [metric] })).metrics.given;
  expect([models.a.mean, models.constructor.mean]).toEqual([7, 4]);
});

test("a signal stops a run of the user's own function", async () => {
  const table = await tableOf("prompt,a\nOne,x\nTwo,y");
  const stop = new AbortController();
  const metrics = [{ name: "slow", score: () => stop.abort(new Error("Enough")) ?? 1 }];
  await expect(evaluate(table, { metrics, signal: stop.signal })).rejects.toThrow("Enough");
});

test("half a table is refused", async () => {
  await expect(evaluate({ models: ["a"], items: [] })).rejects.toThrow("This needs a table");
});
