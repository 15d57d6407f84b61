import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { createLiveSummaries } from "./live-summaries.ts";

function start() {
  const tallies = [];
  const summarize = ({ revision }) =>
    new Promise((resolve, fail) => tallies.push({ revision, finish: () => resolve(revision), fail }));
  const { read } = createLiveSummaries(undefined, { summarize });
  return { tallies, read: (revision) => read({ id: 1, revision }) };
}

test("all who ask while votes come share one more tally, of the newest state", async () => {
  const { tallies, read } = start();
  const first = read(1);
  await setImmediate();
  const later = [2, 4, 3].map(read);
  await setImmediate();
  expect(tallies).toHaveLength(1);
  tallies[0].finish();
  await setImmediate();
  tallies[1].finish();
  expect(await Promise.all([first, ...later, read(4)])).toEqual([1, 4, 4, 4, 4]);
  expect(tallies).toHaveLength(2);
});

test("a tally that failed is tried again", async () => {
  const { tallies, read } = start();
  const failed = expect(read(1)).rejects.toBe("down");
  await setImmediate();
  tallies[0].fail("down");
  await failed;
  const again = read(1);
  await setImmediate();
  tallies[1].finish();
  expect(await again).toBe(1);
});
