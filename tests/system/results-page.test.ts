import { expect, test } from "vitest";
import { phone } from "../support/browser.ts";
import { button, FAILED_REQUEST, overflowOf, rowsFor, see, setUpBlindTests } from "./set-up-blind-tests.ts";

const { serve, visit } = setUpBlindTests();

const headline = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

test("fills in as votes come, with the API's own sentence and figures", async () => {
  const server = await serve(rowsFor(3, 100));
  const page = await visit(server.resultsUrl);
  await headline(page, "No votes yet");
  await server.voteAs("Rater 1", 4);
  await headline(page, (await server.summary()).verdict.sentence);
  expect(await page.getByRole("img", { name: /vs finch-2: 100%.*vs crane-x: 100%/ }).count()).toBe(1);
  const rows = await page.getByRole("table").filter({ hasText: "Borda" }).locator("tbody tr").allInnerTexts();
  expect(rows.map((row) => row.split(/\s+/))).toEqual([
    ["heron-7b", "100.0", "4", "100%", "20"],
    ["finch-2", "50.0", "0", "100%", "8"],
    ["crane-x", "0.0", "0", "100%", "4"],
  ]);
});

test("the owner of a test that waits for raters goes on in one step; a viewer can change nothing", async () => {
  const server = await serve(rowsFor(2, 30));
  await server.voteAs("Rater 1", 30);
  const viewer = await visit(server.resultsUrl);
  await see(viewer, "waiting for raters");
  expect(await viewer.getByRole("main").getByRole("button").allInnerTexts()).toEqual(["Report"]);
  expect(await viewer.getByRole("link").count()).toBe(0);
  expect(await viewer.content()).not.toContain(server.invite);

  const owner = await visit(server.ownerUrl);
  await button(owner, "Go on with 1 rater").click();
  await headline(owner, "heron-7b wins");
  await see(owner, "the taste of one rater");
  expect(owner.url()).not.toContain(server.ownerToken);
  await owner.reload();
  await button(owner, "Close the test").click();
  await see(owner, /^Closed$/);
  expect((await server.summary()).progress).toMatchObject({ closed: true, expectedRaters: 1 });
});

test("keeps its figures while the server is down, says so, and recovers", async () => {
  const rows = rowsFor(2, 12);
  const server = await serve(rows);
  await server.voteAs("Rater 1", 2);
  const page = await visit(server.resultsUrl, { expected: FAILED_REQUEST });
  await headline(page, "2 votes");
  await server.stop();
  await see(page, "Can’t reach the server");
  await headline(page, "2 votes");
  await (await serve(rows, "--port", server.port)).voteAs("Rater 2", 1);
  await headline(page, "3 votes");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a link with a wrong token, no token or a wrong name says so", async () => {
  const { resultsUrl, ownerUrl, invite } = await serve(rowsFor(2, 12));
  const [path] = resultsUrl.split("#");
  for (const url of [`${path}#token=${invite}`, path, ownerUrl.replace("answers", "missing")]) {
    await headline(await visit(url, { expected: FAILED_REQUEST }), "This link doesn’t work");
  }
});

test("twelve models with long and Japanese names fit a phone, with no words overlapping in the chart", async () => {
  const names = Array.from({ length: 12 }, (_, index) =>
    index % 2
      ? `日本語の大規模言語モデル指示調整済み第${index}版`
      : `organisation/Model-WWW-70B-Instruct-preview-${index}`,
  );
  const answers = Object.fromEntries(names.map((name, index) => [name, `Reply ${index + 1}`]));
  // With half as many, the leader's interval may still run from 0 to 100%, and then it has no chart.
  const rows = Array.from({ length: 120 }, (_, item) => ({
    prompt: `Prompt ${item}`,
    ...Object.fromEntries(Object.entries(answers).map(([name, text]) => [name, `${text} to ${item}`])),
  }));
  const server = await serve(rows, "--name", "日本語 のテスト");
  await server.voteAs("Rater 1", 120, (text) => Math.ceil(Number(text.split(" ")[1]) / 3));
  const page = await visit(server.resultsUrl, phone);
  await see(page, "日本語 のテスト");
  expect(await page.title()).toContain("日本語 のテスト");
  expect(await overflowOf(page)).toBe(0);
  const gaps = await page.locator(".chart > g:has(title)").evaluateAll((groups) =>
    groups.map((group) => {
      const [label, figures] = [...group.querySelectorAll("text")].map((text) => text.getBoundingClientRect());
      return Math.max(figures.left - label.right, figures.top - label.bottom + 2);
    }),
  );
  // Eleven rivals, and twelve models on the leaderboard.
  expect(gaps).toHaveLength(23);
  expect(Math.min(...gaps)).toBeGreaterThan(0);
});
