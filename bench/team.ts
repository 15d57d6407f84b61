import { join } from "node:path";
import { importTable } from "../src/blind/import-table.ts";
import { castVote, nextBallot } from "../src/blind/rating.ts";
import type { RaterKey } from "../src/blind/seat.ts";
import { addRater, findToken, listTokens } from "../src/blind/tokens.ts";
import { grouped } from "../src/count.ts";
import { readTable } from "../src/files/read-table.ts";
import { openStore } from "../src/store/store.ts";
import { startPostgres } from "../tests/support/postgres.ts";
import { createFolder } from "../tests/support/tastetest.ts";
import { joinCrowd, randomVote } from "./crowd.ts";
import { type Figure, memoryOf, printFigures, quantile, scaled } from "./figures.ts";
import { inventedTable } from "./invented-table.ts";

const [TEAM_ITEMS, TEAM_VOTES] = [scaled(10_000), scaled(30_000)];
const [ITEMS, STORED_VOTES, MORE_VOTES] = [scaled(100_000), scaled(1_000_000), scaled(200_000)];
const RATERS = 50;

type Folder = ReturnType<typeof createFolder>;

/** The built command and a PostgreSQL server of its own, both on loopback, with the raters in this process. */
export async function benchTeam(): Promise<void> {
  const postgres = await startPostgres();
  const team = createFolder(postgres.createDatabase());
  const large = { SQLite: createFolder(""), PostgreSQL: createFolder(postgres.createDatabase()) };
  try {
    printFigures("PostgreSQL, 200 raters on two servers", await timeTwoServers(team));
    const filled = join(team.path, "filled.db");
    const invite = await fillStore(filled, join(team.path, team.write("large.csv", inventedTable(ITEMS, "en", 100))));
    for (const [database, folder] of Object.entries(large)) {
      const title = `${database}, ${grouped(ITEMS)} items and ${grouped(STORED_VOTES)} votes stored`;
      printFigures(title, await timeLargeStore(folder, filled, invite));
    }
  } finally {
    await Promise.all([team, ...Object.values(large)].map((folder) => folder.remove()));
    await postgres.remove();
  }
}

async function timeTwoServers(folder: Folder): Promise<Figure[]> {
  const table = folder.write("bench.csv", inventedTable(TEAM_ITEMS, "en", 300));
  const servers = [await folder.serve(["blind", table, "--raters", "200"]), await folder.serve(["serve"])];
  const urls = servers.map(({ url }) => url);
  const crowd = await joinCrowd(urls, servers[0].invite, 200);
  const { started, ends, waits, ballotWaits } = await crowd.vote(TEAM_VOTES);
  crowd.leave();
  await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  const { votes } = JSON.parse(await succeed(folder, "summary", "bench", "--json"));
  if (votes !== TEAM_VOTES) throw new Error(`${TEAM_VOTES} votes were acknowledged, but ${votes} are stored.`);
  const requests = ballotWaits.flatMap((wait, index) => [wait, waits[index]! - wait]);
  return [
    {
      job: `${grouped(TEAM_VOTES)} durable votes on one dataset, two requests each, no errors`,
      value: (1000 * TEAM_VOTES) / (ends.at(-1)! - started),
      unit: "votes/s",
      atLeast: 500,
    },
    { job: "  p99 of a request", value: quantile(requests, 0.99), unit: "ms", atMost: 500 },
    { job: "  p99 of a ballot and its vote together", value: quantile(waits, 0.99), unit: "ms" },
  ];
}

/** Through the code that serves raters, less HTTP. Gives the invite. */
async function fillStore(path: string, tablePath: string): Promise<string> {
  const store = await openStore(path);
  const services = { store, now: Date.now, random: Math.random };
  const options = { workspace: "default", name: "bench", raters: RATERS, votesPerItem: 12 };
  const { dataset } = await importTable(services, await readTable(tablePath), options);
  let claimed = 0;
  const rating = Array.from({ length: RATERS }, async (_, index) => {
    const key = (await findToken(store.db, await addRater(services, dataset.id, `Early ${index}`))) as RaterKey;
    while (claimed++ < STORED_VOTES) {
      const ballot = (await nextBallot(services, key))!;
      await castVote(services, key, ballot.id, randomVote(ballot));
    }
  });
  await Promise.all(rating);
  const { invite } = await listTokens(store.db, dataset.id);
  await store.close();
  return invite!;
}

async function timeLargeStore(folder: Folder, filled: string, invite: string): Promise<Figure[]> {
  const restore = await timeCommand(folder, "restore", filled);
  const backup = await timeCommand(folder, "backup", "copy.db");
  const server = await folder.serve(["serve"]);

  const alone = await joinCrowd([server.url], invite, 1);
  const { waits, ballotWaits } = await alone.vote(scaled(2000));
  const voteWaits = waits.map((wait, index) => wait - ballotWaits[index]!);
  alone.leave();

  const crowd = await joinCrowd([server.url], invite, RATERS);
  const memory: number[] = [];
  const started = performance.now();
  for (let part = 0; part < 20; part++) {
    await crowd.vote(MORE_VOTES / 20);
    memory.push(memoryOf(server.pid).now);
  }
  const perSecond = (1000 * MORE_VOTES) / (performance.now() - started);
  // The heap swells and shrinks by a sixth between collections, so crest is compared with crest.
  const [early, late] = [Math.max(...memory.slice(0, 5)), Math.max(...memory.slice(-5))];
  const { peak } = memoryOf(server.pid);
  crowd.leave();
  await server.stop();

  return [
    { job: "the next ballot over HTTP, median", value: quantile(ballotWaits, 0.5), unit: "ms", atMost: 10 },
    { job: "  p99", value: quantile(ballotWaits, 0.99), unit: "ms" },
    { job: "a durable vote over HTTP, median", value: quantile(voteWaits, 0.5), unit: "ms", atMost: 10 },
    { job: "  p99", value: quantile(voteWaits, 0.99), unit: "ms" },
    { job: `${grouped(MORE_VOTES)} more votes by ${RATERS} raters`, value: perSecond, unit: "votes/s" },
    { job: "  the server's most memory in the first quarter", value: early, unit: "MB" },
    { job: "  in the last, against the first", value: late / early, unit: "times", atMost: 1.1 },
    { job: "  at its peak", value: peak, unit: "MB" },
    { job: "summary, whole command", value: await timeCommand(folder, "summary", "bench"), unit: "s" },
    { job: "backup", value: backup, unit: "s" },
    { job: "restore", value: restore, unit: "s" },
  ];
}

async function timeCommand(folder: Folder, ...args: string[]): Promise<number> {
  const started = performance.now();
  await succeed(folder, ...args);
  return (performance.now() - started) / 1000;
}

async function succeed(folder: Folder, ...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await folder.run(args);
  if (status !== 0) throw new Error(`tastetest ${args.join(" ")} failed:\n${stderr}`);
  return stdout;
}
