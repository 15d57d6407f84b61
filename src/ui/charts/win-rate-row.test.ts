import { expect, test } from "vitest";
import { winRateRow } from "./win-rate-row.ts";

test("a pair that never met keeps its row, and says so", () => {
  expect(winRateRow("vs b", undefined, "en")).toMatchObject({ label: "vs b", value: null, range: "not compared" });
});

test.each([
  [0.55, 0.9, "accent"],
  [0.4, 0.6, "muted"],
  [0.1, 0.45, "bad"],
])("an interval from %d to %d is drawn as %s", (low, high, tone) => {
  expect(winRateRow("vs b", { items: 30, winRate: (low + high) / 2, low, high }, "en").tone).toBe(tone);
});
