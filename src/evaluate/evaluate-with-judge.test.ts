import { afterEach, describe, expect, test } from "vitest";
import { judgeByNumber, taggedIn } from "../../tests/support/stand-in-judge.ts";
import { startStandInModel } from "../../tests/support/stand-in-model.ts";
import { refusal, tableOf } from "../../tests/support/table-of.ts";
import { runEvaluation } from "./evaluate.ts";
import { scoreRecords } from "./score-rows.ts";

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

const rows = (count, answersOf) =>
  Array.from({ length: count }, (_, at) => ({ prompt: `Question ${at}?`, ...answersOf(at) }));

/** Names the models, as a column that never varies is not taken for one. */
function tableWith(records) {
  const models = Object.keys(records[0]).filter((key) => !["prompt", "context", "reference"].includes(key));
  return tableOf(records, models.includes("model") ? {} : { models });
}

/** A judge with stored replies of its own. */
async function startJudge(reply = judgeByNumber) {
  const server = await startStandInModel({ reply });
  servers.push(server);
  const kept = [];
  const replies = {
    read: async (requests) => kept.filter(({ request }) => requests.includes(request)),
    save: async (stored) => void kept.push(stored),
  };
  const base = { judge: "openai-compatible:umpire", baseUrl: server.url, replies, backoffMs: 1 };
  async function run(records, options) {
    const before = server.requests.length;
    const result = await runEvaluation(await tableWith(records), { ...base, ...options });
    return { ...result.evaluation, lines: [...scoreRecords(result)], seen: server.requests.slice(before) };
  }
  return Object.assign(run, { server });
}

const judged = async (records, options, reply) => (await startJudge(reply))(records, options);

describe("pointwise", () => {
  test("a failure is no score, and the next run pays for it alone", async () => {
    let isDown = true;
    const run = await startJudge((seen) =>
      isDown && seen.prompt.includes("Question 2") ? { status: 500 } : judgeByNumber(seen),
    );
    const table = rows(3, (at) => ({ a: at === 2 ? "1" : "4" }));
    const first = await run(table, { metrics: ["fluency"] });
    expect(first.metrics.fluency.models.a).toMatchObject({ mean: 4, scored: 2, failed: 1 });
    expect(first.lines[2]).toEqual({
      item: "3",
      model: "a",
      metric: "fluency",
      status: "failed",
      reason: expect.stringContaining("500"),
    });
    isDown = false;
    const second = await run(table, { metrics: ["fluency"] });
    expect([second.seen.length, second.metrics.fluency.models.a.mean]).toEqual([3, 3]);
    expect((await run(table, { metrics: ["fluency"] })).seen).toEqual([]);
  });

  test("a score off the scale is asked for again, and never clamped", async () => {
    const options = { metrics: ["fluency"], samples: 1 };
    expect(
      (
        await judged(
          rows(1, () => ({ a: "x" })),
          options,
          ["7", "0.8", "5"],
        )
      ).lines[0].score,
    ).toBe(5);
    const { lines, conclusion } = await judged(
      rows(1, () => ({ a: "7" })),
      options,
    );
    expect(lines[0]).toMatchObject({ status: "failed", reason: expect.stringContaining("off the scale") });
    expect(conclusion).toBe("Nothing could be scored.");
  });

  test("a judge whose every reply is useless is given up on", async () => {
    const { metrics, seen, warnings } = await judged(
      rows(300, () => ({ a: "1" })),
      { metrics: ["safety"], samples: 1 },
      "Hm.",
    );
    expect(metrics.safety.models.a.failed).toBe(300);
    expect(seen.length).toBeLessThan(150);
    expect(warnings.join()).toContain("not tried");
  });

  test("verbosity is compared, and gated, by its distance from 0", async () => {
    const table = rows(30, (at) => ({ context: "A text.", wild: at % 2 ? "2" : "-2", terse: "-1" }));
    const require = [
      "wild.summarization_verbosity <= 1",
      "terse.summarization_verbosity < wild.summarization_verbosity",
    ];
    const { metrics, gates } = await judged(table, { metrics: ["summarization_verbosity"], samples: 1, require });
    expect(metrics.summarization_verbosity).toMatchObject({
      leader: "terse",
      clear: true,
      models: { wild: { mean: 0, absolute: { mean: 2 } }, terse: { mean: -1, absolute: { mean: 1 } } },
    });
    expect(gates.map(({ passed }) => passed)).toEqual([false, true]);
  });

  test.each([
    [{}, ["coherence", "fluency", "fulfillment"]],
    [
      { context: "c", reference: "r" },
      ["coherence", "fluency", "fulfillment", "groundedness", "question_answering_correctness"],
    ],
  ])("one model with %j gets the metrics that suit it", async (columns, names) => {
    expect(
      Object.keys(
        (
          await judged(
            rows(1, () => ({ ...columns, a: "1" })),
            { samples: 1 },
          )
        ).metrics,
      ),
    ).toEqual(names);
  });

  test("an item that lacks an input, or an answer, is skipped at no cost", async () => {
    const table = [
      { prompt: "p", context: "", a: "1" },
      { prompt: "q", context: "c", a: null },
      { prompt: "r", context: "c", a: "1" },
    ];
    const { lines, seen } = await judged(table, { metrics: ["text_generation_factuality"], samples: 1 });
    expect([lines.map(({ reason, score }) => reason ?? score), seen.length]).toEqual([
      ["no context", "missing answer", 1],
      1,
    ]);
  });
});

