import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test } from "vitest";
import { startStandInArgilla } from "../../tests/support/stand-in-argilla.ts";
import { eventsOf, FUNCTION_ARN, startLambdaService } from "../../tests/support/stand-in-lambda.ts";
import { startSlack } from "../../tests/support/stand-in-slack.ts";
import { createHandler } from "./create-handler.ts";

let argilla;
let slack;
let lambda;
let invoke;
let errors;

function deploy(env = {}, timeLeft = 60_000) {
  const { SLACK_SIGNING_SECRET } = slack.env;
  const handler = createHandler({ SLACK_SIGNING_SECRET, ...argilla.env, ...lambda.env, ...env }, (error) =>
    errors.push(error),
  );
  invoke = (event) => handler(event, { invokedFunctionArn: FUNCTION_ARN, getRemainingTimeInMillis: () => timeLeft });
}

beforeEach(async () => {
  [argilla, slack, lambda] = await Promise.all([
    startStandInArgilla(),
    startSlack(),
    startLambdaService((event) => invoke(event)),
  ]);
  errors = [];
  const { records } = argilla.addExposed("冗談 2", Array(20).fill(["heron", "ibis", "stork"]));
  for (const record of records) argilla.respond(record, "aiko", [2, 1, 3]);
  deploy();
});
afterEach(async () => {
  await argilla.stop();
  await lambda.stop();
  await slack.stop();
  expect(slack.faults).toEqual([]);
});

const command = (line) => slack.person(lambda.way()).command(line);

test.each(Object.entries(eventsOf))(
  "from %s, it acknowledges before it has any vote, and posts once",
  async (_, eventOf) => {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    argilla.intercept(() => released);
    slack.refuse("/response", { retryAfter: 0 });
    expect(await slack.person(lambda.way(eventOf)).command("/summary team　“冗談 2”")).toMatchObject({
      response_type: "ephemeral",
    });
    release();

    const { text, isPrivate } = await slack.post(0);
    expect([isPrivate, slack.refused.length, errors]).toEqual([false, 1, []]);
    expect(text).toMatch(/ibis wins.*Borda 100.*Borda 40.*Borda 20/s);
    // Lambda may deliver an event twice.
    await invoke(lambda.jobs[0].event);
    expect(slack.posts).toHaveLength(1);
  },
);

test("unsigned, stale, future and replayed requests are refused, as requests and as jobs", async () => {
  const line = '/summary "冗談 2"';
  const refused = [{ secret: "wrong" }, { at: Date.now() - 301_000 }, { at: Date.now() + 310_000 }];
  for (const event of [
    {},
    { headers: null, body: null },
    ...refused.map((how) => eventsOf["a REST API"](slack.signedCommand(line, how))),
  ]) {
    expect((await invoke(event)).statusCode).toBe(401);
    expect((await invoke({ tastetestJob: event })).statusCode).toBe(401);
  }
  expect([lambda.jobs, argilla.requests]).toEqual([[], []]);
  const request = slack.signedCommand(line);
  expect([(await lambda.way()(request)).status, (await lambda.way()(request)).status]).toEqual([200, 401]);
  expect(lambda.jobs).toHaveLength(1);
});

test("with no signing secret it is off", async () => {
  deploy({ SLACK_SIGNING_SECRET: "" });
  expect((await lambda.way()(slack.signedCommand("/summary jokes", { secret: "" }))).status).toBe(404);
});

test("too many words get a hint at once, and start no job", async () => {
  expect((await command("/summary a b c")).text).toContain("/summary WORKSPACE DATASET");
  expect(lambda.jobs).toEqual([]);
});

test("a role that may not invoke the function is named in the acknowledgement", async () => {
  lambda.refuseWith(403);
  expect((await command("/summary jokes")).text).toContain("lambda:InvokeFunction");
});

test.each([
  ["/summary", {}, 'name the dataset.\nType "/summary DATASET"'],
  ["/summary tema jokes", {}, 'There is no dataset "tema/jokes".\nType'],
  ["/summary jokes", { ARGILLA_API_KEY: "wrong-key" }, "Check ARGILLA_API_KEY"],
  ["/summary jokes", { ARGILLA_API_URL: "" }, "or TASTETEST_URL and TASTETEST_VIEWER_TOKEN"],
  ["/summary jokes", { TASTETEST_SLACK_LANGUAGE: "ja" }, "「jokes」はありません"],
])("%s with %j fails in private", async (line, env, message) => {
  deploy(env);
  await command(line);
  const { text, isPrivate } = await slack.post(0);
  expect([text, isPrivate]).toEqual([expect.stringContaining(message), true]);
  expect(text).not.toContain("wrong-key");
});

test("a tally that would outlast the function is reported while there is time", async () => {
  deploy({}, 600);
  argilla.intercept(() => sleep(60_000, undefined, { ref: false }));
  await command("/summary jokes");
  expect((await slack.post(0)).text).toContain("Raise its timeout");
});
