import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { prepare } from "../../src/store/prepare.ts";
import { openStore } from "../../src/store/store.ts";

export async function openForTest(location) {
  const store = await openStore(location);
  onTestFinished(store.close);
  return store;
}

export const insertSetting = (db, name, value = "") => db.insertInto("settings").values({ name, value }).execute();

export const settingNames = async ({ db }) =>
  (await db.selectFrom("settings").select("name").orderBy("name").execute()).map(({ name }) => name);

/** Starts a write, and keeps it open until the function that this gives is called. */
export async function holdWrite(store, name, ...lanes) {
  let finish;
  const written = store.write(
    async (db) => {
      await insertSetting(db, name);
      await new Promise((resolve) => {
        finish = resolve;
      });
    },
    ...lanes,
  );
  await expect.poll(() => finish, { timeout: 30_000 }).toBeDefined();
  return () => {
    finish();
    return written;
  };
}

/** What holds on every database. `newLocation` gives an empty one. */
export function testStore(newLocation) {
  test("a job that fails leaves nothing, and takes none of its neighbours with it", async () => {
    const store = await openForTest(newLocation());
    const insertPrepared = prepare((db, { name }) => db.insertInto("settings").values({ name, value: "" }));
    const results = await Promise.allSettled([
      store.write((db) => insertSetting(db, "a")),
      store.write(async (db) => {
        await insertSetting(db, "b");
        throw new Error("no");
      }),
      store.write((db) => insertPrepared(db, { name: "a" })),
      store.write(async (db) => {
        for (const name of ["c", "a", "d"]) await insertPrepared(db, { name });
        return settingNames({ db });
      }),
      store.write((db) => insertPrepared(db, { name: "e" })),
    ]);
    const clash = expect.stringMatching(/unique/i);
    expect(results.map(({ reason }) => reason?.message)).toEqual([undefined, "no", clash, clash, undefined]);
    const alone = store.write(async (db) => {
      for (const name of ["f", "a"]) await insertPrepared(db, { name });
    });
    await expect(alone).rejects.toThrow(/unique/i);
    await store.write((db) => insertPrepared(db, { name: "g" }));
    expect(await settingNames(store)).toEqual(["a", "e", "g"]);
  });

  test.each([
    [[], []],
    [[1], [1]],
    [[1], []],
    [[], ["replies"]],
    [
      [1, "images"],
      [2, "images"],
    ],
  ])("a write in lanes %j makes another process's in lanes %j wait, while reads go on", async (held, wanted) => {
    const location = newLocation();
    const [first, second] = [await openForTest(location), await openForTest(location)];
    const finish = await holdWrite(first, "a", ...held);
    const waiting = second.write((db) => settingNames({ db }), ...wanted);
    expect(await Promise.race([waiting, setTimeout(50, "still waiting")])).toBe("still waiting");
    expect(await settingNames(second)).toEqual([]);
    await finish();
    expect(await waiting).toEqual(["a"]);
  });

  test("no update is lost among several processes", async () => {
    const location = newLocation();
    const stores = await Promise.all([1, 2, 3].map(() => openForTest(location)));
    await stores[0].write((db) => insertSetting(db, "count", "0"));
    const read = async (db) => Number((await db.selectFrom("settings").selectAll().executeTakeFirst()).value);
    const add = async (db) =>
      db
        .updateTable("settings")
        .set({ value: String((await read(db)) + 1) })
        .execute();
    await Promise.all(Array.from({ length: 450 }, (_, n) => stores[n % 3].write(add, ...(n % 7 ? [1] : []))));
    expect(await read(stores[0].db)).toBe(450);
  });

  test("a snapshot does not see what is written while it lasts", async () => {
    const store = await openForTest(newLocation());
    await store.write((db) => insertSetting(db, "a"));
    await store.snapshot(async (db) => {
      expect(await settingNames({ db })).toEqual(["a"]);
      await store.write((writer) => insertSetting(writer, "b"));
      expect(await settingNames({ db })).toEqual(["a"]);
    });
    expect(await settingNames(store)).toEqual(["a", "b"]);
  });

  test("text comes back as it went in and sorts by code point, and counts are numbers", async () => {
    const store = await openForTest(newLocation());
    const names = ["", "'; --", "B", "\\x41", "a", "é", "天気", "🍣"];
    await Promise.all(names.toReversed().map((name) => store.write((db) => insertSetting(db, name))));
    expect(await settingNames(store)).toEqual(names);
    const counted = store.db.selectFrom("settings").select(({ fn }) => fn.countAll().as("count"));
    expect(await counted.execute()).toEqual([{ count: names.length }]);
  });
}