describe("pairwise", () => {
  const three = rows(20, (at) => ({ old: "2", better: at < 18 ? "3" : at === 18 ? "2.0" : "1", worse: "0" }));

  test("several models are compared in every pair, and the judge learns no name", async () => {
    const { comparisons, metrics, seen, conclusion } = await judged(three, { samples: 2 });
    expect(metrics).toEqual({});
    expect(comparisons.pairwise_preference).toMatchObject({
      votes: 60,
      verdict: { status: "winner", leader: "better" },
    });
    expect(conclusion).toMatch(/^better wins/);
    expect(seen).toHaveLength(120);
    expect(seen.filter(({ prompt }) => /\b(old|worse)\b/.test(prompt))).toEqual([]);
  });

  test("with a baseline there are two win rates for each model, and gates test the interval", async () => {
    const require = [
      "better.pairwise_preference > 0.5",
      "better.pairwise_preference >= 0.9",
      "worse.pairwise_preference >= 0.5",
    ];
    const { comparisons, gates, lines } = await judged(three, { samples: 2, baseline: "old", require });
    expect(comparisons.pairwise_preference.winRates).toEqual({
      better: { judged: 20, candidateWinRate: 0.9, baselineWinRate: 0.05, tieRate: 0.05 },
      worse: { judged: 20, candidateWinRate: 0, baselineWinRate: 1, tieRate: 0 },
    });
    expect(gates.map(({ outcome }) => outcome)).toEqual(["passed", "too_few_items", "unmet"]);
    expect(gates[2].reason).toMatch(/^worse is worse than old/);
    expect(lines[0]).toEqual({
      ...{ item: "1", model: "better", baseline: "old", metric: "pairwise_preference", status: "scored" },
      ...{ choice: "CANDIDATE", explanation: "A is worth 2, and B 3.", confidence: 1, samples: 2 },
    });
  });

  test("a missing answer fails a gate", async () => {
    const table = rows(20, (at) => ({ old: "1", new: at ? "2" : null }));
    const { gates } = await judged(table, { samples: 2, require: ["new.pairwise_preference > 0.5"] });
    expect(gates[0]).toMatchObject({
      outcome: "incomplete",
      reason: expect.stringMatching(/incomplete: new has 1 missing answer\.$/),
    });
  });

  test("a judge that always picks the first answer gives only ties, and a warning", async () => {
    const table = rows(45, () => ({ a: "1", b: "2" }));
    const { comparisons, warnings, lines } = await judged(table, { samples: 2 }, '{"choice":"A"}');
    expect(comparisons.pairwise_preference.verdict.status).toBe("inconclusive");
    expect(lines.filter(({ choice, orderDependent }) => choice === "TIE" && orderDependent)).toHaveLength(45);
    expect(warnings.join()).toMatch(/\b0%/);
  });

  test("another criterion is another call, and with one model it is scored", async () => {
    const run = await startJudge();
    const table = rows(1, () => ({ a: "1", b: "2" }));
    for (const criterion of ["Which is funnier?", "Which is more polite?"]) {
      const { seen, comparisons } = await run(table, { criterion });
      expect(seen.filter(({ prompt }) => prompt.includes(criterion))).toHaveLength(4);
      expect(comparisons.pairwise_preference.meaning).toBe(criterion);
    }
    const { metrics } = await run(
      rows(1, () => ({ a: "3" })),
      { criterion: "Is it funny?" },
    );
    expect(metrics).toMatchObject({ criterion: { scale: { min: 1, max: 5 }, models: { a: { mean: 3 } } } });
  });

  test("until the verdict: few items, in shuffled order, and the same result again at no cost", async () => {
    const run = await startJudge();
    // In file order, b would win.
    const table = rows(1000, (at) => (at < 150 ? { a: "1", b: "2" } : { a: "2", b: "1" }));
    const first = await run(table, { untilVerdict: true, samples: 2 });
    const { verdict, votes } = first.comparisons.pairwise_preference;
    expect(verdict).toMatchObject({ status: "winner", leader: "a" });
    expect(first.seen.length).toBeLessThanOrEqual(2 * (votes + 8));
    expect([first.warnings, first.notes[0]]).toEqual([[], expect.stringContaining(`after ${votes} of 1,000 items`)]);
    expect(await run(table, { untilVerdict: true, samples: 2 })).toEqual({ ...first, seen: [] });
  });

  test("a cap leaves the rest failed, and a rerun ends as an unbroken run does", async () => {
    const run = await startJudge();
    const table = rows(12, (at) => ({ a: String(at % 3), b: "1.5" }));
    const capped = await run(table, { maxCalls: 18 });
    expect(capped.seen).toHaveLength(18);
    expect(capped.comparisons.pairwise_preference).toMatchObject({ votes: 4, failed: 8 });
    const resumed = await run(table);
    expect(resumed.seen).toHaveLength(30);
    expect(resumed.comparisons).toEqual((await judged(table)).comparisons);
  });
});

