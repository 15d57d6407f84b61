import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { importTable } from "../src/blind/import-table.ts";
import { withServices } from "../src/cli/with-services.ts";
import { readTable } from "../src/files/read-table.ts";
import { createFolder } from "../tests/support/tastetest.ts";
import { joinCrowd } from "./crowd.ts";
import { type Figure, medianTime, memoryOf, printFigures, quantile } from "./figures.ts";
import { inventedTable } from "./invented-table.ts";

const ITEMS = 10_000;
const RATERS = 50;
const VOTES = 100_000;

type Folder = ReturnType<typeof createFolder>;

/** The built command on SQLite, timed from outside with the raters in this process; the import is also timed alone. */
export async function benchBlind(): Promise<void> {
  const folder = createFolder();
  try {
    folder.write("short.csv", inventedTable(ITEMS, "en", 60));
    folder.write("en.csv", inventedTable(ITEMS, "en", 300));
    folder.write("ja.csv", inventedTable(ITEMS, "ja", 220));
    printFigures("Blind test", [
      ...(await timeImport(folder, "short.csv")),
      ...(await timeImport(folder, "ja.csv")),
      ...(await timeImport(folder, "ja.csv", "utf-8")),
      ...(await timeImport(folder, "en.csv")),
      ...(await timeRating(folder)),
      ...(await timeStart(folder)),
    ]);
  } finally {
    await folder.remove();
  }
}

async function timeImport(folder: Folder, file: string, encoding?: string): Promise<Figure[]> {
  const home = join(folder.path, ".tastetest");
  const inProcess = await medianTime(() => {
    rmSync(home, { recursive: true, force: true });
    return withServices(home, async (services) => {
      const started = performance.now();
      const table = await readTable(join(folder.path, file), { encoding });
      await importTable(services, table, { workspace: "default", name: "bench" });
      return performance.now() - started;
    });
  });
  const flags = encoding ? ["--encoding", encoding] : [];
  const toLinks = await medianTime(async () => {
    rmSync(home, { recursive: true, force: true });
    const started = performance.now();
    const server = await folder.serve(["blind", file, "--name", "bench", "--raters", String(RATERS), ...flags]);
    const time = performance.now() - started;
    await server.stop();
    return time;
  });
  const size = (statSync(join(folder.path, file)).size / 1e6).toFixed(1);
  return [
    {
      job: `import 10,000 items: ${[file, ...flags].join(" ")} (${size} MB)`,
      value: inProcess,
      unit: "ms",
      atMost: 500,
    },
    { job: "  the whole of `blind`, from starting Node to the links", value: toLinks, unit: "ms" },
  ];
}

async function timeRating(folder: Folder): Promise<Figure[]> {
  const server = await folder.serve(["blind", "en.csv", "--name", "bench"]);
  const crowd = await joinCrowd([server.url], server.invite, RATERS);
  const { started, ends, waits } = await crowd.vote(VOTES);
  const perSecond = (from: number, to: number): number =>
    (1000 * (to - from)) / (ends[to - 1]! - (ends[from - 1] ?? started));
  const { peak } = memoryOf(server.pid);

  const path = "/api/workspaces/default/datasets/bench";
  const overHttp = await medianTime(async () => {
    // Any change to the dataset makes the server work the summary out afresh.
    await crowd.call("PATCH", path, server.ownerToken, {});
    const asked = performance.now();
    await crowd.call("GET", `${path}/summary`, server.ownerToken);
    return performance.now() - asked;
  });
  crowd.leave();
  // Every vote must be there though the server never had the chance to tidy up.
  await server.stop("SIGKILL");
  const byCommand = await medianTime(async () => {
    const { votes } = JSON.parse((await folder.run(["summary", "bench", "--json"])).stdout);
    if (votes !== VOTES) throw new Error(`${VOTES} votes were acknowledged, but ${votes} are stored.`);
    return undefined;
  });

  return [
    {
      job: "50 raters, 100,000 durable votes, two requests each",
      value: perSecond(0, VOTES),
      unit: "votes/s",
      atLeast: 1000,
    },
    { job: "  the first 10,000", value: perSecond(0, VOTES / 10), unit: "votes/s" },
    { job: "  the last 10,000", value: perSecond(0.9 * VOTES, VOTES), unit: "votes/s" },
    { job: "  p99 of a ballot and its vote together", value: quantile(waits, 0.99), unit: "ms", atMost: 100 },
    { job: "  the server's peak memory", value: peak, unit: "MB" },
    { job: "summary of 100,000 votes, whole command", value: byCommand, unit: "ms", atMost: 500 },
    { job: "summary of 100,000 votes, over HTTP", value: overHttp, unit: "ms", atMost: 500 },
  ];
}

async function timeStart(folder: Folder): Promise<Figure[]> {
  let memory = 0;
  const time = await medianTime(async () => {
    const started = performance.now();
    const server = await folder.serve(["serve"]);
    const time = performance.now() - started;
    memory = Math.max(memory, memoryOf(server.pid).now);
    await server.stop();
    return time;
  });
  return [
    { job: "serve ready, with those votes stored", value: time, unit: "ms", atMost: 500 },
    { job: "  its memory", value: memory, unit: "MB", atMost: 150 },
  ];
}
