import { afterEach, beforeEach, expect, test } from "vitest";
import { createBlindTest, numberedTable, preferring } from "../../tests/support/blind-test.ts";
import { startSlack } from "../../tests/support/stand-in-slack.ts";
import { setLeftOut } from "../blind/leave-out.ts";
import { summarizeDataset } from "../blind/summarize-dataset.ts";
import { prepareDataset } from "../evaluate/prepare-dataset.ts";
import { drainOutbox } from "./outbox.ts";
import { connectSlack } from "./poster.ts";
import { readSlackSettings } from "./settings.ts";

let slack;
let blind;
let errors;
beforeEach(async () => {
  slack = await startSlack();
  errors = [];
});
afterEach(async () => {
  await slack.stop();
  await blind.remove();
  expect(slack.faults).toEqual([]);
});

/** Each call is a server that knows only what is in the store. Gives the texts that it posted. */
async function drain() {
  const before = slack.posts.length;
  const summaries = { read: (dataset) => summarizeDataset(blind.services, dataset) };
  const services = { ...blind.services, summaries, onError: ({ message }) => errors.push(message) };
  await drainOutbox(services, await connectSlack(readSlackSettings(slack.env)));
  return slack.posts.slice(before).map(({ text }) => text);
}

async function win(slackChannel = "webhook", models = ["a", "b"]) {
  blind = await createBlindTest(numberedTable(60, models), { raters: 1, slackChannel });
  await (await blind.join()).rate(30);
  await blind.summary();
}

test("a verdict is posted once, by one of many servers, and not again when the plan ends", async () => {
  await win();
  await Promise.all([drain(), drain(), drain()]);
  expect(slack.posts).toMatchObject([{ via: "webhook", text: expect.stringContaining("a wins") }]);
  await (await blind.join()).rate(60);
  await blind.set({ closed: true });
  expect(await drain()).toEqual([]);
});

test.each([
  ["Which is better?", /\nThe judge and metrics, apart from the people: [A-Z].*\.$/],
  ["どちらが良い？", /\n審査モデルと指標の結果（人の票とは別）: [^a-z]+。$/],
])("a verdict on %s ends with what the kept scores concluded", async (question, line) => {
  await win();
  await blind.set({ question });
  await (await prepareDataset(blind.services.store, blind.imported.dataset.id, { metrics: ["length"] })).run();
  expect(await drain()).toEqual([expect.stringMatching(line)]);
});

test("a plan that ends with no verdict is posted once", async () => {
  blind = await createBlindTest(numberedTable(4), { raters: 1, slackChannel: "webhook" });
  const rater = await blind.join();
  await rater.rate(3, (_, at) => preferring(at % 2 ? "a" : "b"));
  expect(await drain()).toEqual([]);
  await rater.rate(1);
  expect(await drain()).toEqual([expect.stringContaining("Inconclusive")]);
  expect(await drain()).toEqual([]);
});

test("a failed post waits as long as Slack asks, and is then tried again", async () => {
  await win();
  slack.refuse("/webhook", { status: 503, retryAfter: 20 });
  expect(await drain()).toEqual([]);
  expect(errors).toEqual([expect.stringMatching(/^"test" is not posted to webhook yet.*HTTP 503/)]);
  blind.clock.now += 19_000;
  expect(await drain()).toEqual([]);
  blind.clock.now += 1000;
  expect(await drain()).toEqual([expect.stringContaining("a wins")]);
});

test("a wrong channel is explained, and the right one gets the result at once", async () => {
  await win("outside");
  await drain();
  expect(errors).toEqual([expect.stringContaining("/invite @tastetest")]);
  await blind.set({ slackChannel: "jokes" });
  await drain();
  expect(slack.posts).toMatchObject([{ via: "bot", channel: "C0JOKES001" }]);
  expect(slack.files).toMatchObject([{ channel: "C0JOKES001" }]);
});

test("a withdrawn verdict gets one correction, unless the votes give it again", async () => {
  await win();
  await drain();
  for (const leftOut of [true, false]) await setLeftOut(blind.services, blind.imported.dataset.id, 0, leftOut);
  expect([...(await drain()), ...(await drain())]).toEqual([]);
  await blind.set({ raters: 3 });
  expect(await drain()).toEqual([expect.stringMatching(/Correction.*\nNo verdict yet/)]);
  expect(await drain()).toEqual([]);
});

test("a verdict that is withdrawn before it could be posted never is", async () => {
  await win();
  slack.refuse("/webhook", { status: 500 });
  await drain();
  await blind.set({ raters: 3 });
  blind.clock.now += 60_000;
  expect(await drain()).toEqual([]);
});

test("a long result goes on from the message that failed", async () => {
  const models = Array.from({ length: 70 }, (_, at) => `model${at}`.padEnd(90, "x"));
  blind = await createBlindTest(numberedTable(30, models), { raters: 1, slackChannel: "webhook" });
  await (await blind.join()).rate(30);
  slack.refuse("/webhook", { status: 500, after: 1 });
  expect(await drain()).toHaveLength(1);
  blind.clock.now += 60_000;
  const all = [slack.posts[0].text, ...(await drain())].join("\n");
  expect(models.map((name) => all.split(`${name}  `).length - 1)).toEqual(models.map(() => 1));
});
