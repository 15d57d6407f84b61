import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { createApi, csvOf, inColumnOrder } from "../support/api.ts";
import { advance, answersOn, joinAs, launchBrowser, phone } from "../support/browser.ts";
import { signedImage } from "../support/image-files.ts";
import { createOwnerApi, preferLowerDigit } from "../support/owner-api.ts";
import { startStandInModel } from "../support/stand-in-model.ts";
import { createFolder } from "../support/tastetest.ts";
import { button, expectAccessible, FAILED_REQUEST, overflowOf, see } from "./set-up-blind-tests.ts";

const MODELS = ["heron-7b", "finch-2"];

const folder = createFolder();
let browser;
let model;
let held = Promise.resolve();
let server;
let owner;

beforeAll(async () => {
  [browser, model] = await Promise.all([
    launchBrowser(),
    startStandInModel({ reply: (seen) => held.then(() => preferLowerDigit(seen)) }),
  ]);
  server = await folder.serve(["serve", "--judge", "openai:gpt-4o", "--base-url", model.url], {
    OPENAI_API_KEY: "any",
  });
  owner = createOwnerApi(server);
});
afterEach(async () => expect(await browser.closePages()).toEqual([]));
afterAll(() => Promise.all([browser.close(), folder.remove(), model.close()]));

const headline = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const visit = (path, options) => browser.visit(`${server.url}${path}#token=${server.ownerToken}`, options);
const choose = (page, name, text) =>
  page.locator("[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = join(folder.path, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("from a dropped file to a verdict, a judge's opinion of it, and a report", async () => {
  const rows = Array.from(
    { length: 30 },
    (_, row) => `Prompt ${row},0 answers ${row},0 answers ${row},1 says no to ${row}`,
  );
  const page = await browser.visit(server.ownerUrl);
  await headline(page, "Start your first test");
  expect(page.url()).not.toContain(server.ownerToken);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "birds.csv"));
      return transfer;
    },
    [`question,answer,${MODELS}`, ...rows].join("\n"),
  );
  await page.getByText("Drop a table here").dispatchEvent("drop", { dataTransfer });
  await see(page, "the gold answer or a model's");
  expect(await button(page, "Create the test").isDisabled()).toBe(true);
  await page.getByLabel("Role of answer").selectOption("Reference answer");
  await see(page, "30 items, answered by 2 models: heron-7b, finch-2");
  await see(page, "30 items can detect a gap of 75:25 or wider");
  await page.getByLabel("Question for the raters").fill("Which is kinder?");
  await page.getByLabel("Raters expected").fill("2");
  await expectAccessible(page);
  await button(page, "Create the test").click();
  await page.getByRole("img", { name: "QR code" }).waitFor();
  const inviteUrl = await page.getByLabel("Invite link", { exact: true }).inputValue();
  await follow(page, "Follow the results");
  await headline(page, "No votes yet");

  const rater = await joinAs(await browser.visit(inviteUrl), "Rater 1");
  await see(rater, "Which is kinder?");
  const better = (await answersOn(rater)).findIndex((text) => text.startsWith("0"));
  await advance(rater, () => rater.keyboard.press(`${better + 1}`));
  const loaded = await rater.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.join()).not.toContain("owner-app");
  await rater.close();
  const api = createApi({ url: server.url, invite: inviteUrl.split("=").at(-1) });
  for (const name of ["Rater 2", "Rater 3"]) await (await api.join(name)).rate(30, inColumnOrder);
  await headline(page, "heron-7b wins");

  await follow(page, "Scoring");
  await see(page, /^Free$/);
  await page.getByRole("checkbox", { name: /^pairwise_preference/ }).check();
  await see(page, /^About \$/);
  expect(model.requests).toEqual([]);
  let release;
  held = new Promise((resolve) => {
    release = resolve;
  });
  await button(page, "Run 7 metrics").click();
  await button(page, "Cancel the run").click();
  await see(page, "The run was cancelled");
  release();
  await button(page, "Run 7 metrics").click();
  await follow(page, "See the results");
  await see(page, "pairwise_preference");
  await see(page, "Can the judge be trusted?");
  await expectAccessible(page);

  const verdict = await page.getByRole("heading", { level: 1 }).innerText();
  const report = await browser.visit(pathToFileURL(await download(page, "Report")).href);
  await headline(report, verdict);
  for (const text of ["pairwise_preference", "Can the judge be trusted?", "chrf"]) await see(report, text);
  expect(await report.content()).not.toContain(server.ownerToken);
  await expectAccessible(report);
  await report.getByRole("button", { name: "How far to trust it" }).click();
  const { y } = await report.getByRole("heading", { name: "How the lead moved" }).boundingBox();
  expect(Math.abs(y)).toBeLessThan(100);

  await follow(page, "All tests");
  await see(page, "heron-7b wins");
  await button(page, "Sign out").click();
  await headline(page, "Open the link you were given");
});

