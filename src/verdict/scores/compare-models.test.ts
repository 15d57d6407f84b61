import { randomBeta, randomLcg, randomLogNormal } from "d3-random";
import { describe, expect, test } from "vitest";
import { ScoreColumnWriter } from "../../metrics/score-column.ts";
import { compareModels } from "./compare-models.ts";
import { createResampler } from "./corpus-bootstrap.ts";
import { createSample } from "./sample.ts";

const RUNS = 1000;
const SIZES = [5, 10, 30, 200];
/** 95% and 5%, with room for the error of the simulation itself. */
const [LEAST_COVERAGE, MOST_FALSE] = [0.94, 0.06];

const resample = createResampler(64);

function compare(rows, { bounds = { min: 0, max: 1 }, groupOf = () => undefined, corpus } = {}) {
  const writers = rows[0].map(() => new ScoreColumnWriter(rows.length, corpus?.width));
  for (const [item, row] of rows.entries()) {
    for (const [model, score] of row.entries()) {
      writers[model].write(item, corpus ? corpus.score(score) : score);
      if (corpus) writers[model].writeStatistics(item, score);
    }
  }
  const metric = { columns: writers.map(({ column }) => column), bounds, direction: "higher", corpus };
  return compareModels(metric, createSample([...rows.keys()], groupOf), resample);
}

function isClear(comparison) {
  const [leader, ...rivals] = comparison.rank([..."abcde"]);
  return rivals.every((rival) => comparison.difference(leader, rival).clear);
}

/** The share of simulated tables of which each check is true. */
function simulate(size, drawRow, checks, options) {
  const random = randomLcg(size);
  const counts = checks.map(() => 0);
  for (let run = 0; run < RUNS; run++) {
    const comparison = compare(
      Array.from({ length: size }, () => drawRow(random)).flatMap((row) => row.rows ?? [row]),
      options,
    );
    for (const [at, check] of checks.entries()) counts[at] += Number(check(comparison));
  }
  return counts.map((count) => count / RUNS);
}

const covers = ({ low, high }, truth) => low !== null && low <= truth && truth <= high;
const beta = (random, a, b) => randomBeta.source(random)(a, b)();
const coin = (random, chance) => Number(random() < chance);

/** Ways to draw a score, each with its true mean. */
const SCORES = {
  "a fair coin": [(random) => coin(random, 0.5), 0.5],
  "nearly always right": [(random) => coin(random, 0.97), 0.97],
  "seldom right": [(random) => coin(random, 0.08), 0.08],
  "bell-shaped": [(random) => beta(random, 6, 9), 0.4],
  skewed: [(random) => beta(random, 0.3, 2.7), 0.1],
  "low, with a rare perfect score": [(random) => (coin(random, 0.03) ? 1 : random() / 10), 0.03 + 0.97 * 0.05],
  "high, with a rare zero": [(random) => (coin(random, 0.05) ? 0 : beta(random, 8, 2)), 0.95 * 0.8],
};

