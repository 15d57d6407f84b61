import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import iconv from "iconv-lite";
import stringWidth from "string-width";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { readTable, summarize } from "../../dist/index.js";
import { createApi, csvOf, inColumnOrder, tokenIn } from "../support/api.ts";
import { createFolder, root } from "../support/tastetest.ts";

let folder;
beforeEach(() => {
  folder = createFolder();
});
afterEach(() => folder.remove());

const read = (name) => readFileSync(join(folder.path, name), "utf8");
const json = async (...args) => JSON.parse((await folder.run([...args, "--json"])).stdout);
async function startTest(items, models, ...flags) {
  const server = await folder.serve(["blind", folder.write("jokes.csv", csvOf(items, models)), ...flags]);
  return { server, api: createApi(server) };
}
async function expectRefusal(args, message) {
  const { status, stdout, stderr } = await folder.run([...args, "--json"]);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/^\s+at /m);
}

describe("blind", () => {
  test("goes from a table to one verdict in the terminal, the API and the library", async () => {
    const { server, api } = await startTest(18, ["甲モデル", "ibis", "stork"]);
    expect(server).toMatchObject({ workspace: "default", dataset: "jokes" });
    expect(server.stderr()).toContain("can detect a gap of 82:18");
    for (const name of ["r1", "r2", "r3"]) await (await api.join(name)).rate(6, inColumnOrder);

    const sentence =
      "甲モデル wins: preferred to its closest rival, ibis, 100% of the time, 57 to 100%; 18 votes, 3 raters.";
    await expect.poll(server.stderr, { timeout: 30_000 }).toContain("甲モデル wins");
    const summary = await json("summary", "jokes");
    expect(summary.verdict).toMatchObject({ status: "winner", leader: "甲モデル", sentence });
    expect(summary.models.map(({ borda }) => borda)).toEqual([90, 36, 18]);
    expect((await api.call("GET", "/api/workspaces/default/datasets/jokes/summary", server.ownerToken)).body).toEqual(
      summary,
    );

    const votes = new Map();
    for (const { item, rater, model, rank } of await json("export", "jokes")) {
      votes.set(item, { item, rater, ranks: { ...votes.get(item)?.ranks, [model]: rank } });
    }
    expect({ ...summarize(votes.values()), progress: summary.progress }).toEqual(summary);

    const lines = (await folder.run(["summary", "default", "jokes"])).stdout.split("\n");
    expect(lines[0]).toBe(sentence);
    const leaderboard = lines.slice(lines.findIndex((line) => line.startsWith("Model"))).slice(0, 4);
    expect(leaderboard[1]).toMatch(/^甲モデル {3}100\.0 {6}18 {8}100% {5}90 {4}1\d{3} +\d+ to 1\d{3}$/);
    expect(new Set(leaderboard.map((line) => stringWidth(line))).size).toBe(1);
  });

  test("resumes with the same links and votes, after a kill and from another kind of file", async () => {
    const table = "質問,甲,乙\n色は？,0 ①赤,1 青\n形は？,0 丸,1 四角\n";
    const first = await folder.serve(["blind", folder.write("お題.csv", table)]);
    const rater = await createApi(first).join();
    await rater.rate(1, inColumnOrder);
    const open = await rater.next();
    await first.stop("SIGKILL");

    folder.write("お題.csv", iconv.encode(`${table}味は？,0 甘い,1 辛い\n`.replaceAll("\n", "\r\n"), "cp932"));
    const second = await folder.serve(["blind", "お題.csv", "--port", new URL(first.url).port]);
    for (const link of ["inviteUrl", "resultsUrl", "ownerToken"]) expect(second[link]).toBe(first[link]);
    expect(second.stderr()).toContain("Added 1 new item.");
    expect((await createApi(second).as(rater.token).next()).answers).toEqual(open.answers);
    expect((await json("summary", "お題")).votes).toBe(1);
    expect(await second.stop("SIGINT")).toBe(0);
  });

  test("gives the command for a new dataset when a voted answer has changed, and that command works", async () => {
    const { server, api } = await startTest(2, ["a", "b"], "--question", "Which is funnier?");
    await (await api.join()).rate(2, inColumnOrder);
    await server.stop();
    folder.write("my jokes.csv", csvOf(2, ["a", "b"]).replace("1 answers 1", "changed"));
    await expectRefusal(
      ["blind", "my jokes.csv", "--name", "jokes"],
      "tastetest blind 'my jokes.csv' --json --name jokes-2 --like jokes\n",
    );
    await folder.serve(["blind", "my jokes.csv", "--name", "jokes-2", "--like", "jokes"]);
    expect((await json("set", "jokes-2")).question).toBe("Which is funnier?");
    expect((await json("list")).map(({ name, votes }) => [name, votes])).toEqual([
      ["jokes", 2],
      ["jokes-2", 0],
    ]);
  });

  test("keeps its folder private and out of git", async () => {
    await startTest(2, ["a", "b"]);
    const home = join(folder.path, ".tastetest");
    for (const name of [".", ...readdirSync(home)]) expect(statSync(join(home, name)).mode & 0o077, name).toBe(0);
    execFileSync("git", ["init", "-q"], { cwd: folder.path });
    expect(String(execFileSync("git", ["status", "--porcelain"], { cwd: folder.path }))).toBe("?? jokes.csv\n");
  });

  test("takes its home, owner token and public address from the user", async () => {
    const env = { TASTETEST_HOME: "kept here", TASTETEST_TOKEN: "a token&of=mine" };
    const args = [
      "blind",
      folder.write("t.csv", csvOf(2, ["a", "b"])),
      "--name",
      "50% a?#",
      "--public-url",
      "https://rate.example.com/",
    ];
    const server = await folder.serve(args, env);
    expect(server.ownerUrl).toBe(
      "https://rate.example.com/results/default/50%25%20a%3F%23#token=a%20token%26of%3Dmine",
    );
    const reply = await createApi(server).call(
      "GET",
      "/api/workspaces/default/datasets/50%25%20a%3F%23",
      env.TASTETEST_TOKEN,
    );
    expect(reply.body).toMatchObject({ name: "50% a?#", inviteUrl: server.inviteUrl });
    expect(readdirSync(folder.path).sort()).toEqual(["kept here", "t.csv"]);
  });

  test("says that a port is busy", async () => {
    const busy = createServer().listen(0, "127.0.0.1");
    await once(busy, "listening");
    const { port } = busy.address();
    await expectRefusal(
      ["blind", folder.write("t.csv", csvOf(2, ["a", "b"])), "--port", String(port)],
      `Port ${port} is already in use`,
    );
    busy.close();
  });

  test.each([
    [["blind", "nothing.csv"], "there is no such file"],
    [["blind", "broken.csv"], "line 3"],
    [["blind", "t.csv", "--raters", "0"], "whole number"],
    [["blind", "t.csv", "--points", "5,2,1"], "each of the 2 places"],
    [["blind", "t.csv", "--host", ""], "Give an address"],
    [["blind", "t.csv", "--public-url", "rate.example.com"], "https://"],
    [["blind", "t.csv", "--judge", "claude"], "PROVIDER:MODEL"],
    [["blind", "t.csv", "--judge", "openai:gpt-4.1"], "OPENAI_API_KEY"],
    [["summary", "t"], 'no dataset "t"'],
    [["sumary", "t"], "Did you mean summary?"],
  ])("refuses %j and stores nothing", async (args, message) => {
    folder.write("t.csv", csvOf(2, ["a", "b"]));
    folder.write("broken.csv", "question,a,b\nq,1,2\nq2,1,2,3\n");
    await expectRefusal(args, message);
    expect(await json("list")).toEqual([]);
  });
});

