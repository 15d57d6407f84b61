import { setTimeout } from "node:timers/promises";
import { afterEach, beforeEach, expect, test } from "vitest";
import { createApi, csvOf, inColumnOrder } from "../support/api.ts";
import { createFolder } from "../support/tastetest.ts";

let folder;
beforeEach(() => {
  folder = createFolder();
});
afterEach(() => folder.remove());

const json = async (...args) => JSON.parse((await folder.run([...args, "--json"])).stdout);

test("six first starts at once share one database and one owner token", async () => {
  folder.write("t.csv", csvOf(50, ["a", "b"]));
  const servers = await Promise.all(Array.from({ length: 6 }, () => folder.serve(["blind", "t.csv"])));
  expect(new Set(servers.map(({ invite, ownerToken }) => invite + ownerToken)).size).toBe(1);
  expect(await json("list")).toMatchObject([{ name: "t", items: 50 }]);
});

test("every acknowledged vote is there once after the server is killed mid-vote, again and again", async () => {
  let server = await folder.serve(["blind", folder.write("t.csv", csvOf(20_000, ["a", "b"]))]);
  const raters = await Promise.all(Array.from({ length: 10 }, (_, index) => createApi(server).join(`r${index}`)));
  const acknowledged = [];
  for (let kill = 0; kill < 8; kill++) {
    const voting = raters.map(async ({ token }, index) => {
      const rater = createApi(server).as(token);
      for (let count = 0; count < 500; count++) {
        const [{ prompt }] = await rater.rate(1, inColumnOrder);
        acknowledged.push(`r${index} ${prompt}`);
      }
    });
    const ended = Promise.allSettled(voting);
    await expect.poll(() => acknowledged.length, { timeout: 30_000 }).toBeGreaterThan(acknowledged.length + 20);
    await setTimeout(17 * kill);
    await server.stop("SIGKILL");
    await ended;
    server = await folder.serve(["serve"]);
  }
  const stored = (await json("export", "t"))
    .filter(({ model }) => model === "a")
    .map(({ rater, prompt }) => `${rater} ${prompt}`);
  expect(new Set(stored).size).toBe(stored.length);
  expect(acknowledged.filter((vote) => !stored.includes(vote))).toEqual([]);
});

test("commands and a second server use the database while raters vote", async () => {
  const first = await folder.serve(["blind", folder.write("t.csv", csvOf(300, ["a", "b"])), "--raters", "6"]);
  const second = { ...(await folder.serve(["serve"])), invite: first.invite };
  const rate = async (_, index) =>
    (await createApi(index % 2 ? first : second).join(`r${index}`)).rate(150, inColumnOrder);
  const commands = [
    ["set", "t", "--question", "Which?"],
    ["invite", "t", "--rater", "late"],
    ["summary", "t"],
    ["export", "t"],
  ];
  const [statuses] = await Promise.all([
    Promise.all(commands.map(async (args) => (await folder.run(args)).status)),
    folder.serve(["blind", folder.write("more.csv", csvOf(5000, ["a", "b"])), "--name", "t"]),
    ...Array.from({ length: 6 }, rate),
  ]);
  expect(statuses).toEqual([0, 0, 0, 0]);
  expect(await json("summary", "t")).toMatchObject({ votes: 900, raters: 6, progress: { items: 5000 } });
});
