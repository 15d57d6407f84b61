import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { krippendorffAlpha } from "./agreement.ts";
import { detectableWinRate } from "./plan.ts";
import { summarize } from "./summarize.ts";
import { describeNotice, describePanel, describeVerdict, percent } from "./wording.ts";

const repeat = (count, ranks) => Array.from({ length: count }, () => ({ ranks }));
const numbered = (votes, rater = () => "r") =>
  votes.map((vote, index) => ({ item: String(index), rater: rater(index), ...vote }));
const record = (wins, losses, ties) => [
  ...repeat(wins, { a: 1, b: 2 }),
  ...repeat(losses, { a: 2, b: 1 }),
  ...repeat(ties, { a: 1, b: 1 }),
];
const figure = (summary, name) => Object.fromEntries(summary.models.map((model) => [model.name, model[name]]));
const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 6)]));

describe("the rule", () => {
  test.each([
    [38, 12, 10, false, 0.433333, 0.390929, "winner", null],
    [36, 14, 10, false, 0.366667, 0.390929, "undecided", 8],
    [36, 14, 10, true, 0.366667, 0.264104, "winner", null],
    [13, 10, 7, true, 0.1, 0.358249, "inconclusive", 875],
    [120, 115, 65, false, 0.016667, 0.16968, "level", null],
    [15, 0, 0, false, 1, 0.95998, "winner", null],
    [0, 0, 43, false, 0, 0.199753, "level", null],
    [0, 0, 42, false, 0, 0.204509, "undecided", 1],
  ])("%i wins, %i losses, %i ties, final %s", (wins, losses, ties, final, margin, halfWidth, status, votesNeeded) => {
    const votes = numbered(record(wins, losses, ties));
    const orders = fc.sample(fc.shuffledSubarray(votes, { minLength: votes.length }), { seed: 1, numRuns: 5 });
    for (const order of [votes, ...orders]) {
      const { verdict, pairs } = summarize(order, { final });
      expect(verdict).toMatchObject({ status, leader: "a", votesNeeded });
      expect(pairs).toMatchObject([{ a: "a", b: "b", items: votes.length, wins, losses, ties }]);
      expect(Math.abs(2 * pairs[0].winRate - 1 - margin)).toBeLessThan(1e-6);
      expect(Math.abs(2 * (pairs[0].winRate - pairs[0].low) - halfWidth)).toBeLessThan(1e-6);
    }
  });

  test("fourteen wins in a row are one too few, and the interval is clipped", () => {
    const { verdict, pairs } = summarize(numbered(record(14, 0, 0)));
    expect(verdict).toMatchObject({ status: "undecided", votesNeeded: null });
    expect(pairs[0]).toMatchObject({ winRate: 1, low: expect.closeTo(1 - 1.005286 / 2, 6), high: 1 });
  });

  test("many raters on one item, and the items of one group, are one observation", () => {
    const oneItem = repeat(40, { a: 1, b: 2 }).map((vote, index) => ({ ...vote, item: "1", rater: `r${index}` }));
    const oneGroup = numbered(record(40, 0, 0)).map((vote) => ({ ...vote, group: "chat" }));
    for (const votes of [oneItem, oneGroup]) {
      expect(summarize(votes)).toMatchObject({ verdict: { status: "undecided" }, votes: 40, pairs: [{ items: 1 }] });
    }
  });

  test("a winner must beat every rival, and level names only the unbeaten", () => {
    const votes = [...repeat(200, { a: 1, b: 2, c: 3 }), ...repeat(198, { a: 2, b: 1, c: 3 })];
    expect(summarize(numbered(votes)).verdict).toMatchObject({ status: "level", among: ["a", "b"], rival: "b" });
    expect(summarize(numbered(votes.slice(0, 30))).verdict).toMatchObject({ status: "winner", leader: "a" });
  });

  test("a dead heat is said to be one", () => {
    const { verdict } = summarize(numbered(record(3, 3, 0)));
    expect(verdict.deadHeat).toEqual(["a", "b"]);
    expect(verdict.sentence).toBe("Too close to call yet; a and b are in a dead heat; 6 votes, 1 rater.");
  });

  test("models that never met get no winner and no common order", () => {
    const summary = summarize(numbered([...repeat(50, { a: 1, b: 2 }), ...repeat(50, { c: 1, d: 2 })]));
    expect(summary.verdict).toMatchObject({ status: "undecided", votesNeeded: null });
    expect(summary.notices).toEqual([
      {
        kind: "neverMet",
        sets: [
          ["a", "b"],
          ["c", "d"],
        ],
      },
    ]);
  });

  test("with no votes there is no leader", () => {
    expect(summarize([])).toMatchObject({
      verdict: { status: "undecided", leader: null },
      votes: 0,
      models: [],
      pairs: [],
    });
  });
});

