import { expect, test } from "vitest";
import { ScoreColumnWriter } from "../../metrics/score-column.ts";
import { distributionOf } from "./distribution.ts";

const SKIPPED = { status: "skipped", reason: "no reference" };

function columnOf(...scores) {
  const writer = new ScoreColumnWriter(scores.length);
  for (const [item, score] of scores.entries()) writer.write(item, score);
  return writer.column;
}

const filled = (counts) => Object.fromEntries([...counts.entries()].filter(([, count]) => count > 0));

test("counts only scores, the top of the scale in the last bin", () => {
  const { counts } = distributionOf([columnOf(0, 0.15, 0.5, 1, SKIPPED)], { min: 0, max: 1, binary: false });
  expect(filled(counts[0])).toEqual({ 0: 1, 3: 1, 10: 1, 19: 1 });
  expect(distributionOf([columnOf(1, 0, 1)], { min: 0, max: 1, binary: true }).counts).toEqual([[1, 2]]);
});

test("takes an open scale's ends from all the models, and copes with one value or none", () => {
  const open = { min: null, max: null, binary: false };
  expect(distributionOf([columnOf(-5, 3), columnOf(40, SKIPPED)], open)).toMatchObject({ min: -5, max: 40 });
  expect(filled(distributionOf([columnOf(7, 7)], open).counts[0])).toEqual({ 0: 2 });
  expect(distributionOf([columnOf(SKIPPED)], open)).toMatchObject({ min: 0, max: 0 });
});
