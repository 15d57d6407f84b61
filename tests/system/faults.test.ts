import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { createApi, csvOf, inColumnOrder } from "../support/api.ts";
import { startCrowd } from "../support/crowd.ts";
import { startPostgres } from "../support/postgres.ts";
import { readStoredRows } from "../support/stored-rows.ts";
import { createFolder } from "../support/tastetest.ts";

let postgres;
const folders = [];
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(async () => {
  await Promise.all(folders.map((folder) => folder.remove()));
  await postgres.remove();
});

function folderOn(database) {
  folders.push(createFolder(database === "PostgreSQL" ? postgres.createDatabase() : ""));
  return folders.at(-1);
}
const startTest = (folder, items = 5000) => folder.serve(["blind", folder.write("t.csv", csvOf(items, ["a", "b"]))]);
const DATABASES = ["SQLite", "PostgreSQL"];

function expectClearRefusals(crowd, server, message) {
  const kinds = new Set(crowd.refusals.map(({ status, code }) => `${status} ${code}`));
  expect([...kinds]).toEqual(["503 unavailable"]);
  expect(crowd.refusals.filter((refusal) => !message.test(refusal.message))).toEqual([]);
  expect(crowd.unanswered()).toBe(0);
  expect(server.stderr()).toMatch(message);
  expect(server.stderr()).not.toContain("    at ");
}

function untilRefused({ refusals }) {
  const before = refusals.length;
  return vi.waitUntil(() => refusals.length > before + 20, { timeout: 60_000 });
}

// First, as PostgreSQL takes longer to stop for each database that it has to flush.
test("PostgreSQL restarts, then crashes: raters are told, and carry on with the same server", async () => {
  const folder = folderOn("PostgreSQL");
  const server = await startTest(folder);
  const health = async () => (await fetch(`${server.url}/healthz`)).status;
  const crowd = await startCrowd(20, () => server);
  for (const signal of ["SIGINT", "SIGQUIT"]) {
    await crowd.votes(50);
    await postgres.stop(signal);
    await untilRefused(crowd);
    expect(await health()).toBe(503);
    await postgres.start();
  }
  await crowd.votes(50);
  expect(await health()).toBe(200);
  await crowd.finish(folder.store);
  expectClearRefusals(crowd, server, /PostgreSQL (cannot be reached|is starting or stopping)/);
});

test.concurrent.each(DATABASES)(
  "%s: the server is killed 50 times while 20 raters vote, and every acknowledged vote is there once",
  async (database) => {
    const folder = folderOn(database);
    let server = startTest(folder);
    const crowd = await startCrowd(20, () => server);
    for (let kill = 0; kill < 50; kill++) {
      await crowd.votes(1);
      await setTimeout((kill * 7) % 40);
      server = (await server).stop("SIGKILL").then(() => folder.serve(["serve"]));
      await server;
    }
    await crowd.finish(folder.store);
    expect(crowd.refusals).toEqual([]);
    expect(crowd.unanswered()).toBeGreaterThan(50);
    await (await server).stop();
  },
  600_000,
);

describe.concurrent.each(DATABASES)("%s: all or nothing", (database) => {
  // Large enough that SQLite has written part of the transaction to disk by the time of the kill.
  const largeTable = csvOf(3000, ["a", "b"]).replaceAll("Prompt", "Prompt".repeat(200));

  test("a kill during a migration, then during an import, then during a restore", async () => {
    const folder = folderOn(database);
    expect(await folder.killAt('create table "votes"', ["serve", "--port", "0"])).toBe("SIGKILL");
    // A table left behind would make this start fail.
    const server = await startTest(folder, 10);
    await (await createApi(server).join()).rate(3, inColumnOrder);
    await server.stop();
    const before = await readStoredRows(folder.store);

    const blind = ["blind", folder.write("large.csv", largeTable), "--port", "0"];
    expect(await folder.killAt('insert into "slots"', blind)).toBe("SIGKILL");
    expect(await readStoredRows(folder.store)).toEqual(before);

    const source = folderOn("SQLite");
    await (await source.serve(["blind", source.write("large.csv", largeTable)])).stop();
    // With --replace, the first rows written are those of the copy that is kept of the old store.
    expect(await folder.killAt('insert into "tokens"', ["restore", source.store, "--replace"])).toBe("SIGKILL");
    expect(await folder.killAt('update "datasets"', ["restore", source.store, "--replace"])).toBe("SIGKILL");
    expect(await readStoredRows(folder.store)).toEqual(before);

    expect(await folder.killAt('insert into "tokens"', ["backup", "cut.db"])).toBe("SIGKILL");
    expect(existsSync(join(folder.path, "cut.db"))).toBe(false);
    expect(await folder.run(["restore", source.store, "--replace"])).toMatchObject({ status: 0 });
    expect((await readStoredRows(folder.store)).items).toHaveLength(3000);
  });
});

test.concurrent("the SQLite file cannot grow: raters are told, and carry on with the same server once it can", async () => {
  const folder = folderOn("SQLite");
  const server = await startTest(folder, 500);
  const limitFiles = (size) => execFileSync("prlimit", ["--pid", String(server.pid), `--fsize=${size}:`]);
  const crowd = await startCrowd(20, () => server);
  await crowd.votes(50);
  limitFiles(statSync(folder.store).size);
  await untilRefused(crowd);
  limitFiles("unlimited");
  await crowd.votes(50);
  await crowd.finish(folder.store);
  expectClearRefusals(crowd, server, /The database file (cannot grow|could not be read or written)/);
});