describe("the panel guard", () => {
  const fourInFive = (index) => (index % 5 < 4 ? "keen" : index % 2 ? "r2" : "r3");

  test("holds back a winner that only the keenest rater sees", () => {
    const votes = Array.from({ length: 100 }, (_, index) => ({
      ranks: index % 10 === 9 ? { a: 2, b: 1 } : { a: 1, b: 2 },
    }));
    const summary = summarize(numbered(votes, fourInFive));
    expect(summary.verdict).toMatchObject({ status: "undecided", needsOtherRaters: true, votesNeeded: null });
    expect(summary.warnings).toEqual(["keen cast 80% of the votes, so the result must also hold without them."]);
  });

  test("lets it through when the others bear it out", () => {
    expect(summarize(numbered(record(100, 0, 0), fourInFive)).verdict.status).toBe("winner");
  });

  test("level needs twenty items from the others", () => {
    expect(summarize(numbered(record(0, 0, 95), fourInFive)).verdict.status).toBe("undecided");
    expect(summarize(numbered(record(0, 0, 100), fourInFive)).verdict.status).toBe("level");
  });
});

describe("the figures", () => {
  const votes = numbered([
    { ranks: { A: 1, B: 2, C: 3 }, unacceptable: ["B", "C"] },
    { ranks: { B: 1, A: 2 }, unacceptable: ["C"] },
    { ranks: { A: 1, B: 1, C: 3 } },
  ]);

  test("a hopeless answer earns nothing", () => {
    const summary = summarize(votes);
    expect(figure(summary, "points")).toEqual(near({ A: 75, B: 175 / 3, C: 0 }));
    expect(figure(summary, "borda")).toEqual({ A: 10.5, B: 8.5, C: 1 });
    expect(figure(summary, "firsts")).toEqual({ A: 1, B: 1, C: 0 });
    expect(figure(summary, "acceptable")).toEqual(near({ A: 1, B: 2 / 3, C: 1 / 3 }));
    expect(summary.pairs[2]).toMatchObject({ a: "B", b: "C", wins: 2, losses: 0, ties: 0, bothBad: 1 });
  });

  test("a flag overrides the rank", () => {
    const summary = summarize([{ item: "1", ranks: { a: 1, b: 2 }, unacceptable: ["a"] }]);
    expect(summary.verdict.leader).toBe("b");
    expect(figure(summary, "borda")).toEqual({ a: 0, b: 1 });
  });

  test("Borda takes other points, and only votes that ranked all the models", () => {
    expect(figure(summarize(votes, { points: [10, 1, 0] }), "borda")).toEqual({ A: 16.5, B: 15.5, C: 0 });
    const pairwise = numbered([{ ranks: { a: 1, b: 2 } }, { ranks: { b: 1, c: 2 } }]);
    expect(figure(summarize(pairwise), "borda")).toEqual({ a: null, b: null, c: null });
    expect(() => summarize(votes, { points: [1, 2, 5] })).toThrow("best first");
  });

  test("it is said when the top Borda total is not the leader's", () => {
    const split = [
      ...repeat(4, { a: 1, b: 2, c: 3 }),
      ...repeat(3, { b: 1, a: 2, c: 3 }),
      ...repeat(2, { c: 1, b: 2, a: 3 }),
    ];
    const summary = summarize(
      numbered([...split, ...repeat(1, { a: 1, c: 2, b: 3 }), ...repeat(1, { c: 1, b: 2, a: 3 })]),
    );
    expect(summary.verdict.leader).toBe("b");
    expect(summary.notices).toEqual([{ kind: "bordaDiffers", top: ["a"] }]);
  });

  test("a draw is one comparison, and half a win each", () => {
    const summary = summarize(numbered(record(2, 1, 1)));
    expect(summary.pairs[0]).toMatchObject({ items: 4, winRate: 0.625 });
    expect(figure(summary, "strength")).toEqual(near({ a: 0.625, b: 0.375 }));
  });

  test("an unbeaten model's strength is finite", () => {
    expect(figure(summarize(numbered(record(3, 0, 0))), "strength")).toEqual(near({ a: 0.875, b: 0.125 }));
  });

  test("strength orders the models where some never met", () => {
    const chain = [
      ...[...repeat(6, { top: 1, good: 2 }), ...repeat(4, { top: 2, good: 1 })],
      ...[...repeat(9, { good: 1, poor: 2 }), ...repeat(1, { good: 2, poor: 1 })],
    ];
    const summary = summarize(numbered(chain));
    expect(figure(summary, "points")).toEqual(near({ top: 60, good: 65, poor: 10 }));
    expect(figure(summary, "strength")).toEqual(near({ top: 13.5 / 23.5, good: 9 / 23.5, poor: 1 / 23.5 }));
    expect(summary.models.map(({ name }) => name)).toEqual(["top", "good", "poor"]);
  });

  test("agreement is Krippendorff's alpha, from twenty items on", () => {
    expect(
      krippendorffAlpha([
        [1, 1],
        [1, 0],
        [-1, -1],
        [1, -1, 0],
      ]),
    ).toBeCloseTo(0.483871, 6);
    const twice = (votes, again = votes) => [...numbered(votes, () => "r1"), ...numbered(again, () => "r2")];
    expect(summarize(twice(record(10, 9, 0))).agreement).toBeNull();
    expect(summarize(twice(record(20, 0, 0))).agreement).toBeNull();
    expect(summarize(twice(record(10, 10, 0))).agreement).toBe(1);
    const opposed = summarize(twice(record(10, 10, 0), record(10, 10, 0).reverse()));
    expect(opposed.notices).toEqual([{ kind: "lowAgreement", agreement: expect.closeTo(-0.95, 9) }]);
  });

  test.each([
    [47, 70],
    [83, 65],
    [186, 60],
  ])("%i items detect a win rate of %i in 100", (items, winRate) => {
    expect(Math.round(100 * detectableWinRate(items, 2, 1))).toBe(winRate);
  });
});

