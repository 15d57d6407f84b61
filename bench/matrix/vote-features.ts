import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { DatasetDetails } from "../../src/server/contract.ts";
import type { Summary } from "../../src/verdict/summary.ts";
import { tokenIn } from "../../tests/support/api.ts";
import { advance, joinAs, press } from "../../tests/support/browser.ts";
import { startSlack, until } from "../../tests/support/stand-in-slack.ts";
import { joinCrowd } from "../crowd.ts";
import { ROUTE, runCommand, runLibrary, runOwnerPage, runPage, type Server, startServer } from "./doors.ts";
import type { Cell, Feature, Outcome, Run, Usual } from "./feature.ts";
import { TABLE } from "./file-features.ts";
import { pairsFile, pairVotesFile, rankingsFile } from "./inputs.ts";
import { MODELS, RATERS } from "./invented-rows.ts";
import { countRows, numberIn, numberOn, proveSummary } from "./proofs.ts";
import { DATASET, storeVotes, VOTES_PER_ITEM, voteStore } from "./stores.ts";

/** About what LMArena has published at a time. */
const ARENA: Usual = { size: 100_000, unit: "votes" };
/** A large table, with three votes on each item. */
const TEST: Usual = { size: TABLE.size, unit: "items" };
/** People rate far fewer: 6,000 votes are days of work. An export repeats the texts in three rows for each vote. */
const EXPORTED: Usual = { size: 2000, unit: "items" };
const NEW_VOTES = 5;
const PAGE = `/results/default/${DATASET}`;

type Slack = Awaited<ReturnType<typeof startSlack>>;

interface SlackMenu {
  label: { text: string };
  element: { options: { text: { text: string } }[] };
}

const votesOf = (items: number): number => items * VOTES_PER_ITEM;
const firstRatersVotes = (items: number): number => Math.ceil(votesOf(items) / RATERS);

function summarizeByLibrary(cell: Cell, path: string): Promise<Outcome> {
  return runLibrary(cell, path, async ({ summarize }, path) => {
    const { readFile } = await import("node:fs/promises");
    const { votes, models } = summarize(JSON.parse(await readFile(path, "utf8")));
    return { count: votes, figure: models[0]!.strength };
  });
}

function byCommand(args: string[], prove: (stdout: string, cell: Cell) => Pick<Outcome, "count">): Run {
  return async (cell) => {
    await storeVotes(cell);
    const usage = await runCommand(cell, args);
    return { ...usage, ...prove(usage.stdout, cell) };
  };
}

function byServer(run: (server: Server, cell: Cell) => Promise<Outcome>, env = {}): Run {
  return async (cell) => {
    await storeVotes(cell);
    return run(await startServer(cell, [], env), cell);
  };
}

function byRoute(path: string, prove: (bytes: Buffer, cell: Cell) => Pick<Outcome, "count">): Run {
  return byServer(async (server, cell) => {
    const { result, ...usage } = await server.measure(async () => (await server.send(ROUTE + path)).arrayBuffer());
    return { ...usage, ...prove(Buffer.from(result), cell) };
  });
}

function byPage(path: string, job: (page: Page, cell: Cell) => Promise<number>): Run {
  return byServer((server, cell) => runOwnerPage(server, path, (page) => job(page, cell)));
}

function bySlack(
  job: (slack: Slack, person: ReturnType<Slack["person"]>, cell: Cell) => Promise<number>,
  slackChannel?: string,
): Run {
  return async (cell) => {
    const slack = await startSlack();
    const { SLACK_API_URL, SLACK_SIGNING_SECRET, SLACK_BOT_TOKEN } = slack.env;
    const run = async (server: Server): Promise<Outcome> => {
      if (slackChannel) {
        await server.json(ROUTE, { slackChannel }, "PATCH");
        // What a new channel is told is no part of the job.
        const { verdict } = await server.json<Summary>(`${ROUTE}/summary`);
        await until(() => (verdict.status === "winner" ? slack.files : slack.posts)[0], "the channel's first post");
      }
      const person = slack.person(`${server.url}/slack/commands`);
      const { result, ...usage } = await server.measure(() => job(slack, person, cell));
      if (slack.faults.length > 0) throw new Error(`Slack refused: ${slack.faults}`);
      return { ...usage, count: result };
    };
    return byServer(run, { SLACK_API_URL, SLACK_SIGNING_SECRET, SLACK_BOT_TOKEN })(cell).finally(() => slack.stop());
  };
}

function tallying(name: string, flags: string[], library?: Run): Feature {
  const cli: Run = async (cell) => {
    const usage = await runCommand(cell, ["tally", await pairsFile(cell), "--json", ...flags]);
    return { ...usage, ...proveSummary(JSON.parse(usage.stdout)) };
  };
  return { name, usual: ARENA, expected: (size) => size, doors: { library, cli } };
}

function stored(name: string, doors: Feature["doors"], expected = votesOf): Feature {
  return { name, usual: TEST, expected, doors };
}

function written({ folder }: Cell, name: string): Buffer {
  return readFileSync(join(folder.path, name));
}

