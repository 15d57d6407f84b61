import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createApi, csvOf, inColumnOrder } from "../support/api.ts";
import { startCrowd } from "../support/crowd.ts";
import { startPostgres } from "../support/postgres.ts";
import { readStoredRows } from "../support/stored-rows.ts";
import { createFolder } from "../support/tastetest.ts";

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

const json = async (folder, ...args) => JSON.parse((await folder.run([...args, "--json"])).stdout);

async function startTwo(folder, items, flags) {
  const table = folder.write("t.csv", csvOf(items, ["a", "b"]));
  const [first, second] = await Promise.all([folder.serve(["blind", table, ...flags]), folder.serve(["serve"])]);
  return [first, { ...second, invite: first.invite }];
}

describe.concurrent.each(["SQLite", "PostgreSQL"])("%s", (database) => {
  function folderFor({ onTestFinished }) {
    const folder = createFolder(database === "SQLite" ? "" : postgres.createDatabase());
    onTestFinished(folder.remove);
    return folder;
  }

  test("four first starts at once share one database and one owner token", async (context) => {
    const folder = folderFor(context);
    folder.write("t.csv", csvOf(50, ["a", "b"]));
    const servers = await Promise.all(Array.from({ length: 4 }, () => folder.serve(["blind", "t.csv"])));
    expect(new Set(servers.map(({ invite, ownerToken }) => invite + ownerToken)).size).toBe(1);
    expect(await json(folder, "list")).toMatchObject([{ name: "t", items: 50 }]);
  });

  test("two servers behave as one, though every request goes to both at once", async (context) => {
    const folder = folderFor(context);
    const servers = await startTwo(folder, 30, ["--raters", "3"]);
    const apis = servers.map(createApi);
    const onBoth = (request) => Promise.all(apis.map(request));
    const summaries = () =>
      onBoth(
        async ({ call }) =>
          (await call("GET", "/api/workspaces/default/datasets/t/summary", servers[0].ownerToken)).body,
      );
    expect(await summaries()).toMatchObject([{ votes: 0 }, { votes: 0 }]);

    async function rate(name) {
      const { token } = await apis[0].join(name);
      for (let count = 0; count < 30; count++) {
        const [ballot, same] = await onBoth((api) => api.as(token).next());
        // The verdict may be recorded between the two replies.
        expect(same).toEqual({ ...ballot, progress: { ...ballot.progress, enough: expect.any(Boolean) } });
        const replies = await onBoth((api) => api.as(token).vote(ballot, inColumnOrder(ballot)));
        expect(replies).toMatchObject([{ status: 200 }, { status: 200 }]);
      }
    }
    await Promise.all(["x", "y", "z"].map(rate));

    const [one, other] = await summaries();
    expect(one).toMatchObject({ votes: 90, verdict: { status: "winner", leader: "a" } });
    expect(other).toEqual(one);
    const { votes, ballots, datasets } = await readStoredRows(folder.store);
    // The import, each vote and the recording of the verdict raise the revision by one.
    expect([votes.length, ballots.length, datasets[0].revision]).toEqual([90, 90, 1 + 90 + 1]);
  });

  test("commands, an import and a backup run while raters vote on two servers, and one of those is stopped", async (context) => {
    const folder = folderFor(context);
    let servers = await startTwo(folder, 3000, ["--raters", "6"]);
    let turn = 0;
    const crowd = await startCrowd(3, () => servers[turn++ % servers.length]);
    await crowd.votes(20);
    const beforeBackup = crowd.acknowledged.length;
    const commands = [
      ["set", "t", "--question", "Which?"],
      ["invite", "t", "--rater", "late"],
      ["export", "t"],
      ["backup", "copy.db"],
    ];
    const [statuses] = await Promise.all([
      Promise.all(commands.map(async (args) => (await folder.run(args)).status)),
      folder.serve(["blind", folder.write("more.csv", csvOf(4000, ["a", "b"])), "--name", "t"]),
    ]);
    expect(statuses).toEqual([0, 0, 0, 0]);
    expect(await servers[0].stop()).toBe(0);
    servers = servers.slice(1);
    await crowd.votes(20);
    await crowd.finish(folder.store);
    expect(crowd.refusals).toEqual([]);
    expect(await json(folder, "summary", "t")).toMatchObject({
      votes: crowd.acknowledged.length,
      progress: { items: 4000 },
    });

    const { votes, datasets, slots, items } = await readStoredRows(join(folder.path, "copy.db"));
    expect(votes.length).toBeGreaterThanOrEqual(beforeBackup);
    expect(datasets).toMatchObject([{ voteCount: votes.length, itemCount: items.length }]);
    expect(slots.reduce((sum, slot) => sum + slot.votes, 0)).toBe(votes.length);
  });
});