describe("the words", () => {
  const inTurn = (index) => `r${(index % 3) + 1}`;

  test.each([
    [record(38, 12, 10), {}, "a wins: preferred to b 72% of the time, 52 to 91%; 60 votes, 3 raters."],
    [
      record(36, 14, 10),
      {},
      "Too close to call yet: about 8 more votes; a leads, preferred to b 68% of the time, 49 to 88%; 60 votes, 3 raters.",
    ],
    [
      record(13, 10, 7),
      { final: true },
      "Inconclusive: it would take about 875 more items to tell; a leads, preferred to b 55% of the time, 37 to 73%; 30 votes, 3 raters.",
    ],
    [record(1, 0, 0), {}, "Too close to call yet; 1 vote, 1 rater."],
    [record(0, 0, 43), {}, "a and b are level: any gap is under 60:40; 43 votes, 3 raters."],
    [
      Array(43).fill({ ranks: {}, unacceptable: ["a", "b"] }),
      {},
      "a and b are level, and all poor: any gap is under 60:40; 43 votes, 3 raters.",
    ],
  ])("sentence %#", (votes, options, sentence) => {
    expect(summarize(numbered(votes, inTurn), options).verdict.sentence).toBe(sentence);
  });

  test("a winner that is mostly unacceptable is the best of a poor field", () => {
    const votes = [
      ...Array(20).fill({ ranks: { a: 1 }, unacceptable: ["b"] }),
      ...Array(21).fill({ ranks: {}, unacceptable: ["a", "b"] }),
    ];
    expect(summarize(numbered(votes)).verdict.sentence).toMatch(/^a wins, the best of a poor field: /);
  });

  test("in Japanese", () => {
    const summary = summarize(numbered(record(38, 12, 10), inTurn));
    expect(describeVerdict(summary, "ja")).toBe("a の勝ちです。b に対する勝率は72%（52〜91%）。60票、評価者3人。");
    expect(describePanel(summary, "ja")).toBe("この結果は、r1、r2、r3 の好みを表しています。");
    expect(describeNotice({ kind: "skipped", items: 1200 }, "ja")).toBe(
      "スキップされた1,200件のお題を予定から外しました。",
    );
  });

  test("rounding never hides which side of a half a figure is on", () => {
    expect([0.5, 0.5001, 0.4999, 0.503, 0.717].map(percent)).toEqual(["50", "50.1", "49.9", "50.3", "72"]);
  });
});