function exporting(format: string, browser?: Run): Feature {
  const out = `votes.${format}`;
  const doors = {
    cli: byCommand(["export", DATASET, "--out", out], (_, cell) => ({ count: countRows(written(cell, out), format) })),
    http: byRoute(`/export?format=${format}`, (bytes) => ({ count: countRows(bytes, format) })),
    browser,
  };
  return { name: `export ${format}`, usual: EXPORTED, expected: (items) => votesOf(items) * MODELS.length, doors };
}

async function downloadCsv(page: Page): Promise<number> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Votes: CSV" }).click();
  return countRows(readFileSync(await (await download).path()), "csv");
}

const showsVotes = (page: Page, { size }: Cell): Promise<number> => numberOn(page, votesOf(size));
const hasVotes = (text: Buffer, { size }: Cell): { count: number } => ({ count: numberIn(text, votesOf(size)) });
const copiedVotes = (stdout: string): { count: number } => ({ count: JSON.parse(stdout).rows.votes });

/** The votes that were added are counted in the store, after the clock has stopped. */
function voting(run: Run): Run {
  return async (cell) => {
    const outcome = await run(cell);
    const { votes }: Summary = JSON.parse((await runCommand(cell, ["summary", DATASET, "--json"])).stdout);
    return { ...outcome, count: votes - votesOf(cell.size) };
  };
}

const rating = {
  http: byServer(async (server) => {
    const { inviteUrl } = await server.json<DatasetDetails>(ROUTE);
    const crowd = await joinCrowd([server.url], tokenIn(inviteUrl), 1);
    return { ...(await server.measure(() => crowd.vote(NEW_VOTES)).finally(crowd.leave)), count: 0 };
  }),
  slack: bySlack(async (_, person) => {
    const { view } = await person.open(`/rate ${DATASET}`);
    const menus: SlackMenu[] = view.blocks.filter((block: Partial<SlackMenu>) => block.element?.options);
    const places = Object.fromEntries(
      menus.map(({ label, element }, at) => [label.text, element.options[at]!.text.text]),
    );
    for (let vote = 0; vote < NEW_VOTES; vote++) await person.submit(places);
    return 0;
  }, "C0GENERAL1"),
  browser: byServer(async (server) => {
    const { inviteUrl } = await server.json<DatasetDetails>(ROUTE);
    const rate = async (page: Page): Promise<number> => {
      await joinAs(page, "Newcomer");
      for (let vote = 0; vote < NEW_VOTES; vote++) await advance(page, () => press(page, "1", "2", "Enter"));
      return 0;
    };
    return runPage(inviteUrl!, rate, server);
  }),
};

export const VOTE_FEATURES: Feature[] = [
  tallying("tally", [], async (cell) => summarizeByLibrary(cell, await pairVotesFile(cell))),
  tallying("tally's report", ["--out", "report.html"]),
  stored("summary", {
    library: async (cell) => summarizeByLibrary(cell, await rankingsFile({ ...cell, size: votesOf(cell.size) })),
    cli: byCommand(["summary", DATASET, "--json"], (stdout) => proveSummary(JSON.parse(stdout))),
    http: byRoute("/summary", (bytes) => proveSummary(JSON.parse(String(bytes)))),
    slack: bySlack(async (slack, person, { size }) => {
      await person.command(`/summary ${DATASET}`);
      await until(() => slack.files[0], "the chart");
      return numberIn(slack.posts[0].text, votesOf(size));
    }),
    browser: byPage("/", showsVotes),
  }),
  stored("report", {
    cli: byCommand(["summary", DATASET, "--out", "report.html"], (_, cell) =>
      hasVotes(written(cell, "report.html"), cell),
    ),
    http: byRoute("/report", hasVotes),
    browser: byPage(PAGE, showsVotes),
  }),
  exporting("csv", byPage(`${PAGE}/settings`, downloadCsv)),
  ...["jsonl", "json", "xlsx"].map((format) => exporting(format)),
  stored("backup", { cli: byCommand(["backup", "copy.db", "--json"], copiedVotes) }),
  stored("restore", {
    async cli(cell) {
      const usage = await runCommand(cell, ["restore", await voteStore(cell), "--json"]);
      return { ...usage, ...copiedVotes(usage.stdout) };
    },
  }),
  stored(
    "rate",
    { http: voting(rating.http), slack: voting(rating.slack), browser: voting(rating.browser) },
    () => NEW_VOTES,
  ),
  stored(
    "page: items",
    {
      browser: byPage(`${PAGE}/items`, async (page, { size }) => {
        await page.getByRole("article").first().waitFor();
        return numberOn(page, size);
      }),
    },
    (items) => items,
  ),
  stored(
    "page: raters",
    {
      browser: byPage(`${PAGE}/raters`, async (page, { size }) => {
        const row = page.getByRole("listitem").filter({ hasText: "Rater 0" });
        return numberIn(await row.innerText(), firstRatersVotes(size));
      }),
    },
    firstRatersVotes,
  ),
];
