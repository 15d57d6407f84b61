import { expect, test } from "vitest";
import { summarize } from "../verdict/summarize.ts";
import { chartPng } from "./chart-png.tsx";

function draw(...rivals) {
  const ranks = { a: 1, ...Object.fromEntries(rivals.map((rival) => [rival, 2])) };
  return chartPng(summarize(Array.from({ length: 30 }, (_, item) => ({ item: String(item), ranks }))), "ja");
}

test("Japanese, Greek, Cyrillic and accented names are drawn, and so is one that XML forbids", async () => {
  const png = await draw("fi利 ｱ①", "swallow-β", "Привет", "Černý", "<\u0001&\uffff");
  expect(Buffer.from(png).subarray(1, 4).toString()).toBe("PNG");
});

test("a name that would show as a box leaves the chart out", async () => {
  await expect(draw("b", "fi한")).rejects.toThrow("fonts lack");
});
