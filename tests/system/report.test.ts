import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { launchBrowser, phone } from "../support/browser.ts";
import { createFolder } from "../support/tastetest.ts";
import { button, expectAccessible, overflowOf, see } from "./set-up-blind-tests.ts";

const folder = createFolder();
let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterEach(async () => expect(await browser.closePages()).toEqual([]));
afterAll(() => Promise.all([browser.close(), folder.remove()]));

const WORDS = "the small boat left our quiet harbour just before dawn".split(" ");
const firstWords = (count) => WORDS.slice(0, count).join(" ");

/** heron is nearly always right. crane beats it on item 8 alone, and finch has no answer to item 3. */
function rowsOf(items) {
  return Array.from({ length: items }, (_, index) => ({
    prompt: `Prompt number ${index + 1}.`,
    reference: firstWords(10),
    tag: index % 4 ? "news" : "chat",
    finch: index === 2 ? null : firstWords(5 + (index % 3)),
    heron: firstWords(index === 7 ? 4 : 9 + (index % 2)),
    crane: index === 20 ? "Unrelated." : firstWords(6 + (index % 2)),
  }));
}

async function tastetest(...args) {
  const { stdout, stderr } = await folder.run(args);
  expect(stderr).not.toContain("Error");
  return stdout;
}

async function writeReport(rows, ...flags) {
  const table = folder.write("answers.json", JSON.stringify(rows));
  return JSON.parse(await tastetest("eval", table, "--out", "report.html", "--json", ...flags));
}

const reportPath = join(folder.path, "report.html");
const open = (options) => browser.visit(pathToFileURL(reportPath).href, options);
const choose = (page, name, label) =>
  page.locator("#answers").getByLabel(name, { exact: true }).selectOption({ label });
const found = (page) => expect.poll(() => page.getByRole("status").innerText());
const firstItem = (page) => expect.poll(() => page.locator("article h3").first().innerText());

test("shows the command's own conclusion, gates and figures, in the same bytes every time", async () => {
  const flags = ["--metric", "bleu,exact_match", "--require", "heron.bleu >= 0.5", "--require", "crane.bleu >= 0.9"];
  await writeReport(rowsOf(40), ...flags);
  const bytes = readFileSync(reportPath);
  const { conclusion, gates, metrics, warnings, tags } = await writeReport(rowsOf(40), ...flags);
  expect(readFileSync(reportPath).equals(bytes)).toBe(true);

  const page = await open();
  expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe(conclusion);
  expect(await page.locator(".gates .pill").allInnerTexts()).toEqual(["Passed", "Not met"]);
  for (const text of [gates[1].reason, warnings[0], metrics.bleu.sentence, metrics.bleu.signature])
    await see(page, text);

  const figures = ({ mean, low, high }, sign = "") =>
    `${sign}${mean.toFixed(3)} (${sign}${low.toFixed(3)} to ${sign}${high.toFixed(3)})`;
  const { models, differences } = metrics.bleu;
  const panel = page.locator(".metric").first();
  const [means, gaps] = await panel.locator(".chart").evaluateAll((charts) => charts.map((chart) => chart.ariaLabel));
  expect(means).toContain(`heron: ${figures(models.heron)}; crane: ${figures(models.crane)}`);
  expect(gaps).toContain(`vs finch: ${figures(differences.finch, "+")}`);
  const finch = panel.getByRole("row", { name: /^finch/ });
  expect(await finch.locator(".count").allInnerTexts()).toEqual(["39", "1", "0"]);
  expect(await finch.innerText()).toContain(models.finch.corpus.toFixed(3));
  const bins = await finch.locator(".histogram title").allTextContents();
  expect(bins.reduce((sum, bin) => sum + Number(/(\d+) answer/.exec(bin)[1]), 0)).toBe(39);

  const byTag = await page.locator("#tags").innerText();
  expect(byTag).toContain("Exploratory");
  expect(byTag).toContain(tags[0].metrics.bleu.models.heron.mean.toFixed(3));
  await expectAccessible(page);
});

