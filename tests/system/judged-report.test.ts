import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { launchBrowser, phone } from "../support/browser.ts";
import { judgeByNumber } from "../support/stand-in-judge.ts";
import { startStandInModel } from "../support/stand-in-model.ts";
import { createFolder } from "../support/tastetest.ts";
import { button, expectAccessible, overflowOf, see } from "./set-up-blind-tests.ts";

const folder = createFolder();
const MARKUP = "</script><img src=x onerror=alert(1)>";
let browser, model;

/** On item 7 it chooses by order, and writes markup. */
function reply(seen) {
  const isPair = seen.prompt.includes("<answer_b>");
  return isPair && seen.prompt.includes("number 7,")
    ? JSON.stringify({ explanation: MARKUP, choice: "A" })
    : judgeByNumber(seen);
}

beforeAll(async () => {
  [browser, model] = await Promise.all([launchBrowser(), startStandInModel({ reply })]);
  const rows = Array.from({ length: 20 }, (_, at) => ({
    prompt: `Prompt number ${at + 1}, which is long enough to be packed.`,
    tag: at % 2 ? "news" : "chat",
    finch: `2 is what finch says to prompt ${at + 1}, with $& in it.`,
    heron: `4 is what heron says to prompt ${at + 1}.`,
  }));
  const judge = ["--judge", "openai-compatible:umpire", "--base-url", model.url];
  const flags = ["--metric", "pairwise_preference,fluency", "--require", "heron.fluency >= 3", "--out", "report.html"];
  const { status, stderr } = await folder.run([
    "eval",
    folder.write("answers.json", JSON.stringify(rows)),
    ...judge,
    ...flags,
  ]);
  expect(status, stderr).toBe(0);
});
afterEach(async () => expect(await browser.closePages()).toEqual([]));
afterAll(() => Promise.all([browser.close(), model.close(), folder.remove()]));

const open = (options) => browser.visit(pathToFileURL(join(folder.path, "report.html")).href, options);

test("lists the least confident first, with the prompts and replies exactly as they were sent", async () => {
  const page = await open();
  await see(page, "With the answers swapped, it chose alike 95% of the time.");
  await page.getByLabel("Sort by").selectOption({ label: "Least confident" });
  const first = page.locator("article").first();
  await expect.poll(() => first.locator("h3").innerText()).toBe("Item 7");
  for (const text of ["Changed with the order", "Confidence 0% of 4 samples", MARKUP])
    expect(await first.innerText()).toContain(text);

  await button(first, "Read in full").click();
  await see(page.getByRole("dialog"), "It is worth 4.");
  await page.locator(".pair-judgements summary").click();
  const shown = page.locator(".pair-judgements .exchange .passage");
  await expect.poll(() => shown.count()).toBe(8);
  const texts = await shown.allTextContents();
  const sent = model.requests.map(({ prompt }) => prompt);
  for (const from of [0, 4]) expect(sent).toContain(`${texts[from]}\n\n${texts[from + 1]}`);
  expect(texts[2]).toBe(JSON.stringify({ explanation: MARKUP, choice: "A" }));
  await expectAccessible(page);
});

test("a Japanese page has no English sentence, and fits a phone", async () => {
  const page = await open({ ...phone, locale: "ja-JP" });
  await page.locator("article").first().waitFor();
  expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe(
    "2つの指標すべてで heron がはっきり優勢です。",
  );
  expect(await page.locator('.evaluation [lang="en"]').allInnerTexts()).toEqual([]);
  expect(await overflowOf(page)).toBe(0);
  await expectAccessible(page);
});