test("someone rating alone is given the one command that brings a verdict", async () => {
  const { server, api } = await startTest(12, ["a", "b"], "--workspace", "team");
  await (await api.join("Owner")).rate(12, inColumnOrder);
  const offer = "To decide with 1 rater instead: tastetest set team/jokes --raters 1";
  await expect.poll(server.stderr, { timeout: 30_000 }).toContain(offer);
  expect((await folder.run(["summary", "team", "jokes"])).stdout).toContain(offer);
  expect((await folder.run(["set", "team/jokes", "--raters", "1"])).stdout).toMatch(
    /a wins: .*\nThis is the taste of one rater, Owner\./,
  );
});

test("auto takes back a number of votes per item, and points", async () => {
  await startTest(3, ["a", "b"], "--votes-per-item", "1", "--points", "3,1");
  expect(await json("set", "jokes", "--points", "auto")).toMatchObject({ votesPerItem: 1, points: null });
  expect(await json("set", "jokes", "--votes-per-item", "auto")).toMatchObject({ votesPerItem: 3 });
});

test("invite makes, revokes and rotates links while the server runs", async () => {
  const { server, api } = await startTest(3, ["a", "b"]);
  const status = async (path, token) => (await api.call("GET", path, token)).status;
  const summary = "/api/workspaces/default/datasets/jokes/summary";
  const { links } = await json("invite", "jokes", "--rater", "営業", "--rater", "Sales", "--results");
  const [viewer, revoked, rotated] = links;
  expect(links.map(({ role, name }) => name ?? role)).toEqual(["viewer", "営業", "Sales"]);
  expect(revoked.url).toBe(`${server.url}/rate#rater=${revoked.token}`);
  await api.as(revoked.token).rate(1, inColumnOrder);
  expect(await status(summary, viewer.token)).toBe(200);

  await folder.run(["invite", "jokes", "--revoke", "営業"]);
  await folder.run(["invite", "jokes", "--revoke", viewer.url]);
  const [newLink] = (await json("invite", "jokes", "--rotate", "Sales")).links;
  const [newInvite] = (await json("invite", "jokes", "--rotate")).links;
  for (const token of [revoked.token, rotated.token, server.invite])
    expect(await status("/api/briefing", token)).toBe(401);
  for (const { token } of [newLink, newInvite]) expect(await status("/api/briefing", token)).toBe(200);
  expect(await status(summary, viewer.token)).toBe(401);
  expect((await api.call("GET", summary, tokenIn(server.resultsUrl))).body.votes).toBe(1);
  expect((await folder.run(["invite", "jokes"])).stdout).toMatch(/営業, 1 vote +revoked/);
  await expectRefusal(["invite", "jokes", "--revoke", "nobody"], "no such link or rater");
});