describe("any votes", () => {
  const names = ["a", "b", "__proto__", "constructor", "甲"];
  const vote = fc
    .record({
      item: fc.integer({ min: 1, max: 30 }).map(String),
      rater: fc.constantFrom("r1", "r2", "r3"),
      places: fc.uniqueArray(fc.tuple(fc.constantFrom(...names), fc.integer({ min: 0, max: 3 })), {
        minLength: 2,
        selector: ([name]) => name,
      }),
    })
    .map(({ places, ...rest }) => ({
      ...rest,
      ranks: Object.fromEntries(places),
      unacceptable: places.filter(([, rank]) => rank === 0).map(([name]) => name),
    }));
  const rounded = (value) =>
    JSON.parse(JSON.stringify(value, (_, it) => (typeof it === "number" ? Math.round(it * 1e6 + 0.123) : it)));

  test("give finite figures that do not depend on their order", () => {
    fc.assert(
      fc.property(fc.array(vote, { minLength: 1, maxLength: 80, size: "max" }), (votes) => {
        const summary = summarize(votes);
        expect(summary.models.reduce((sum, { strength }) => sum + strength, 0)).toBeCloseTo(1, 9);
        for (const { low, winRate, high } of summary.pairs)
          expect(0 <= low && low <= winRate && winRate <= high && high <= 1).toBe(true);
        const { verdict, models, pairs } = summarize(votes.toReversed());
        expect(rounded([verdict.status, verdict.leader, models, pairs])).toEqual(
          rounded([summary.verdict.status, summary.verdict.leader, summary.models, summary.pairs]),
        );
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test.each([
    [{ ranks: { a: 1, b: 2 } }, "Vote 1 has no `item`."],
    [{ item: "1" }, "Vote 1 has no `ranks`"],
    [{ item: "1", ranks: { a: 1, b: "2" } }, 'Vote 1 needs a number as the rank of "b".'],
    [{ item: "1", ranks: { a: 1, b: Number.NaN } }, 'Vote 1 needs a number as the rank of "b".'],
    [{ item: "1", ranks: { a: 1, b: 2 }, unacceptable: "b" }, "needs a list"],
  ])("that are malformed are refused: %j", (malformed, message) => {
    expect(() => summarize([malformed])).toThrow(message);
  });
});

test("says that no model leads where preferences run in a circle", () => {
  const beats = (winner, loser, wins) => [
    ...repeat(wins, { [winner]: 1, [loser]: 2 }),
    ...repeat(100 - wins, { [winner]: 2, [loser]: 1 }),
  ];
  const { verdict } = summarize(numbered([...beats("a", "b", 60), ...beats("b", "c", 60), ...beats("c", "a", 52)]));
  expect(verdict.sentence).toContain(
    "no model is ahead of all the others, and a comes nearest, preferred to its closest rival, c, 48%",
  );
});
