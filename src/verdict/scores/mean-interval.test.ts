import fc from "fast-check";
import { expect, test } from "vitest";
import { meanInterval } from "./mean-interval.ts";

const SHARE = { min: 0, max: 1 };
const UNBOUNDED = { min: null, max: null };
const repeat = (count, valueAt) => Float64Array.from({ length: count }, (_, at) => valueAt(at));

// The values are SciPy 1.17's `binomtest(hits, count).proportion_ci()`.
test.each([
  [0, 5, 0, 0.5218237501049814],
  [5, 5, 0.47817624989501856, 1],
  [3, 10, 0.06673951117773447, 0.652452850060008],
  [1, 30, 0.0008435709266493071, 0.17216945563341293],
  [199, 200, 0.9724581015424416, 0.9998734189719902],
  [720, 2037, 0.33267919878018876, 0.37466536312352605],
])("%d hits in %d give Clopper and Pearson's interval", (hits, count, low, high) => {
  expect(
    meanInterval(
      repeat(count, (at) => Number(at < hits)),
      SHARE,
    ),
  ).toEqual({
    mean: hits / count,
    low: expect.closeTo(low, 9),
    high: expect.closeTo(high, 9),
  });
});

test("with many values the interval is Student's, to a fiftieth of its width", () => {
  const { low, high } = meanInterval(
    repeat(10_000, (at) => (at + 0.5) / 10_000),
    SHARE,
  );
  const radius = (1.96 * Math.sqrt(1 / 12)) / 100;
  expect((0.5 - low) / radius).toBeGreaterThan(1);
  expect((high - low) / (2 * radius)).toBeLessThan(1.02);
});

test("too little gives no interval", () => {
  expect(meanInterval(repeat(0, Number), SHARE)).toEqual({ mean: null, low: null, high: null });
  expect(
    meanInterval(
      repeat(1, () => 0.5),
      SHARE,
    ),
  ).toEqual({ mean: 0.5, low: null, high: null });
  expect(meanInterval(repeat(4, Number), UNBOUNDED)).toEqual({ mean: 1.5, low: null, high: null });
  expect(
    meanInterval(
      repeat(29, () => 7),
      UNBOUNDED,
    ),
  ).toEqual({ mean: 7, low: null, high: null });
  expect(
    meanInterval(
      repeat(30, () => 7),
      UNBOUNDED,
    ),
  ).toEqual({ mean: 7, low: 7, high: 7 });
});

test("an interval holds its mean, stays on the scale and is never a point", () => {
  const score = fc.oneof(fc.constantFrom(0, 1, 0.1, 1 - 1e-16), fc.double({ min: 0, max: 1, noNaN: true }));
  fc.assert(
    fc.property(fc.array(score, { minLength: 1, maxLength: 8 }), fc.integer({ min: 2, max: 3000 }), (scores, count) => {
      const { mean, low, high } = meanInterval(
        repeat(count, (at) => scores[at % scores.length]),
        SHARE,
      );
      return 0 <= low && low <= mean && mean <= high && high <= 1 && high - low > 0.5 / count;
    }),
    { seed: 1, numRuns: 2000 },
  );
});
