import { afterEach, beforeEach, expect, test } from "vitest";
import { createApi, csvOf, inColumnOrder } from "../support/api.ts";
import { startSlack, until } from "../support/stand-in-slack.ts";
import { createFolder } from "../support/tastetest.ts";

let slack;
let folder;
beforeEach(async () => {
  slack = await startSlack();
  folder = createFolder();
});
afterEach(async () => {
  await folder.remove();
  await slack.stop();
  expect(slack.faults).toEqual([]);
});

const envWith = (...names) =>
  Object.fromEntries(["API_URL", ...names].map((name) => [`SLACK_${name}`, slack.env[`SLACK_${name}`]]));
const send = (url, request) => fetch(`${url}/slack/commands`, { method: "POST", ...request });

test("a signed /summary posts the winner, with nothing but the signing secret", async () => {
  const table = folder.write("bad jokes.csv", csvOf(40, ["swallow", "elyza", "calm"]));
  const env = envWith("SIGNING_SECRET");
  const server = await folder.serve(["blind", table, "--workspace", "team", "--raters", "1", "--points", "5,2,1"], env);
  await (await createApi(server).join("Aiko")).rate(40, inColumnOrder);

  await slack.person(`${server.url}/slack/commands`).command("/summary team\u3000“bad jokes”");
  const { isPrivate, text } = await slack.post(0);
  expect(isPrivate).toBe(false);
  expect(text).toMatch(/^team\/bad jokes\nswallow wins.*40 votes, 1 rater/);
  expect(text).toMatch(/\nelyza {2}50.0 points · Borda 80 · wins 0% \(0 to \d+%\) against swallow\n/);

  const statusOf = async (request, url = server.url) => (await send(url, request)).status;
  for (const options of [{ secret: "wrong" }, { at: Date.now() - 400_000 }, { at: Date.now() + 400_000 }]) {
    expect(await statusOf(slack.signedCommand("/summary", options))).toBe(401);
  }
  const request = slack.signedCommand("/summary a b c");
  expect([await statusOf(request), await statusOf(request)]).toEqual([200, 401]);
  await server.stop();
  expect(await statusOf(request, (await folder.serve(["serve"], env)).url)).toBe(401);
  expect(slack.posts).toHaveLength(1);
});

test("over Socket Mode, colleagues rate a whole test in modals and the result is posted by itself", async () => {
  const table = folder.write("swallow-vs-elyza.csv", csvOf(24, ["swallow", "elyza"]));
  const args = ["blind", table, "--raters", "2", "--question", "どちらが面白い？", "--slack-channel", "jokes"];
  slack.refuse("chat.postMessage");
  const server = await folder.serve(args, envWith("BOT_TOKEN", "APP_TOKEN"));
  expect((await send(server.url, slack.signedCommand("/summary", { secret: "" }))).status).toBe(404);
  const invitation = await slack.post(0);
  expect(invitation).toMatchObject({ channel: "C0JOKES001", text: expect.stringContaining("どちらが面白い？") });

  const [aiko, ben] = ["aiko", "ben"].map((name) => slack.person("socket", name, "C0JOKES001"));
  const seen = [invitation];
  async function rateAll(person, first) {
    for (let modal = first, left = 24; left > 0; left--) {
      seen.push(modal);
      modal = await person.submit({ 投票: `${/回答 (.)\n0 answers/.exec(modal.text)[1]} が良い` });
      if (left === 1) expect(modal.text).toContain("これで全部です");
    }
  }
  await rateAll(aiko, await aiko.press(invitation.message, "評価をはじめる"));
  // The network goes, and is not back at the first try.
  slack.refuse("apps.connections.open", { status: 502 });
  slack.dropConnections();
  await until(() => slack.refused.length === 2);
  slack.refuse("views.update");
  await rateAll(ben, await ben.open("/rate"));
  expect(JSON.stringify(seen)).not.toMatch(/swallow|elyza/);

  expect(await slack.post(1)).toMatchObject({ via: "bot", text: expect.stringContaining("swallow の勝ちです") });
  await until(() => slack.files[0]);
  await ben.command("/summary");
  expect((await slack.post(2)).text).toContain("48票、評価者2人");
  const chart = await until(() => slack.files[1]);
  expect([chart.channel, chart.bytes.subarray(1, 4).toString()]).toEqual(["C0JOKES001", "PNG"]);

  expect(await server.stop()).toBe(0);
  expect(slack.posts).toHaveLength(3);
  expect(JSON.stringify(slack.posts)).not.toMatch(/[0-9a-f]{40}/);
  expect(server.stderr()).not.toMatch(/xoxb|xapp/);
});

