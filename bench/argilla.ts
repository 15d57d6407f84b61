import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Argilla, connectArgilla } from "../src/argilla/client.ts";
import { pushTable } from "../src/argilla/push-table.ts";
import { createSeals } from "../src/argilla/seal.ts";
import { importTable } from "../src/blind/import-table.ts";
import { withServices } from "../src/cli/with-services.ts";
import { grouped } from "../src/count.ts";
import { readTable } from "../src/files/read-table.ts";
import { addTeam, datasetId, queueOf, respond } from "../tests/peers/argilla-api.ts";
import { startArgilla, startOpenSearch } from "../tests/peers/real-argilla.ts";
import { startPostgres } from "../tests/support/postgres.ts";
import { createFolder } from "../tests/support/tastetest.ts";
import { joinCrowd } from "./crowd.ts";
import { medianTime, memoryOf, printFigures } from "./figures.ts";
import { inventedTable } from "./invented-table.ts";

/** BENCH_SCALE=0.1 gives a quick run at a tenth of the size. */
const scaled = (count: number): number => Math.round(count * Number(process.env.BENCH_SCALE ?? 1));
const ITEMS = scaled(10_000);
const RATERS = 20;
/** Each side votes for about as long. The first tenth warms it up, and is not timed. */
const VOTES = { tastetest: scaled(40_000), argilla: scaled(1000) };
/** How many records Argilla's page asks for at a time. */
const PAGE = 10;

type Folder = ReturnType<typeof createFolder>;

interface Side {
  importTime: number;
  votesPerSecond: number;
  /** The peak, in MB. */
  memory: number;
}

/** One table and one crowd, first for a real Argilla 2.8 and then for our server, each with the machine to itself. */
export async function benchArgilla(): Promise<void> {
  const folder = createFolder("");
  try {
    const path = join(folder.path, folder.write("bench.csv", inventedTable(ITEMS, "ja", 200)));
    const theirs = await measureArgilla(path);
    const ours = await measureOurs(folder, path);
    printFigures("Beside Argilla 2.8", [
      { job: `import ${grouped(ITEMS)} items: Argilla`, value: theirs.importTime, unit: "ms" },
      { job: "  tastetest", value: ours.importTime, unit: "ms" },
      { job: "  faster by", value: theirs.importTime / ours.importTime, unit: "times", atLeast: 20 },
      { job: `${RATERS} raters: Argilla`, value: theirs.votesPerSecond, unit: "votes/s" },
      { job: "  tastetest", value: ours.votesPerSecond, unit: "votes/s" },
      { job: "  faster by", value: ours.votesPerSecond / theirs.votesPerSecond, unit: "times", atLeast: 40 },
      { job: "peak memory: Argilla, OpenSearch and Redis", value: theirs.memory, unit: "MB" },
      { job: "  tastetest", value: ours.memory, unit: "MB" },
      { job: "  smaller by", value: theirs.memory / ours.memory, unit: "times", atLeast: 10 },
    ]);
  } finally {
    await folder.remove();
  }
}

/** On PostgreSQL, as on SQLite it fails some of a crowd's votes. OpenSearch has its default heap. */
async function measureArgilla(path: string): Promise<Side> {
  const postgres = await startPostgres();
  const search = await startOpenSearch("1g");
  const argilla = await startArgilla(search, { databaseUrl: postgres.createDatabase() });
  try {
    const team = await addTeam(
      argilla,
      "team",
      Array.from({ length: RATERS }, (_, index) => `rater${index}`),
    );
    const client = connectArgilla(argilla.env);
    const table = await readTable(path);
    const push = (to: Argilla, name: string, items = table.items): Promise<unknown> =>
      pushTable(
        to,
        createSeals("the benchmark's secret"),
        { ...table, items },
        { name, language: "ja", random: Math.random },
      );
    await push(client, "warm-up", table.items.slice(0, ITEMS / 10));

    // Only the wait for Argilla is timed, not our reading, masking and sealing.
    let importTime = 0;
    const call: Argilla["call"] = <Reply>(...request: Parameters<Argilla["call"]>) => {
      const started = performance.now();
      return client.call<Reply>(...request).finally(() => {
        importTime += performance.now() - started;
      });
    };
    await push({ ...client, call }, "bench");

    const id = await datasetId(team[0].call, "bench");
    const raters = team.map(({ call }) => ({ call, queue: [] }));
    const votesPerSecond = await timeVotes(VOTES.argilla, (votes) => {
      let claimed = 0;
      const rating = raters.map(async ({ call, queue }) => {
        while (claimed++ < votes) {
          if (queue.length === 0) queue.push(...(await queueOf(call, id, { limit: PAGE })));
          await respond(call, queue.pop(), [1, 2, 3]);
        }
      });
      return Promise.all(rating);
    });
    const memory = [search.pid, ...argilla.pids].reduce((sum, pid) => sum + memoryOf(pid).peak, 0);
    return { importTime, votesPerSecond, memory };
  } finally {
    await Promise.all([argilla.stop(), search.stop()]);
    await postgres.remove();
  }
}

async function measureOurs(folder: Folder, path: string): Promise<Side> {
  const home = join(folder.path, ".tastetest");
  const importTime = await medianTime(() => {
    rmSync(home, { recursive: true, force: true });
    return withServices(home, async (services) => {
      const started = performance.now();
      await importTable(services, await readTable(path), { workspace: "default", name: "bench", raters: RATERS });
      return performance.now() - started;
    });
  });
  // Argilla's peak memory covers its import, so this server does its own too.
  rmSync(home, { recursive: true });
  const server = await folder.serve(["blind", path, "--raters", String(RATERS)]);
  const crowd = await joinCrowd([server.url], server.invite, RATERS);
  const votesPerSecond = await timeVotes(VOTES.tastetest, crowd.vote);
  crowd.leave();
  return { importTime, votesPerSecond, memory: memoryOf(server.pid).peak };
}

async function timeVotes(votes: number, vote: (votes: number) => Promise<unknown>): Promise<number> {
  await vote(votes / 10);
  const started = performance.now();
  await vote(votes);
  return (1000 * votes) / (performance.now() - started);
}
