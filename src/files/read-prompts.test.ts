import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readTable } from "./read-table.ts";

const folder = mkdtempSync(join(tmpdir(), "tastetest-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function promptsOf(text, options = { promptsOnly: true }) {
  writeFileSync(join(folder, "prompts.csv"), text);
  return (await readTable(join(folder, "prompts.csv"), options)).items.map(({ prompt }) => prompt);
}

test.each([
  'prompt\n"Why, though?"\nA joke; be brief',
  'Our prompts\n\nQuestion\n"Why, though?"\nA joke; be brief',
  'text\n"Why, though?"\nA joke; be brief',
  'id, question, tag\na1,"Why, though?", x\na2, A joke; be brief, y',
  'id, question, tag\na1, "Why, though?", x\na2, A joke; be brief, y',
])("%j holds two prompts", async (text) => {
  expect(await promptsOf(text)).toEqual(["Why, though?", "A joke; be brief"]);
});

test("a list with no header does not lose its first prompt", async () => {
  await expect(promptsOf("Name a colour.\nTell a joke")).rejects.toThrow(/a header or the first prompt/);
  expect(await promptsOf("My list\nWhy?", { promptsOnly: true, columns: { prompt: "#1" } })).toEqual(["Why?"]);
});

test("a file of votes is not taken for answers", async () => {
  await expect(promptsOf("item,rater,left,right,winner\n1,r,a,b,left", {})).rejects.toThrow(/tastetest tally/);
  expect(await promptsOf("prompt,model,answer,score\nWhy?,a,Because,3", {})).toEqual(["Why?"]);
});
