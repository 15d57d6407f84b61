import { expect, test } from "vitest";
import { advance, ballotReady, desktop, phone, press } from "../support/browser.ts";
import { bestFirst, button, MODELS, overflowOf, rowsFor, see, setUpBlindTests } from "./set-up-blind-tests.ts";

const { serve, visit } = setUpBlindTests();

async function rankByKeys(page) {
  const [first, second] = await bestFirst(page);
  await press(page, String(first + 1), String(second + 1), "Enter");
}

async function rankByTaps(page) {
  for (const position of (await bestFirst(page)).slice(0, 2)) await page.locator(".card-body").nth(position).tap();
  await button(page, "送信").tap();
}

test.each([
  { name: "desktop, by keys", device: desktop, rank: rankByKeys, enough: "Enough votes are in", wins: "heron-7b wins" },
  {
    name: "phone, by taps, in Japanese",
    device: { ...phone, locale: "ja-JP" },
    rank: rankByTaps,
    enough: "十分な票が集まりました",
    wins: "heron-7b の勝ち",
  },
])("three raters go from the link to a verdict: $name", async ({ device, rank, enough, wins }) => {
  const server = await serve(rowsFor(3, 100), "--question", "Which is funnier?", "--guidelines", "Trust your gut.");
  const results = await visit(server.resultsUrl, device);
  const raters = await Promise.all(["Rater 1", "Rater 2", "評価者A"].map((name) => server.join(name, device)));
  await see(raters[0], "Which is funnier?");
  await see(raters[0], "Trust your gut.");

  const rounds = 9;
  for (let round = 0; round < rounds; round++) {
    await Promise.all(raters.map((page) => advance(page, () => rank(page))));
  }

  await results.getByRole("heading", { level: 1, name: wins }).waitFor();
  expect(await overflowOf(results)).toBe(0);
  const summary = await server.summary();
  expect(summary).toMatchObject({ verdict: { status: "winner", leader: "heron-7b" }, votes: 3 * rounds, raters: 3 });
  expect(summary.models.map(({ points }) => points)).toEqual([100, 50, 0]);

  // Raters are told, and may go on.
  await advance(raters[0], () => rank(raters[0]));
  await see(raters[0], enough);
  await ballotReady(raters[0]);
  for (const page of raters) expect(await page.content()).not.toMatch(new RegExp(Object.keys(MODELS).join("|")));
});

test("a link that names a results page ends there, and no other address is followed", async () => {
  const server = await serve(rowsFor(2, 1), "--raters", "1");
  const finish = async (results) => {
    const { token } = await server.api("POST", "/api/raters", server.invite, { invite: server.invite, name: "Rater" });
    const page = await visit(new URL(`/rate#${new URLSearchParams({ rater: token, results })}`, server.url).href);
    await advance(page, () => press(page, "t"));
    return page;
  };

  const { pathname, hash } = new URL(server.resultsUrl);
  await see(await finish(pathname + hash), "The models");

  for (const elsewhere of [`//127.0.0.1:${server.port}${pathname}${hash}`, "javascript:alert(1)", "/healthz"]) {
    const page = await finish(elsewhere);
    await see(page, "That’s all of them");
    expect(await page.getByRole("link").count()).toBe(0);
    expect(new URL(page.url()).pathname).toBe("/rate");
  }
});