test("the items page gets no model's name until the reveal", async () => {
  const dataset = await owner.create("blind", csvOf(25, MODELS).replace("0 answers 7", "0 <b>Hi.</b> I am Heron."));
  const flagging = (ballot) => ({
    ...inColumnOrder(ballot),
    ...(ballot.prompt === "Prompt 7" && { note: "Too bold" }),
  });
  await (await dataset.join("Rater 1")).rate(25, flagging);
  const page = await visit("/new");
  await headline(page, "New test");
  await page.goto("about:blank");
  const replies = [];
  page.on("response", (reply) => reply.url().includes("/api/") && replies.push(reply.text().catch(() => "")));
  await page.goto(`${server.url}/results/default/blind/items`);
  await page.getByRole("button", { name: "Has a note" }).click();
  await see(page, "1 of 25 items");
  await button(page, "Read in full").click();
  await page.getByRole("dialog").getByText("0 <b>Hi.</b> I am ▇▇▇.").waitFor();
  await page.getByRole("dialog").getByText("Too bold").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  expect((await Promise.all(replies)).join()).toContain("Too bold");
  expect((await Promise.all(replies)).join()).not.toMatch(/heron|finch/i);
  await button(page, "Reveal the names").click();
  await see(page, "heron-7b > finch-2");
});

test("pictures are shown among the items, and their paths only after the reveal", async () => {
  for (const name of MODELS) folder.write(`${name}.png`, await signedImage.png([name.length * 25, 30, 30], name));
  const table = folder.write("drawn.csv", `question,${MODELS}\nDraw a bird,heron-7b.png,finch-2.png\n`);
  await (await folder.serve(["blind", table, "--images", folder.path])).stop();
  const page = await visit("/results/default/drawn/items");
  await page.getByRole("img", { name: "Answer 2" }).evaluate((image) => image.decode());
  expect(JSON.stringify(await owner.open("drawn").get("/items?positions=0"))).not.toMatch(/heron|finch/);
  await button(page, "Reveal the names").click();
  await see(page, "heron-7b.png");
});

test("of 100,000 items, only those in view are fetched and drawn", async () => {
  await owner.create("large", csvOf(100_000, MODELS));
  const page = await visit("/results/default/large/items");
  await see(page, "Prompt 0");
  await page.getByLabel("Showing").selectOption("90,001 to 100,000");
  await see(page, "Prompt 90000");
  await page.waitForFunction(() => {
    scrollTo(0, document.body.scrollHeight);
    return document.body.textContent.includes("Prompt 99999");
  });
  expect(await page.getByRole("article").count()).toBeLessThan(20);
  await page.getByRole("searchbox").fill("answers 54321");
  await see(page, "1 of 100,000 items");
  await see(page, "Prompt 54321");
  const pages = await page.evaluate(() =>
    performance.getEntriesByType("resource").filter(({ name }) => name.includes("positions=")),
  );
  expect(pages.length).toBeLessThan(20);
  await page.close();
  await owner.open("large").send("DELETE", "");
});