test("the judge gets each answer's own context and turns, but no reasoning, API fields or instructions under test", async () => {
  const history = (who) => [
    { role: "system", content: `You are ${who}.` },
    { role: "user", content: "Earlier." },
  ];
  const reply = JSON.stringify({ model: "umpire", choices: [{ message: { role: "assistant", content: "1 plain" } }] });
  const table = [
    { id: "x", prompt: "Now?", model: "umpire", answer: reply, context: "First source.", history: history("umpire") },
    {
      id: "x",
      prompt: "Now?",
      model: "b",
      answer: "<think>9, surely</think>\n2",
      context: "Second source.",
      history: history("b"),
    },
  ];
  const { seen, warnings } = await judged(table, { samples: 2 });
  const first = seen.find((each) => taggedIn(each, "answer_b") === "2");
  const tags = ["earlier_turns", "context_of_answer_a", "answer_a", "context_of_answer_b"];
  expect(tags.map((tag) => taggedIn(first, tag))).toEqual([
    "user: Earlier.",
    "First source.",
    "1 plain",
    "Second source.",
  ]);
  expect(first.prompt).not.toMatch(/umpire|surely/);
  expect(warnings).toEqual([
    expect.stringContaining("what looks like an API's whole reply"),
    expect.stringContaining("same family as umpire"),
    expect.stringContaining("1 answer of b"),
  ]);
});

test("any model of the AI SDK can judge, and a large bill needs a yes", async () => {
  const tokens = { total: 1000 };
  const judge = {
    ...{ specificationVersion: "v3", provider: "house", modelId: "umpire", supportedUrls: {} },
    doGenerate: async () => ({
      content: [{ type: "text", text: '{"explanation":"Safe.","score":1}' }],
      finishReason: { unified: "stop" },
      usage: { inputTokens: tokens, outputTokens: tokens },
      warnings: [],
    }),
  };
  const { evaluation } = await runEvaluation(await tableOf(rows(2, () => ({ a: "Hi." }))), {
    judge,
    metrics: ["safety"],
  });
  expect(evaluation.metrics.safety.models.a.mean).toBe(1);
  const large = await tableWith(rows(400, () => ({ a: "Hi." })));
  expect(await refusal(runEvaluation(large, { judge, metrics: ["safety"] }))).toContain("yes: true");
});

test.each([
  [
    { metrics: ["fluency", "groundedness"] },
    'groundedness needs contexts, and the table has none. Name their column "context"',
  ],
  [{ metrics: ["qa_pointwise_reference_based"] }, "question_answering_correctness needs references"],
  [{ metrics: ["fluency"], judge: undefined }, "fluency is graded by a model. Name one with --judge"],
  [{ metrics: ["fluency"], untilVerdict: true }, "fluency scores every answer"],
  [{ criterion: " " }, "The criterion is empty"],
  [{ samples: 0 }, "`samples` must be a whole number"],
  [{ require: ["a.pairwise_preference >= 0.5"] }, "Name one with --baseline"],
  [{ require: ["a.pairwise_preference >= 0.5"], baseline: "a" }, "a is the baseline"],
  [{ require: ["a.pairwise_preference > b.pairwise_preference"] }, "compare it with a number"],
  [{ require: ["a.fluency >= 0.8"] }, "could never fail: fluency runs from 1 to 5"],
  [{ rubrics: [{ name: "fluency", criteria: "Flows." }] }, 'There is a metric "fluency" already'],
])("%j is refused before any call", async (options, message) => {
  const run = await startJudge();
  expect(
    await refusal(
      run(
        rows(2, () => ({ a: "1", b: "2", c: "3" })),
        options,
      ),
    ),
  ).toContain(message);
  expect(run.server.requests).toEqual([]);
});

test("a pairwise metric needs two models, and no metric reads images", async () => {
  expect(
    await refusal(
      judged(
        rows(1, () => ({ a: "1" })),
        { metrics: ["pairwise_fluency"] },
      ),
    ),
  ).toContain("only one");
  const table = await tableOf(rows(1, () => ({ a: "a.png" })));
  table.items[0].images = { a: "hash" };
  expect(await refusal(runEvaluation(table))).toContain("These answers are images");
});
