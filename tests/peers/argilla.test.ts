import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MASK } from "../../src/ballot-text.ts";
import { csvOf } from "../support/api.ts";
import { launchBrowser } from "../support/browser.ts";
import { startSlack } from "../support/stand-in-slack.ts";
import { createFolder } from "../support/tastetest.ts";
import { addTeam, argillaAs, datasetId, queueOf, respond } from "./argilla-api.ts";
import { installed } from "./argilla-services.ts";
import { startEmulator } from "./lambda-emulator.ts";
import { dataFile } from "./prerequisites.ts";
import { readCsv } from "./public-data.ts";
import { NO_TELEMETRY, startArgilla, startOpenSearch } from "./real-argilla.ts";

const TABLE = "ja-vicuna/three-models.csv";
/** In the order in which the test's raters like them. */
const MODELS = ["swallow-70b-instruct", "calm2-7b-chat", "text-davinci-003"];
const run = promisify(execFile);

let folder;
let search;
beforeAll(async () => {
  folder = createFolder();
  search = await startOpenSearch();
}, 240_000);
afterAll(() => Promise.all([folder.remove(), search?.stop()]));

async function tastetest(argilla, ...args) {
  const { status, stdout, stderr } = await folder.run([...args, "--json"], argilla.env);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const bordaOf = ({ models }) => Object.fromEntries(models.map(({ name, borda }) => [name, borda]));

/** A rater who knows the table, and so can tell the models by their text alone. Every fourth ranking is reversed. */
async function rateAll({ call }, name, options) {
  const rows = readCsv(TABLE);
  const letters = (text) => text.replace(/&\w+;|[^\p{L}\p{N}]/gu, "");
  const shows = (field, cell) => new RegExp(`^${field.split(MASK).map(letters).join(".*")}$`).test(letters(cell));
  for (const record of await queueOf(call, await datasetId(call, name), options)) {
    const row = rows.findIndex(({ question }) => shows(record.fields.prompt ?? record.fields.question, question));
    const liked = row % 4 === 0 ? MODELS.toReversed() : MODELS;
    const rankOf = (field) => 1 + liked.findIndex((model) => shows(field, rows[row][model]));
    await respond(
      call,
      record,
      [1, 2, 3].map((number) => rankOf(record.fields[`answer-${number}`])),
    );
  }
}

describe("Argilla 2.8", () => {
  let argilla;
  let team;
  beforeAll(async () => {
    argilla = await startArgilla(search);
    team = await addTeam(argilla, "team", ["aiko", "ben", "chen"]);
  }, 240_000);
  afterAll(() => argilla?.stop());

  test("a table is pushed, three annotators vote, and /summary has the zip post the winner", async () => {
    expect(await argillaAs(argilla.url, argilla.key)("GET", "/version")).toEqual({ version: "2.8.0" });
    const push = ["argilla", "push", dataFile(TABLE), "--workspace", "team", "--name", "日本語の質問"];
    expect(await tastetest(argilla, ...push)).toMatchObject({ items: 80, added: 80 });
    for (const rater of team) await rateAll(rater, "日本語の質問");
    expect(await tastetest(argilla, ...push)).toMatchObject({ items: 80, added: 0 });

    const slack = await startSlack();
    const { zip } = await tastetest(argilla, "lambda");
    const { secret } = await tastetest(argilla, "argilla", "secret");
    const lambda = await startEmulator(join(folder.path, zip), {
      ...argilla.env,
      TASTETEST_ARGILLA_SECRET: secret,
      SLACK_SIGNING_SECRET: slack.env.SLACK_SIGNING_SECRET,
    });
    try {
      expect((await lambda.way()(slack.signedCommand("/summary team x", { secret: "wrong" }))).status).toBe(401);
      await slack.person(lambda.way()).command("/summary team　日本語の質問");
      const { text, isPrivate } = await slack.post(0);
      expect(isPrivate, text).toBe(false);
      expect(text).toContain("swallow-70b-instruct の勝ちです");
      // 60 items in one order and 20 in the other, three times over.
      for (const total of [960, 480]) expect(text).toContain(`ボルダ得点 ${total}`);
      expect(text).toContain("240票、評価者3人");
      expect(slack.faults).toEqual([]);
    } finally {
      await lambda.stop();
      await slack.stop();
    }

    const direct = await tastetest(argilla, "summary", "team", "日本語の質問", "--argilla");
    expect(direct.verdict).toMatchObject({ status: "winner", leader: MODELS[0] });
    expect(bordaOf(direct)).toEqual({ [MODELS[0]]: 960, [MODELS[1]]: 480, [MODELS[2]]: 480 });
    expect(await tastetest(argilla, "argilla", "pull", "team", "日本語の質問")).toMatchObject({ added: 240 });
    expect(await tastetest(argilla, "argilla", "pull", "team", "日本語の質問")).toMatchObject({ votes: 240, added: 0 });
    const stored = await tastetest(argilla, "summary", "team", "日本語の質問");
    expect([stored.verdict.status, bordaOf(stored)]).toEqual(["winner", bordaOf(direct)]);
  });

  test("an annotator's key finds no model name, and cannot tell the seals apart", async () => {
    await tastetest(argilla, "argilla", "push", dataFile(TABLE), "--name", "secrets");
    const { call } = team[0];
    const id = await datasetId(call, "secrets");
    const queue = await queueOf(call, id);
    const records = [];
    for (const record of queue) records.push(await call("GET", `/records/${record.id}`));
    const parts = ["", "/fields", "/questions", "/progress"].map((part) => call("GET", `/datasets/${id}${part}`));
    const seen = [
      queue,
      records,
      await Promise.all(parts),
      await call("GET", `/me/datasets/${id}/metadata-properties`),
    ];

    // Argilla does hand an annotator the metadata, which is why it is sealed.
    const seals = records.map(({ metadata }) => Buffer.from(metadata.tastetest.slice(2), "base64").toString("latin1"));
    expect([new Set(seals).size, new Set(seals.map(({ length }) => length)).size]).toEqual([80, 1]);
    expect(JSON.stringify([seen, seals])).not.toMatch(/calm2|swallow-70b|davinci/i);
    await expect(call("GET", `/datasets/${id}/records`)).rejects.toThrow("403");
  });

  test("drafts and discards do not count, ties and flags do, and the pages of a large dataset all arrive", async () => {
    folder.write("large.csv", csvOf(1100, ["heron", "ibis", "stork"]).replace("question", "お題"));
    await tastetest(argilla, "argilla", "push", "large.csv", "--raters", "2");
    const owner = argillaAs(argilla.url, argilla.key);
    const { items } = await owner("GET", `/datasets/${await datasetId(owner, "large")}/records?offset=1096`);
    const byColumn = ({ fields }, ranks) => [1, 2, 3].map((number) => ranks[fields[`answer-${number}`][0]]);
    const { call } = team[0];
    await respond(call, items[0], byColumn(items[0], [1, 1, 2]));
    await respond(call, items[1], byColumn(items[1], [3, 2, 1]), { status: "draft" });
    await respond(call, items[2], byColumn(items[2], [3, 2, 1]), { status: "discarded" });
    const ranks = byColumn(items[3], [1, 2, 3]);
    const flagged = await respond(call, items[3], ranks, {
      unacceptable: { value: [`answer-${ranks.indexOf(3) + 1}`] },
    });

    expect(bordaOf(await tastetest(argilla, "summary", "large", "--argilla"))).toEqual({
      heron: 8.5,
      ibis: 5.5,
      stork: 1,
    });
    expect(await tastetest(argilla, "argilla", "pull", "large")).toMatchObject({ items: 1100, votes: 2 });
    await call("DELETE", `/responses/${flagged.id}`);
    expect(await tastetest(argilla, "argilla", "pull", "large")).toMatchObject({ votes: 1, withdrawn: 1 });
    expect(bordaOf(await tastetest(argilla, "summary", "team", "large"))).toEqual({ heron: 3.5, ibis: 3.5, stork: 1 });
  });

  test("pushing again changes the settings, and restores records that the search engine lost", async () => {
    folder.write("lost.csv", csvOf(5, ["heron", "ibis"]));
    await tastetest(argilla, "argilla", "push", "lost.csv");
    const { call } = team[0];
    const id = await datasetId(call, "lost");
    const body = JSON.stringify({ query: { match_all: {} } });
    await fetch(`${search.url}/rg.${id}/_delete_by_query?refresh`, {
      method: "POST",
      body,
      headers: { "content-type": "application/json" },
    });
    expect(await queueOf(call, id)).toHaveLength(0);

    const again = await tastetest(argilla, "argilla", "push", "lost.csv", "--question", "Funnier?", "--raters", "4");
    expect(again).toMatchObject({ added: 0, votesPerItem: 4 });
    expect(await queueOf(call, id)).toHaveLength(5);
    expect((await call("GET", `/datasets/${id}/questions`)).items[0].title).toBe("Funnier?");
    expect((await tastetest(argilla, "summary", "lost", "--argilla")).votes).toBe(0);
  });

  test("Argilla's own page shows an answer's markup as text, and a vote cast in it is counted", async () => {
    const answer = "Wrap it in <b>bold</b> &amp; <div>.\n    Tea is $3.";
    folder.write("markup.jsonl", JSON.stringify({ お題: "タグの使い方は？", heron: answer, ibis: "", stork: null }));
    const { url } = await tastetest(argilla, "argilla", "push", "markup.jsonl", "--question", "<i>どれ</i>が良い？");
    const browser = await launchBrowser();
    try {
      const page = await browser.visit(url, { expected: /./ });
      await page.locator("input[type=text]").fill(team[0].username);
      await page.locator("input[type=password]").fill(team[0].password);
      await page.keyboard.press("Enter");
      expect(await page.getByText("Wrap it in").innerText()).toBe(answer);
      expect(await page.getByText("が良い？").innerText()).toContain("<i>どれ</i>");

      // A digit ranks the card in focus. One typed too soon after the last is lost, and is then typed again.
      const cards = page.locator(".draggable__questions-container .draggable__rank-card--unranked");
      await expect
        .poll(
          async () => {
            const left = await cards.count();
            if (left > 0) await cards.first().press(String(4 - left));
            return left;
          },
          { interval: 1000, timeout: 30_000 },
        )
        .toBe(0);
      const saved = page.waitForResponse(
        (reply) => reply.request().method() === "POST" && /responses/.test(reply.url()),
      );
      await page.getByText("Submit", { exact: true }).click();
      await saved;
      const { votes, models } = await tastetest(argilla, "summary", "markup", "--argilla");
      expect([votes, models.map(({ points }) => points)]).toEqual([1, [100, 0]]);
    } finally {
      await browser.close();
    }
  });
});

test("a dataset made with Argilla 1's client, with its models in the clear, gets that client's Borda totals", async () => {
  const argilla = await startArgilla(search, { version: 1 });
  try {
    const team = await addTeam(argilla, "team", ["aiko", "ben"]);
    const script = fileURLToPath(new URL("exposed_dataset.py", import.meta.url));
    const env = { ...NO_TELEMETRY, ...argilla.env, ARGILLA_WORKSPACE: "team", HOME: folder.path };
    const client = (...args) => run(installed("server-1/bin/python"), [script, ...args], { env });
    await client("make", "team", "exposed", dataFile(TABLE));
    for (const rater of team) await rateAll(rater, "exposed", { version: 1 });

    const expected = JSON.parse((await client("score", "team", "exposed")).stdout);
    expect(expected[MODELS[0]]).toBe(640);
    expect(bordaOf(await tastetest(argilla, "summary", "team", "exposed", "--argilla"))).toEqual(expected);
    await tastetest(argilla, "argilla", "pull", "team", "exposed");
    expect(bordaOf(await tastetest(argilla, "summary", "team", "exposed"))).toEqual(expected);
  } finally {
    await argilla.stop();
  }
});

test("the SAM template passes cfn-lint", async () => {
  const { template } = await tastetest({}, "lambda", "--out", "linted.zip");
  const options = { cwd: folder.path, env: { AWS_EC2_METADATA_DISABLED: "true", HOME: folder.path } };
  expect(
    (await run(installed("lint/bin/cfn-lint"), ["--include-checks", "I", "--", template], options)).stdout.trim(),
  ).toBe("");
});