test("raters, links, settings, more items, export and deletion, on a test with an awkward name", async () => {
  const name = "50% #1?";
  const dataset = await owner.create(name, csvOf(4, MODELS), { votesPerItem: 1, points: [3, 1] });
  await (await dataset.join("Rater 1")).rate(4, inColumnOrder);
  const page = await visit("/", { expected: FAILED_REQUEST });
  await follow(page, name);
  await follow(page, "Raters");
  await button(page, "Leave out: Rater 1").click();
  await button(page, "Count again: Rater 1").waitFor();
  expect((await dataset.get("/summary")).votes).toBe(0);
  await button(page, "Count again: Rater 1").click();
  await page.getByLabel("Give someone a personal link").fill("Rater 2");
  await page.keyboard.press("Enter");
  expect(await page.getByLabel("Personal link", { exact: true }).inputValue()).toBe(
    (await dataset.get("/links")).raters[1].link,
  );
  await button(page, "Done").click();
  await button(page, "Replace").click();
  await button(page.getByRole("dialog"), "Replace").click();
  await expect
    .poll(() => page.getByLabel("Invite link", { exact: true }).inputValue(), { timeout: 15_000 })
    .not.toContain(dataset.invite);

  await follow(page, "Settings");
  await page.reload();
  await page.getByLabel("Question for the raters").fill("Which is shorter?");
  for (const label of ["Votes per item", "Borda points"]) await page.getByLabel(label).clear();
  await button(page, "Save").click();
  await see(page, "Saved.");
  await choose(page, "other.csv", csvOf(6, ["x", "y"]));
  await button(page, "Add to this test").click();
  await see(page, 'it has a new model, "x"');
  await choose(page, "more.csv", csvOf(6, MODELS));
  await button(page, "Add to this test").click();
  await see(page, "Added 2 items. The test now has 6.");
  await button(page, "Close the test").click();
  await button(page, "Reopen the test").waitFor();
  expect(await dataset.get("")).toMatchObject({ question: "Which is shorter?", items: 6, closed: true });
  expect(await dataset.get("")).toMatchObject({ votesPerItem: null, points: null });
  expect(readFileSync(await download(page, "Votes: CSV"), "utf8")).toContain('"Rater 1","heron-7b",1');

  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await page.waitForURL(/\/(new)?$/);
  expect((await dataset.send("GET", "")).status).toBe(404);
});

test("every page fits a phone and passes axe, in Japanese and in the dark", async () => {
  const dataset = await owner.create("スマホ", csvOf(24, [...MODELS, "organisation/Model-WWW-70B-Instruct-preview"]));
  for (const name of ["評価者1", "評価者2"]) await (await dataset.join(name)).rate(24, inColumnOrder);
  const page = await visit("/", { ...phone, locale: "ja-JP", colorScheme: "dark", reducedMotion: "reduce" });
  const check = async (text) => {
    await see(page, text);
    expect(await overflowOf(page)).toBe(0);
    await expectAccessible(page);
  };
  await check("ワークスペース");
  await follow(page, "スマホ");
  await check("評価者1");
  for (const [tab, text] of [
    ["お題", "Prompt 0"],
    ["自動採点", "回答の文字数"],
    ["評価者", "除外する"],
    ["設定", "エクスポート"],
  ]) {
    await follow(page, tab);
    await check(text);
  }
});

test("a Japanese page says in Japanese what to do about a bad file, and then what the server said", async () => {
  const page = await visit("/new", { locale: "ja-JP", expected: FAILED_REQUEST });
  for (const [table, message] of [
    ['question,a,b\n"x,1,2\n', /このファイルは読み込めません。.*もう一度選んでください。.*line 2/],
    ["question,answer,a,b\nx,one,two,three\n", /各列の役割を選ぶ.*the gold answer/],
    ["question,a,b\nx,one,two\n,three,four\n", /このまま続けられます.*the prompt is empty on line 3/],
  ]) {
    await choose(page, "bad.csv", table);
    await see(page, message);
  }
});
