import { expect, test } from "vitest";
import { assess, baselineOf } from "./gaps.ts";

function series(door, cpus, { memories = [100, 130, 400], transports = [] } = {}) {
  const outcomes = cpus.map((cpu, at) => ({ cpu, memory: memories[at], transport: transports[at] }));
  return { door, sizes: [100, 10_000, 100_000], outcomes };
}

const library = series("library", [0.2, 0.6, 4.2], { transports: [0.1, 0.3, 2.1] });

test.each([
  ["a slow start is no gap", series("cli", [5, 5.4, 9]), 1, []],
  ["a dear door", series("http", [0, 0.8, 8]), 2, [/^2.0 times the library's/]],
  [
    "transport is taken from both",
    series("vertex", [0, 0.5, 5], { transports: [0, 0.1, 1] }),
    2,
    [/4.0 s against 2.0/],
  ],
  ["time that outgrows the input", series("cli", [0, 0.2, 4]), 1, [/^processor time grows 20 times for 10/]],
  ["memory that does", series("cli", [0, 0.4, 4], { memories: [100, 130, 1000] }), 1, [/^memory grows 30 times/]],
])("%s", (_, door, ratio, gaps) => {
  expect(assess(door, library)).toEqual({
    ratio: expect.closeTo(ratio),
    gaps: gaps.map((gap) => expect.stringMatching(gap)),
  });
});

test("the baseline is the library, or else the cheapest door", () => {
  const [cli, http] = [series("cli", [3, 3.1, 4]), series("http", [0, 0.2, 2])];
  expect([baselineOf([http, cli, library]), baselineOf([http, cli])]).toEqual([library, cli]);
});