test("a webhook gets the result after a restart, then its correction, then a summary on demand", async () => {
  const env = envWith("WEBHOOK_URL");
  const outage = slack.refuse("/webhook", { status: 500, times: Number.POSITIVE_INFINITY });
  const first = await folder.serve(["blind", folder.write("jokes.csv", csvOf(30, ["a", "b"])), "--raters", "1"], env);
  expect(first.stderr()).toContain("the result goes to SLACK_WEBHOOK_URL");
  await (await createApi(first).join()).rate(30, inColumnOrder);
  await until(() => first.stderr().includes("is not posted"));
  await first.stop();
  expect(first.stderr()).not.toContain("/webhook/secret");
  outage.times = 0;

  const second = await folder.serve(["serve"], env);
  expect((await slack.post(0)).text).toContain("a wins");
  await second.stop();
  await folder.run(["set", "jokes", "--raters", "3"], env);
  const { status, stdout } = await folder.run(["summary", "--slack", "jokes", "--language", "ja", "--json"], env);
  expect([status, JSON.parse(stdout).votes]).toEqual([0, 30]);
  expect(slack.posts.map(({ text }) => text.split("\n")[1])).toEqual([
    expect.stringMatching(/^a wins/),
    expect.stringMatching(/^Correction/),
    expect.stringMatching(/^判定には/),
  ]);

  const refused = await folder.run(["summary", "jokes", "--slack-channel", "outside"], envWith("BOT_TOKEN"));
  expect(refused).toMatchObject({ status: 3, stderr: expect.stringContaining("/invite @tastetest") });
  expect(refused.stdout).toContain("No verdict yet");
});

test("eval --slack posts the conclusion and the gates, and needs somewhere to post", async () => {
  const rows = Array.from({ length: 30 }, (_, row) => `q${row},r${row},r${row},${row % 3 ? "no" : "r"}${row}\n`);
  const args = [
    "eval",
    folder.write("t.csv", `question,reference,new,old\n${rows.join("")}`),
    "--metric",
    "exact_match",
  ];
  expect(await folder.run([...args, "--slack"])).toMatchObject({ status: 2, stdout: "" });
  const gated = [...args, "--require", "old.exact_match >= 0.9", "--slack-channel", "jokes"];
  expect((await folder.run(gated, envWith("BOT_TOKEN"))).status).toBe(1);
  expect(slack.posts[0].text).toMatch(
    /^t.csv\n.*new.*FAILED: old.exact_match >= 0.9.*\nold {2}0.333 \(0.\d+ to 0.\d+\)/s,
  );
  await folder.run(gated, { ...envWith("BOT_TOKEN"), TASTETEST_SLACK_LANGUAGE: "ja" });
  expect(slack.posts[1].text).toContain("不合格");
  expect(slack.posts[1].text.replace(/t\.csv|new|old|exact_match/g, "")).not.toMatch(/[a-z]/i);
});

test("eval --dataset --slack posts to the dataset's channel, and summary adds its conclusion", async () => {
  const table = folder.write("t.csv", csvOf(3, ["a", "b"]));
  await (await folder.serve(["blind", table, "--slack-channel", "jokes"])).stop();
  await folder.run(["eval", "--dataset", "t", "--slack"], envWith("BOT_TOKEN"));
  await folder.run(["summary", "t", "--slack", "--json"], envWith("BOT_TOKEN"));
  expect(slack.posts).toMatchObject([{ channel: "C0JOKES001" }, { channel: "C0JOKES001" }]);
  const [scored, summary] = slack.posts.map(({ text }) => text.split("\n"));
  expect(summary.at(-1)).toBe(`The judge and metrics, apart from the people: ${scored[1]}`);
});

test("the manifest asks for no more than its way in needs", async () => {
  const manifest = async (...flags) => JSON.parse((await folder.run(["slack", "manifest", ...flags])).stdout);
  expect(await manifest()).toMatchObject({
    features: { slash_commands: [{ command: "/summary" }, { command: "/rate" }] },
    oauth_config: { scopes: { bot: ["commands", "chat:write", "files:write"] } },
    settings: { socket_mode_enabled: true, interactivity: { is_enabled: true } },
  });
  expect((await manifest("--public-url", "https://rate.example.com")).settings).toEqual({
    socket_mode_enabled: false,
    interactivity: { is_enabled: true, request_url: "https://rate.example.com/slack/commands" },
  });
  expect(await manifest("--lambda", "https://fn.example.com/")).toMatchObject({
    features: { slash_commands: [{ command: "/summary", url: "https://fn.example.com/" }] },
    oauth_config: { scopes: { bot: ["commands"] } },
  });
});