describe.each(SIZES)("with %d items", (size) => {
  test.each(Object.entries(SCORES))(
    "equal models, %s: intervals cover, and a lead is seldom clear",
    (_, [draw, mean]) => {
      const [ofMean, ofDifference, clear] = simulate(size, (random) => [draw(random), draw(random)], [
        (comparison) => covers(comparison.figuresOf(0), mean),
        (comparison) => covers(comparison.difference(0, 1), 0),
        isClear,
      ]);
      expect(ofMean).toBeGreaterThan(LEAST_COVERAGE);
      expect(ofDifference).toBeGreaterThan(LEAST_COVERAGE);
      expect(clear).toBeLessThan(MOST_FALSE);
    },
  );

  test.each([
    ["nearly always right", "a fair coin"],
    ["bell-shaped", "skewed"],
    ["high, with a rare zero", "bell-shaped"],
    ["skewed", "low, with a rare perfect score"],
  ])("the difference of %s and %s is covered", (first, second) => {
    const [[drawFirst, firstMean], [drawSecond, secondMean]] = [SCORES[first], SCORES[second]];
    const [coverage] = simulate(size, (random) => [drawFirst(random), drawSecond(random)], [
      (comparison) => covers(comparison.difference(0, 1), firstMean - secondMean),
    ]);
    expect(coverage).toBeGreaterThan(LEAST_COVERAGE);
  });

  test("a model that agrees except for a rare failure is covered", () => {
    const drawRow = (random) => [random() < 0.02 ? 0 : 0.9, 0.9];
    const [coverage] = simulate(size, drawRow, [(comparison) => covers(comparison.difference(0, 1), -0.018)]);
    expect(coverage).toBeGreaterThan(LEAST_COVERAGE);
  });

  test.each([0.01, 0.03, 0.06, 0.1])(
    "a model that is a little better but fails %d of the time is seldom clear",
    (rate) => {
      const drawRow = (random) => [random() < rate ? 0 : 0.9, 0.9 * (1 - rate) + (random() - 0.5) / 10];
      expect(simulate(size, drawRow, [isClear])[0]).toBeLessThan(MOST_FALSE);
    },
  );

  test("the best of five equal models is seldom clear", () => {
    const [clear] = simulate(size, (random) => Array.from({ length: 5 }, random), [isClear]);
    expect(clear).toBeLessThan(0.02);
  });

  test("repeating each item in a group adds no certainty", () => {
    const drawGroup = (random) => ({ rows: Array(4).fill([random(), random()]) });
    const checks = [(comparison) => covers(comparison.figuresOf(0), 0.5), isClear];
    const [coverage, clear] = simulate(size, drawGroup, checks, { groupOf: (item) => item >> 2 });
    expect(coverage).toBeGreaterThan(LEAST_COVERAGE);
    expect(clear).toBeLessThan(MOST_FALSE);
  });

  test("a skewed score with no upper end is covered", () => {
    const drawRow = (random) => [randomLogNormal.source(random)(0, 0.5)()];
    const checks = [(comparison) => covers(comparison.figuresOf(0), Math.exp(0.125))];
    expect(simulate(size, drawRow, checks, { bounds: { min: 0, max: null } })[0]).toBeGreaterThan(LEAST_COVERAGE);
  });
});

// 200 items are more than the resampler's blocks here.
test.each([10, 30, 200])("the corpus bootstrap covers a ratio of sums, and a difference, with %d items", (size) => {
  const corpus = { width: 2, score: (sums) => sums[0] / sums[1] };
  const drawRow = (random) => {
    const [length, ease] = [5 + Math.floor(40 * random() ** 2), beta(random, 2, 3)];
    const countHits = (chance) => Array.from({ length }, () => coin(random, chance)).reduce((sum, hit) => sum + hit);
    return [ease, 0.75 * ease].map((chance) => [countHits(chance), length]);
  };
  const within = ({ corpusLow: low, corpusHigh: high }, truth) => covers({ low, high }, truth);
  const checks = [
    (comparison) => within(comparison.figuresOf(0), 0.4),
    (comparison) => within(comparison.difference(0, 1), 0.1),
  ];
  for (const coverage of simulate(size, drawRow, checks, { corpus })) expect(coverage).toBeGreaterThan(0.93);
});

test("pairing finds a small lead on items whose difficulty varies widely", () => {
  const drawRow = (random) => {
    const ease = 0.8 * random();
    return [ease + 0.05 + 0.1 * random(), ease + 0.1 * random()];
  };
  expect(simulate(50, drawRow, [isClear])[0]).toBeGreaterThan(0.95);
});

test("five wins in five are not clear, and six in six are, as in a sign test", () => {
  expect([5, 6].map((size) => isClear(compare(Array(size).fill([1, 0]))))).toEqual([false, true]);
});

test("models that agree on five items could still differ by half the scale", () => {
  const { mean, low, high, clear } = compare(Array(5).fill([1, 1])).difference(0, 1);
  expect([mean, low, high, clear]).toEqual([0, expect.closeTo(-0.5218, 4), expect.closeTo(0.5218, 4), false]);
});
