import { setTimeout } from "node:timers/promises";
import { afterEach, expect, test } from "vitest";
import { createBlindTest, numberedTable } from "../../tests/support/blind-test.ts";
import { startSlack } from "../../tests/support/stand-in-slack.ts";
import { importTable } from "../blind/import-table.ts";
import { createLiveSummaries } from "../blind/live-summaries.ts";
import { readBallot } from "../blind/rating.ts";
import { createResults } from "../blind/results.ts";
import { findToken, listTokens, revokeToken } from "../blind/tokens.ts";
import { ballotView, invitation } from "./rating-views.ts";
import { createSlackService } from "./service.ts";
import { readSlackSettings } from "./settings.ts";

let slack;
let blind;
let errors;
afterEach(async () => {
  await slack.stop();
  await blind.remove();
  expect([...slack.faults, ...errors]).toEqual([]);
});

/** Gives a way in, and makes the test and the stand-in. */
async function start(table, settings = {}, changes = {}) {
  slack = await startSlack();
  blind = await createBlindTest(table, { slackChannel: "general", ...settings });
  errors = [];
  const services = {
    ...blind.services,
    now: Date.now,
    summaries: createLiveSummaries(blind.services.store.db, createResults(blind.services.store)),
    stopping: new AbortController().signal,
    publicUrl: () => "https://rate.example.com",
    onError: (error) => errors.push(error),
    ...changes,
  };
  const { receive } = await createSlackService(services, readSlackSettings(slack.env));
  return async ({ body, headers }) =>
    Response.json((await receive({ body: Buffer.from(body), header: (name) => headers[name] }, setTimeout())) ?? {});
}

const tokens = () => listTokens(blind.services.store.db, blind.imported.dataset.id);
const letterOf = (model, { text }) => new RegExp(`Answer (.)\\n${model}/`).exec(text)[1];
async function storedBallot({ view }) {
  const key = await findToken(blind.services.store.db, (await tokens()).raters[0].token);
  return readBallot(blind.services, key, JSON.parse(view.private_metadata).ballot);
}

test("the command is acknowledged before the tally ends, and a 429 costs only time", async () => {
  let endTally;
  const gate = new Promise((resolve) => {
    endTally = resolve;
  });
  const way = await start(numberedTable(3), {}, { summaries: { read: () => gate.then(blind.summary) } });
  slack.refuse("/response");
  expect(await slack.person(way).command("/summary")).toMatchObject({ response_type: "ephemeral" });
  endTally();
  expect(await slack.post(0)).toMatchObject({ isPrivate: false, text: "test\nNo votes yet." });
  expect(slack.refused).toHaveLength(1);
});

test("a name means the channel's dataset, then the default workspace's, then the only one", async () => {
  const way = await start(numberedTable(3));
  const add = (workspace, name, slackChannel) =>
    importTable(blind.services, numberedTable(3), { workspace, name, slackChannel });
  await add("team", "test", "jokes");
  await add("team", "newer", "C0JOKES001");
  await add("x", "secret");
  await add("y", "secret");
  const ask = async (line, channel) => {
    const next = slack.post(slack.posts.length);
    await slack.person(way, "aiko", channel).command(line);
    const { isPrivate, text } = await next;
    return `${isPrivate ? "private: " : ""}${text.split("\n")[0]}`;
  };
  expect(await ask("/summary test", "C0JOKES001")).toBe("team/test");
  expect(await ask("/summary", "C0JOKES001")).toBe("team/newer");
  expect(await ask("/summary test", "C0OUTSIDE1")).toBe("test");
  expect(await ask("/summary newer")).toBe("team/newer");
  expect(await ask("/summary", "C0OUTSIDE1")).toBe("private: No test has been given this channel.");
  expect(await ask("/summary secret")).toMatch(/^private: More than one workspace/);
  expect(await ask("/summary tset")).toBe('private: There is no dataset "tset". This channel has: test.');
  expect(await ask("/rate test", "C0OUTSIDE1")).toMatch(/^private: This channel has no such test/);
  expect((await slack.person(way).command("/summary a b c")).text).toMatch(/^Type "\/summary DATASET"/);
});

test("a fault of the server's is told privately, without its details", async () => {
  const way = await start(numberedTable(3), {}, { summaries: { read: () => Promise.reject(new Error("password")) } });
  await slack.person(way).command("/summary");
  expect(await slack.post(0)).toMatchObject({
    isPrivate: true,
    text: expect.stringMatching(/its log has the details.$/),
  });
  expect(errors.splice(0)).toHaveLength(1);
});

test("places, ties, flags, notes and skips reach the store as the rater gave them", async () => {
  const way = await start(numberedTable(3, ["x", "y", "z"]));
  const aiko = slack.person(way);
  const first = await aiko.open("/rate");
  const place = (model) => `Place of ${letterOf(model, first)}`;
  const entries = { [place("x")]: "2nd", [place("y")]: "Unacceptable", [place("z")]: "2nd", Note: "y is rude" };
  const second = await aiko.submit(entries);
  const { answers, vote } = await storedBallot(first);
  const [x, y, z] = answers.toSorted((a, b) => a.text.localeCompare(b.text)).map(({ id }) => id);
  expect(vote).toEqual({ ranks: { [x]: 1, [z]: 1, [y]: 3 }, unacceptable: [y], note: "y is rude" });
  expect(second.text).toContain("1 of 3 voted.");

  const ids = ({ view }) => view.blocks.flatMap(({ block_id }) => block_id ?? []);
  expect(ids(second).filter((id) => ids(first).includes(id))).toEqual([]);
  await aiko.click("Skip", { Note: "unclear" });
  expect(await storedBallot(second)).toMatchObject({ skipped: true, note: "unclear" });
  expect((await aiko.click("Skip")).text).toContain("That’s all of them");
});

