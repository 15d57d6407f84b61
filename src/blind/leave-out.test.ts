import { expect, onTestFinished, test } from "vitest";
import { createBlindTest, numberedTable, preferring } from "../../tests/support/blind-test.ts";
import { setLeftOut } from "./leave-out.ts";

test("leaving a rater out decides the verdict afresh, says so, and can be taken back", async () => {
  const blind = await createBlindTest(numberedTable(80), { raters: 3, votesPerItem: 3 });
  onTestFinished(blind.remove);
  const { id } = blind.imported.dataset;
  for (const taste of ["a", "a", "b"]) await (await blind.join(`Likes ${taste}`)).rate(80, preferring(taste));
  const before = await blind.summary();
  expect(before).toMatchObject({ votes: 240, verdict: { status: "winner", leader: "a" } });

  for (const rater of [0, 1]) await setLeftOut(blind.services, id, rater, true);
  const without = await blind.summary();
  expect(without).toMatchObject({ votes: 80, raters: 1, verdict: { status: "winner", leader: "b" } });
  expect(without.warnings.join()).toContain("Likes a (2)");

  for (const rater of [0, 1]) await setLeftOut(blind.services, id, rater, false);
  expect(await blind.summary()).toEqual(before);
  await expect(setLeftOut(blind.services, id, 3, true)).rejects.toThrow("no such rater");
});
