import { expect, test } from "vitest";
import { summarize } from "../verdict/summarize.ts";
import { chartPng } from "./chart-png.tsx";

async function draw(rival) {
  const votes = Array.from({ length: 30 }, (_, item) => ({ item: String(item), ranks: { a: 1, [rival]: 2 } }));
  return Buffer.from(await chartPng(summarize(votes), "ja"));
}

// With a font missing, all of these would be the same blank or the same box.
test("Japanese, the arrows and half-width kana have glyphs of their own", async () => {
  const pictures = [];
  for (const rival of ["fi한", "fi利", "fiｱ", "한", "←", "→"]) pictures.push((await draw(rival)).toString("base64"));
  expect(new Set(pictures).size).toBe(6);
});

test("a name that XML forbids is still drawn", async () => {
  expect((await draw("<\u0001&\uffff\ud800")).subarray(1, 4).toString()).toBe("PNG");
});
