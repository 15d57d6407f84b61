import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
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

describe.each(["SQLite", "PostgreSQL"])("%s", (database) => {
  let folder;
  beforeEach(() => {
    folder = createFolder(database === "SQLite" ? "" : postgres.createDatabase());
  });
  afterEach(() => folder.remove());
  const json = async (...args) => JSON.parse((await folder.run([...args, "--json"])).stdout);

  async function startTwo(items, flags, env = {}) {
    const first = await folder.serve(["blind", folder.write("t.csv", csvOf(items, ["a", "b"])), ...flags], env);
    return [first, { ...(await folder.serve(["serve"], env)), invite: first.invite }];
  }

  test("four first starts at once share one database and one owner token", async () => {
    folder.write("t.csv", csvOf(50, ["a", "b"]));
    const servers = await Promise.all(Array.from({ length: 4 }, () => folder.serve(["blind", "t.csv"])));
    expect(new Set(servers.map(({ invite, ownerToken }) => invite + ownerToken)).size).toBe(1);
    expect(await json("list")).toMatchObject([{ name: "t", items: 50 }]);
  });

  test("two servers behave as one, though every request goes to both at once", async () => {
    const servers = await startTwo(30, ["--raters", "3"]);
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
        expect(same).toEqual(ballot);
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

  test("commands, an import and a backup run while raters vote on two servers, and one of those is stopped", async () => {
    let servers = await startTwo(3000, ["--raters", "6"]);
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
    expect(await json("summary", "t")).toMatchObject({ votes: crowd.acknowledged.length, progress: { items: 4000 } });

    const { votes, datasets, slots, items } = await readStoredRows(join(folder.path, "copy.db"));
    expect(votes.length).toBeGreaterThanOrEqual(beforeBackup);
    expect(datasets).toMatchObject([{ voteCount: votes.length, itemCount: items.length }]);
    expect(slots.reduce((sum, slot) => sum + slot.votes, 0)).toBe(votes.length);
  });
});
