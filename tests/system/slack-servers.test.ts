import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { csvOf } from "../support/api.ts";
import { startPostgres } from "../support/postgres.ts";
import { startSlack, until } from "../support/stand-in-slack.ts";
import { createFolder } from "../support/tastetest.ts";

test("three servers on one PostgreSQL act as one Slack app", async () => {
  const postgres = await startPostgres();
  const slack = await startSlack();
  const folder = createFolder(await postgres.createDatabase());
  onTestFinished(async () => {
    await folder.remove();
    await Promise.all([slack.stop(), postgres.remove()]);
  });
  const env = { ...slack.env, SLACK_APP_TOKEN: "" };
  const table = folder.write("jokes.csv", csvOf(25, ["a", "b"]));
  const servers = await Promise.all([
    folder.serve(["blind", table, "--raters", "1", "--slack-channel", "general"], env),
    folder.serve(["serve"], env),
    folder.serve(["serve"], env),
  ]);
  let turn = 0;
  const anyServer = (request) => fetch(`${servers[turn++ % 3].url}/slack/commands`, { method: "POST", ...request });

  const request = slack.signedCommand("/summary a b c");
  const statuses = [(await anyServer(request)).status, (await anyServer(request)).status];
  expect(statuses).toEqual([200, 401]);

  const aiko = slack.person(anyServer);
  let modal = await aiko.press((await slack.post(0)).message, "Start rating");
  for (let vote = 0; vote < 25; vote++) {
    modal = await aiko.submit({ "Your vote": `${/Answer (.)\n0 answers/.exec(modal.text)[1]} is better` });
  }
  await until(() => slack.files[0]);
  // Long enough for every server to look at the outbox again.
  await setTimeout(2000);
  await Promise.all(servers.map(({ stop }) => stop()));
  expect(slack.posts.map(({ text }) => /Blind test|a wins/.exec(text)?.[0])).toEqual(["Blind test", "a wins"]);
  expect([slack.files.length, slack.faults]).toEqual([1, []]);
  expect(servers.map(({ stderr }) => stderr()).join("")).not.toContain("Error");
});