test("close stops the votes, and --reopen takes them again", async () => {
  const { api } = await startTest(3, ["a", "b"]);
  const rater = await api.join();
  const [voted] = await rater.rate(1, inColumnOrder);
  const open = await rater.next();
  expect((await folder.run(["close", "jokes"])).stdout).toContain("The test is closed.");
  expect(await rater.vote(open, inColumnOrder(open))).toMatchObject({
    status: 409,
    body: { error: { code: "closed" } },
  });
  expect((await rater.vote(voted, inColumnOrder(voted))).status).toBe(200);
  await folder.run(["close", "jokes", "--reopen"]);
  expect((await rater.vote(open, inColumnOrder(open))).status).toBe(200);
});

test("delete asks first, and then takes one dataset with its links", async () => {
  await (await folder.serve(["blind", folder.write("kept.csv", csvOf(2, ["a", "b"]))])).stop();
  const { api } = await startTest(3, ["a", "b"]);
  const rater = await api.join();
  await rater.rate(2, inColumnOrder);
  await expectRefusal(["delete", "jokes"], 'Add --yes to delete "jokes" with its 3 items and 2 votes');
  expect(await json("delete", "jokes", "--yes")).toEqual({ deleted: true });
  expect((await json("list")).map(({ name }) => name)).toEqual(["kept"]);
  expect((await api.call("POST", "/api/ballots", rater.token)).status).toBe(401);
});