test("each choice between two answers is the vote that it says", async () => {
  const way = await start(numberedTable(6));
  const aiko = slack.person(way);
  let modal = await aiko.open("/rate");
  const votes = {};
  for (const { text } of modal.view.blocks.find(({ type }) => type === "input").element.options) {
    const next = await aiko.submit({ "Your vote": text.text });
    const { answers, vote } = await storedBallot(modal);
    votes[text.text] = answers.map(({ id }) => (vote.unacceptable.includes(id) ? "bad" : vote.ranks[id])).join();
    modal = next;
  }
  expect(votes).toEqual({
    "A is better": "1,2",
    "B is better": "2,1",
    Tie: "1,1",
    "A is better, and B is unacceptable": "1,bad",
    "B is better, and A is unacceptable": "bad,1",
    "Both are unacceptable": "bad,bad",
  });
});

test("one Slack user is one rater, with one open ballot, until their link is revoked or the test closes", async () => {
  const way = await start(numberedTable(5));
  const [aiko, ben] = [slack.person(way), slack.person(way, "ben")];
  const [first] = await Promise.all([aiko.open("/rate"), aiko.open("/rate test")]);
  expect((await aiko.open("/rate")).text).toBe(first.text);
  await aiko.submit({ "Your vote": "Tie" });
  await aiko.submit({ "Your vote": "Tie" }, first);
  await ben.open("/rate");
  expect((await tokens()).raters).toMatchObject([
    { name: "aiko", votes: 1 },
    { name: "ben", votes: 0 },
  ]);

  await revokeToken(blind.services, blind.imported.dataset.id, "aiko");
  expect((await aiko.submit({ "Your vote": "Tie" })).text).toContain("no longer open to you");
  await blind.set({ closed: true });
  expect((await ben.submit({ "Your vote": "Tie" })).text).toContain("closed");
  expect((await blind.summary()).votes).toBe(1);
});

test("an invitation works only in the channel that has the test now", async () => {
  const way = await start(numberedTable(3));
  const press = async () =>
    (await slack.person(way).press(invitation(await blind.dataset(), "en"), "Start rating")).text;
  await blind.set({ slackChannel: "jokes" });
  expect(await press()).toContain("no longer open to you");
  expect((await tokens()).raters).toEqual([]);
  await blind.set({ slackChannel: "general" });
  expect(await press()).toContain("0 of 3 voted.");
});

test("history and context are shown, and a ballot of images goes to the browser", async () => {
  const history = [{ role: "user", text: "Earlier" }];
  const way = await start(
    numberedTable(1, ["a", "b"], (item) => ({ ...item, history, context: "Facts" })),
    { guidelines: "Be kind" },
  );
  const modal = await slack.person(way).open("/rate");
  expect(modal.text).toMatch(/Be kind.*user: Earlier.*Facts.*q1.*Answer A/s);

  const ballot = await storedBallot(modal);
  ballot.answers[1].image = "/api/image";
  const view = ballotView({
    dataset: await blind.dataset(),
    ballot,
    language: "en",
    link: "http://127.0.0.1:8278/rate",
  });
  expect(view.submit).toBeUndefined();
  expect(JSON.stringify(view)).toMatch(/in your browser.*only on the computer that runs the test/);
});

test("a long answer is shown whole, and one too long for a modal gets the rater's own link", async () => {
  const long = `<!channel> ${"長い😀 *answer*\n".repeat(900)}end`;
  const table = (text) => numberedTable(1, ["a", "b"], (item) => ({ ...item, answers: { a: text, b: "" } }));
  const way = await start(table(long));
  const aiko = slack.person(way);
  expect((await aiko.open("/rate")).text).toContain(long);

  await blind.reimport(table(long.repeat(9)));
  const { text, view } = await aiko.submit({ "Your vote": "Tie" });
  expect(text).toMatch(/That item was changed.*cannot show this item in full/s);
  expect(text).not.toContain("長い");
  const [{ token }] = (await tokens()).raters;
  expect(view.blocks.at(-1).elements[0].url).toBe(`https://rate.example.com/rate#rater=${token}`);
  expect((await aiko.click("Carry on here")).text).toContain("cannot show");
  expect(slack.posts).toEqual([]);
});

test("a vote that waits for the database is acknowledged in time, and the next ballot follows", async () => {
  const way = await start(numberedTable(3));
  const aiko = slack.person(way);
  await aiko.open("/rate");
  blind.services.store.write(() => setTimeout(3100));
  expect((await aiko.submit({ "Your vote": "Tie" })).text).toContain("1 of 3 voted.");
});
