import fc from "fast-check";
import { expect, test } from "vitest";
import { shortestFloat } from "./shortest-float.ts";

test("a score has the fewest digits that give back its 32-bit float", () => {
  fc.assert(
    fc.property(fc.noBias(fc.integer({ min: -(2 ** 30), max: 2 ** 30 })), fc.nat(6), (digits, shift) => {
      const float = Math.fround(digits / 2 ** 28 / 10 ** shift);
      const written = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((count) => Number(float.toPrecision(count)));
      const shortest = written.find((number) => Math.fround(number) === float);
      expect(Math.fround(shortestFloat(float))).toBe(float);
      expect(String(shortestFloat(float))).toHaveLength(String(shortest).length);
    }),
    { seed: 23, numRuns: 3000 },
  );
});

test.each([0, 1, -2, 0.33, 0.113395825, 3.4e38, 1e-30])("%s stays as it is", (score) => {
  expect(shortestFloat(score)).toBe(score);
});