test("export unmasks the votes, keeps formulas inert and gives the table back", async () => {
  folder.write("t.csv", "id,question,=a,乙\n007,天気は？,=2+3,I am Claude. 晴れ\n");
  const server = await folder.serve(["blind", "t.csv"]);
  const rater = await createApi(server).join("@everyone");
  const ballot = await rater.next();
  const shownFirst = ballot.answers.findIndex(({ text }) => text === "=2+3");
  const [sum, sunny] = [ballot.answers[shownFirst].id, ballot.answers[1 - shownFirst].id];
  await rater.vote(ballot, { ranks: { [sum]: 1, [sunny]: 2 } });
  await rater.vote(ballot, { ranks: { [sum]: 3, [sunny]: 7 }, unacceptable: [sum], note: "+1" });

  for (const file of ["votes.csv", "votes.jsonl", "all.xlsx"]) await folder.run(["export", "t", "--out", file]);
  const rows = read("votes.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const shared = { item: "007", rater: "@everyone", note: "+1", prompt: "天気は？" };
  expect(rows.toSorted((a, b) => a.rank - b.rank)).toMatchObject([
    { ...shared, model: "乙", rank: 1, unacceptable: false, shown: 2 - shownFirst, answer: "I am Claude. 晴れ" },
    { ...shared, model: "=a", rank: 2, unacceptable: true, shown: 1 + shownFirst, answer: "=2+3" },
  ]);
  expect(read("votes.csv")).toMatch(/^\ufeff.*"'@everyone","'=a",2,.*"'\+1".*"'=2\+3"/s);
  expect(read("votes.csv")).not.toMatch(/(^|,)"?[=+@]/m);

  const { items } = await readTable(join(folder.path, "t.csv"));
  expect((await readTable(join(folder.path, "all.xlsx"), { sheet: "items" })).items).toEqual(items);
  await folder.run(["export", "t", "--items", "--out", "items.csv"]);
  expect((await readTable(join(folder.path, "items.csv"))).items).toEqual(items);
});

test("nothing is written over the table that a dataset came from", async () => {
  await startTest(2, ["a", "b"]);
  for (const command of [["export"], ["export", "--items"], ["summary"], ["eval", "--dataset"]]) {
    await expectRefusal([...command, "jokes", "--out", "./jokes.csv"], "it is the table of answers");
  }
  expect(read("jokes.csv")).toBe(csvOf(2, ["a", "b"]));
});

test("a skip needs no body, and its note reaches the owner", async () => {
  const { server, api } = await startTest(3, ["a", "b"]);
  const rater = await api.join("r1");
  const skip = async (body, headers) => {
    const { id, prompt } = await rater.next();
    const request = { method: "POST", body, headers: { authorization: `Bearer ${rater.token}`, ...headers } };
    expect((await fetch(`${server.url}/api/ballots/${id}/skip`, request)).status).toBe(200);
    return prompt;
  };
  const asJson = { "content-type": "application/json" };
  const prompts = [await skip(), await skip(undefined, asJson), await skip('{"note": "The prompt is broken"}', asJson)];
  const notes = Object.fromEntries(
    (await json("export", "jokes", "--skips")).map(({ prompt, note }) => [prompt, note]),
  );
  expect(prompts.map((prompt) => notes[prompt])).toEqual([null, null, "The prompt is broken"]);
});

test("summary writes files in which names stay text, and a name cannot steer the terminal", async () => {
  const { api } = await startTest(2, ["<b>|@team", "red\u001b[31m"], "--encoding", "utf-8");
  await (await api.join()).rate(2, inColumnOrder);
  const { stdout } = await folder.run(["summary", "jokes", "--out", "result.md", "--out", "result.json"]);
  expect(stdout).toContain("red\\x1b[31m");
  expect(read("result.md")).toContain("| \\<b\\>\\|@&#8203;team | 100.0 | 2 | 100% | 2 |");
  expect(stdout).toMatch(/Wrote result.md.\nWrote result.json.\n$/);
  expect(JSON.parse(read("result.json"))).toEqual(await json("summary", "jokes"));
  expect((await folder.run(["summary", "jokes", "--language", "ja"])).stdout).toMatch(/^まだ優劣はつきません。/);
  await expectRefusal(["summary", "jokes", "--out", "result.pdf"], "end its name in");
});

describe("demo", () => {
  test("with no terminal prints a simulated summary, scores an example, and says how to serve", async () => {
    const { status, stdout } = await folder.run(["demo"], { LC_ALL: "en_US.UTF-8" });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /SIMULATED votes.*model-b wins: .*heron-large is clearly ahead.*tastetest-demo.html.*tastetest demo --serve/s,
    );
    expect(readdirSync(folder.path)).toEqual(["tastetest-demo.html"]);
    expect(read("tastetest-demo.html")).toContain("会議は三時に始まります。");
  });

  test.each(["en", "ja"])("in %s ends in the rater's own summary, even if that is inconclusive", async (language) => {
    const server = await folder.serve(["demo", "--serve", "--language", language], { TMPDIR: folder.path });
    const link = new URLSearchParams(new URL(server.demoUrl).hash.slice(1));
    const api = createApi(server);
    const tied = ({ answers }) => ({ ranks: Object.fromEntries(answers.map(({ id }) => [id, 1])) });
    expect(await api.as(link.get("rater")).rate(99, tied)).toHaveLength(12);
    const { body } = await api.call(
      "GET",
      "/api/workspaces/default/datasets/demo/summary",
      tokenIn(link.get("results")),
    );
    expect(body).toMatchObject({ verdict: { status: "inconclusive" }, votes: 12, raters: 1 });
    await expect
      .poll(server.stderr, { timeout: 30_000 })
      .toMatch(language === "en" ? /Inconclusive/ : /結論は出ませんでした/);
    expect(await server.stop("SIGINT")).toBe(0);
    expect(readdirSync(folder.path)).toEqual(["tastetest-demo.html"]);
  });
});

test("npm start runs a command with paths taken from where it was typed", () => {
  folder.write("one.csv", "question,only\nq,a\n");
  const start = () =>
    execFileSync("npm", ["start", "--silent", "--ignore-scripts", "--prefix", root, "--", "blind", "one.csv"], {
      cwd: folder.path,
      stdio: "pipe",
    });
  expect(start).toThrow('this table has only "only"');
});