test("searches, filters, sorts, and gives the reason for an absent score", async () => {
  await writeReport(rowsOf(40), "--metric", "bleu,length");
  const page = await open({ colorScheme: "dark" });
  await page.getByRole("link", { name: "Answers" }).click();
  await found(page).toBe("40 items");
  await choose(page, "Sort by", "Largest gap");
  await firstItem(page).toBe("Item 21");
  const opener = button(page, "Read in full").first();
  await opener.click();
  expect(await button(page, "Previous").isDisabled()).toBe(true);
  await button(page, "Next").click();
  await page.getByRole("dialog", { name: await page.locator("article h3").nth(1).innerText(), exact: true }).waitFor();
  await button(page, "Close").click();
  expect(await opener.evaluate((element) => element === document.activeElement)).toBe(true);
  await choose(page, "Compare", "crane");
  await choose(page, "With", "heron");
  await choose(page, "Sort by", "crane furthest ahead");
  await firstItem(page).toBe("Item 8");
  expect(await page.locator("article").first().locator(".item-answer bdi").allInnerTexts()).toEqual(["crane", "heron"]);
  await choose(page, "Compare", "All models");
  await choose(page, "Tag", "chat");
  await found(page).toBe("10 of 40 items");
  await page.getByRole("searchbox").fill("NUMBER 3.");
  await found(page).toContain("No item matches");
  await choose(page, "Tag", "All tags");
  await found(page).toBe("1 of 40 items");
  expect(await page.locator("mark").allInnerTexts()).toEqual(["number 3."]);
  expect(await page.locator(".item-answer", { hasText: "finch" }).innerText()).toMatch(
    /No answer\s+Skipped missing answer/,
  );
  await button(page, "Read in full").click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("users' text stays text, whole, and the page can send nothing", async () => {
  const text = `</script><script>alert(1)</script><!--<script> $& $' \u2028 <img src="/x"> \\u003c ${"long ".repeat(900)}end`;
  const models = ["constructor", "hasOwnProperty", "</title><b>"];
  const row = [["prompt", text], ["reference", text], ["tag", "toString"], ...models.map((model) => [model, text])];
  const table = folder.write("a&amp;b $&.json", JSON.stringify([Object.fromEntries(row)]));
  await tastetest("eval", table, "--metric", "exact_match,chrf", "--out", "report.html");
  const page = await open({ expected: /Content Security Policy|^Policy: connect-src/ });
  expect(await page.title()).toBe(`${table} · tastetest`);
  await button(page, "Read in full").click();
  const dialog = page.getByRole("dialog");
  expect(await dialog.locator(".passage").allTextContents()).toEqual(Array(5).fill(text));
  expect((await dialog.locator(".item-answer bdi").allInnerTexts()).sort()).toEqual(models.toSorted());
  expect(await page.locator("main :is(img, b, script)").count()).toBe(0);
  expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined|native code/);
  const refusal = page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.violatedDirective));
        fetch("data:,").catch(() => {});
      }),
  );
  expect(await refusal).toBe("connect-src");
});

test("draws only the items in view, reaches the last of many, and says what it leaves off paper", async () => {
  await writeReport(rowsOf(10_050), "--metric", "rouge_1");
  const page = await open();
  await button(page, "Go on with 10,001 to 10,050").click();
  await firstItem(page).toBe("Item 10001");
  await expect
    .poll(async () => {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      return page.locator("article h3").last().innerText();
    })
    .toBe("Item 10050");
  expect(await page.locator("article").count()).toBeLessThan(20);
  await page.getByRole("searchbox").fill("number 9999.");
  await firstItem(page).toBe("Item 9999");
  await page.getByRole("searchbox").fill("");
  await found(page).toBe("10,050 items");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await see(page, "Only the first 20 are printed");
  expect(await page.locator("article:visible").count()).toBe(20);

  writeFileSync(reportPath, readFileSync(reportPath).subarray(0, 1_500_000));
  await see(await open(), "This file was cut short");
});

test("seventy models with long names fit a phone, in Japanese", async () => {
  const names = Array.from({ length: 70 }, (_, index) =>
    index % 2
      ? `日本語の大規模言語モデル指示調整済み第${index}版`
      : `organisation/Model-WWW-70B-Instruct-preview-${index}`,
  );
  const rows = rowsOf(6).map(({ prompt, reference, tag }, item) => ({
    prompt,
    reference,
    tag,
    ...Object.fromEntries(names.map((name, index) => [name, firstWords(1 + ((index + item) % 10))])),
  }));
  await writeReport(rows, "--metric", "bleu");
  const page = await open({ ...phone, locale: "ja-JP" });
  await button(page, "70件すべて表示").click();
  expect(await page.locator(".metric tbody tr").count()).toBe(70);
  expect(await overflowOf(page)).toBe(0);
  await page.getByRole("link", { name: "回答" }).click();
  await button(page, "70件の回答を見る").first().click();
  expect(await page.getByRole("dialog").locator(".item-answer").count()).toBe(70);
});

test("lists tool calls only where they were scored as calls", async () => {
  const call = JSON.stringify({ name: "find_boat", arguments: { size: 2 } });
  for (const [metric, shown] of [
    ["tool_name_match", "find_boat(size: 2)"],
    ["exact_match", call],
  ]) {
    await writeReport([{ prompt: "Find one.", reference: call, heron: call }], "--metric", metric);
    expect(await (await open()).locator(".item-answer .passage").innerText()).toBe(shown);
  }
});

test("a blind test's summary is a report with no token, and its results page shows the kept scores", async () => {
  const server = await folder.serve(["blind", folder.write("boats.json", JSON.stringify(rowsOf(12)))]);
  const results = await browser.visit(server.resultsUrl);
  await see(results, "No votes yet");
  expect(await results.locator(".evaluation").count()).toBe(0);
  const { conclusion } = JSON.parse(await tastetest("eval", "--dataset", "boats", "--metric", "bleu", "--json"));
  await results.getByRole("heading", { level: 2, name: conclusion }).waitFor();
  expect(await results.getByRole("img", { name: /^Mean score. heron/ }).count()).toBe(1);
  await expectAccessible(results);

  const { verdict } = JSON.parse(await tastetest("summary", "boats", "--out", "report.html", "--json"));
  expect(await (await open()).getByRole("heading", { level: 1 }).innerText()).toBe(verdict.sentence);
  const html = readFileSync(reportPath, "utf8");
  for (const token of [server.ownerToken, server.invite, server.resultsUrl.split("token=")[1]]) {
    expect(html).not.toContain(token);
  }
});
