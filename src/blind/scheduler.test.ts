import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { createBlindTest, modelOf, numberedTable, preferring } from "../../tests/support/blind-test.ts";
import { readStoredRows } from "../../tests/support/stored-rows.ts";
import { readBallot } from "./rating.ts";
import { turnOf } from "./turns.ts";

async function start(table, settings) {
  const blind = await createBlindTest(table, settings);
  onTestFinished(blind.remove);
  return blind;
}
const prompts = (ballots) => ballots.map(({ prompt }) => prompt);
const joinAll = (blind, count) => Promise.all(Array.from({ length: count }, (_, index) => blind.join(`r${index}`)));
const MINUTE = 60_000;

describe("the plan", () => {
  test.each([
    [49, 5, 5, 245],
    [50, 5, 3, 150],
    [99, 2, 2, 198],
    [100, 3, 1, 110],
    [400, 3, 1, 430],
    [400, 1, 1, 400],
  ])("%i items and %i raters get %i votes each, %i in all", async (items, raters, votesPerItem, votesPlanned) => {
    const blind = await start(numberedTable(items), { raters });
    expect((await blind.summary()).progress).toMatchObject({ votesPerItem, votesPlanned, votesLeft: votesPlanned });
  });

  test("items go in the shuffle's order, and a round ends before the next begins", async () => {
    const blind = await start(numberedTable(6));
    const order = prompts(await blind.items());
    expect(order).not.toEqual(order.toSorted());
    const raters = await joinAll(blind, 3);
    const served = [];
    for (let step = 0; step < 18; step++) served.push(...prompts(await raters[step % 3].rate(1)));
    expect(served.slice(0, 6)).toEqual(order);
    expect(served.slice(6, 12).toSorted()).toEqual(order.toSorted());
    expect(await raters[0].next()).toBeNull();
    expect((await blind.summary()).progress.votesLeft).toBe(0);
  });

  test("every tenth item gets a second rater as its turn comes", async () => {
    const blind = await start(numberedTable(100));
    const order = prompts(await blind.items());
    const [first, second] = await joinAll(blind, 2);
    await first.rate(21);
    expect(prompts(await second.rate(3))).toEqual([order[9], order[19], order[21]]);
  });

  test("past the plan, a rater gets the unseen item with the fewest votes", async () => {
    const blind = await start(numberedTable(3), { raters: 1 });
    const order = prompts(await blind.items());
    const [first, second, third] = await joinAll(blind, 3);
    await first.rate(3);
    await second.rate(2);
    expect(prompts(await third.rate(9))).toEqual([order[2], order[0], order[1]]);
  });
});

describe("a ballot", () => {
  test("stays the same, in the same order, until it is voted on", async () => {
    const rater = await (await start(numberedTable(5, ["a", "b", "c"]))).join();
    const [ballot, atOnce] = await Promise.all([rater.next(), rater.next()]);
    expect(atOnce).toEqual(ballot);
    expect(await rater.next()).toEqual(ballot);
  });

  test("that is abandoned goes first to others after ten minutes, and a late vote on it counts", async () => {
    const blind = await start(numberedTable(100));
    const order = prompts(await blind.items());
    const [slow, quick] = await joinAll(blind, 2);
    const abandoned = await slow.next();
    blind.clock.now += 10 * MINUTE - 1;
    expect(prompts(await quick.rate(2))).toEqual([order[1], order[2]]);
    expect(await blind.summary()).toMatchObject({
      votes: 2,
      pairs: [{ items: 0 }],
      notices: [{ kind: "waiting", votes: 2 }],
    });

    blind.clock.now += 1;
    expect(prompts(await quick.rate(2))).toEqual([order[0], order[3]]);
    expect((await slow.next()).id).toBe(abandoned.id);
    await slow.vote(abandoned, preferring("b"));
    expect(await blind.summary()).toMatchObject({ votes: 5, pairs: [{ items: 4, wins: 4, losses: 1 }], notices: [] });
  });

  test("that is skipped goes first to others, and its item leaves the plan on the second skip", async () => {
    const blind = await start(numberedTable(10));
    const order = prompts(await blind.items());
    const [first, second, third] = await joinAll(blind, 3);
    await first.skip(await first.next());
    expect(prompts(await first.rate(2))).toEqual([order[1], order[2]]);
    const again = await second.next();
    expect(again.prompt).toBe(order[0]);
    await second.skip(again);
    expect(prompts(await third.rate(99))).not.toContain(order[0]);
    expect(await blind.summary()).toMatchObject({
      pairs: [{ items: 9 }],
      progress: { votesPlanned: 27 },
      notices: expect.arrayContaining([{ kind: "skipped", items: 1 }]),
    });
  });

  test("can be changed, or voted on after a skip, by going back", async () => {
    const blind = await start(numberedTable(3));
    const rater = await blind.join();
    const [voted] = await rater.rate(1, (ballot) => ({ ...preferring("a")(ballot), note: "雨\0" }));
    const skipped = await rater.next();
    await rater.skip(skipped);
    const back = await readBallot(blind.services, rater.key, (await rater.next()).previous);
    expect(back).toMatchObject({ id: skipped.id, skipped: true, previous: voted.id });
    expect((await readBallot(blind.services, rater.key, voted.id)).vote).toEqual({
      ...preferring("a")(voted),
      unacceptable: [],
      note: "雨\0",
    });

    await rater.vote(skipped, preferring("b"));
    await rater.vote(voted, preferring("b"));
    await rater.vote(voted, preferring("b"));
    await expect(rater.skip(voted)).rejects.toMatchObject({ code: "conflict" });
    expect(await blind.summary()).toMatchObject({ votes: 2, pairs: [{ a: "b", wins: 2, losses: 0 }] });
    expect((await blind.dataset()).voteCount).toBe(3);
    expect((await rater.next()).progress).toMatchObject({ voted: 2, skipped: 0 });
  });

  test("shows every model in every position equally often, whatever the ballot before showed", async () => {
    const blind = await start(numberedTable(1800, ["a", "b", "c"]), { raters: 30 });
    const ballots = (await Promise.all((await joinAll(blind, 30)).map((rater) => rater.rate(60)))).flat();
    const orders = ballots.map(({ answers }) => answers.map(modelOf).join(""));
    const chiSquared = (keys, kinds) => {
      const counts = [...new Set(keys)].map((key) => keys.filter((other) => other === key).length);
      expect(counts).toHaveLength(kinds);
      return counts.reduce((sum, count) => sum + (count - keys.length / kinds) ** 2 / (keys.length / kinds), 0);
    };
    // The 99.9th percentiles for 5 and 35 degrees of freedom.
    expect(chiSquared(orders, 6)).toBeLessThan(20.5);
    expect(
      chiSquared(
        orders.slice(1).map((order, index) => orders[index] + order),
        36,
      ),
    ).toBeLessThan(66.6);
    expect(new Set(ballots.flatMap(({ answers }) => answers.map(({ id }) => id))).size).toBe(3 * 1800);
  });

  test.each([6, 7, 9, 12])("shows five of %i models, and all pairs meet about equally often", async (count) => {
    const models = Array.from({ length: count }, (_, index) => `m${index}`);
    const blind = await start(numberedTable(132, models), { raters: 1 });
    const ballots = await (await blind.join()).rate(132);
    expect(ballots.map(({ answers }) => answers.length)).toEqual(Array(132).fill(5));
    const met = (await blind.summary()).pairs.map(({ items }) => items);
    expect(met).toHaveLength((count * (count - 1)) / 2);
    expect(Math.max(...met) - Math.min(...met)).toBeLessThanOrEqual(3);
  });

  test("leaves out missing answers, and keeps empty ones", async () => {
    const answers = [
      { a: "", b: "b/1", c: null },
      { a: null, b: "b/2", c: null },
    ];
    const blind = await start(
      numberedTable(2, ["a", "b", "c"], (item, index) => ({ ...item, answers: answers[index] })),
    );
    const ballots = await (await blind.join()).rate(9);
    expect(ballots.map((ballot) => ballot.answers.map(({ text }) => text).sort())).toEqual([["", "b/1"]]);
    expect(blind.imported.incomplete).toBe(1);
  });
});

describe("identical answers", () => {
  const everyOtherSame = (item, index) =>
    index % 2
      ? { ...item, answers: Object.fromEntries(Object.keys(item.answers).map((model) => [model, "same"])) }
      : item;

  test("tie without anyone being asked, as their turn comes", async () => {
    const blind = await start(numberedTable(20, ["a", "b"], everyOtherSame), { raters: 1 });
    const rater = await blind.join();
    await rater.rate(2);
    const third = (await blind.items())
      .map(({ answers }, position) => answers.a !== "same" && position)
      .filter((it) => it !== false)[2];
    expect((await blind.summary()).pairs[0]).toMatchObject({ items: third, wins: 2, ties: third - 2 });
    expect(await rater.rate(99)).toHaveLength(8);
    expect(await blind.summary()).toMatchObject({ votes: 10, raters: 1, pairs: [{ items: 20, winRate: 0.75 }] });
  });

  test("weigh no more than other items where a ballot shows only some of the models", async () => {
    const models = Array.from({ length: 12 }, (_, index) => `m${index}`);
    const blind = await start(numberedTable(40, models, everyOtherSame), { raters: 1 });
    await (await blind.join()).rate(99);
    expect((await blind.summary()).pairs.reduce((sum, { items }) => sum + items, 0)).toBe(40 * 10);
  });
});

test("requests that share a sitting leave what they would have left one after another", async () => {
  const step = fc.tuple(fc.constantFrom("next", "next", "vote", "vote", "skip", "wrong"), fc.nat(3), fc.nat(1));
  async function play(rounds, together) {
    const blind = await createBlindTest(numberedTable(6), { votesPerItem: 2 });
    const raters = (await joinAll(blind, 4)).map((rater) => ({ ...rater, seen: [] }));
    const outcomes = [];
    for (const [number, round] of rounds.entries()) {
      blind.clock.now += (number % 3) * 6 * MINUTE;
      const requests = round.map(([action, who, back]) => {
        const rater = raters[who];
        const ballot = rater.seen.at(-1 - back);
        if (action === "next" || !ballot) return () => rater.next().then((next) => next && rater.seen.push(next));
        if (action === "wrong") return () => rater.skip({ id: "\0" });
        return () => (action === "skip" ? rater.skip(ballot) : rater.vote(ballot, preferring(back ? "b" : "a")));
      });
      for (const request of requests) {
        outcomes.push(request().catch(({ code }) => code));
        if (!together) await outcomes.at(-1);
      }
      await Promise.all(outcomes);
    }
    const { datasets, slots, votes, raters: stored } = await readStoredRows(blind.location);
    await blind.remove();
    const counts = stored.map(({ lastBallot: _, ...rest }) => rest);
    return { outcomes: await Promise.all(outcomes), datasets, slots, votes, counts };
  }
  const rounds = fc.array(fc.array(step, { minLength: 8, maxLength: 12 }), { minLength: 10 });
  const property = fc.asyncProperty(rounds, async (script) => {
    expect(await play(script, true)).toEqual(await play(script, false));
  });
  await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
});

test("whatever raters and the owner do, the next item is the unseen one with the lowest turn, and the counts add up", async () => {
  const step = fc.tuple(fc.constantFrom("next", "vote", "vote", "vote", "skip", "back", "wait", "raters"), fc.nat(3));
  const property = fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 70 }), async (steps) => {
    const blind = await createBlindTest(numberedTable(12), { votesPerItem: 1 });
    const order = prompts(await blind.items());
    const raters = (await joinAll(blind, 4)).map((rater) => ({ ...rater, seen: [], open: null }));
    const slots = () => blind.services.store.db.selectFrom("slots").selectAll().orderBy("position").execute();
    for (const [action, who] of steps) {
      const rater = raters[who];
      if (action === "wait") blind.clock.now += 11 * MINUTE;
      else if (action === "raters") await blind.set({ raters: who + 1 });
      else if (action === "back" && rater.seen[0] && rater.seen[0] !== rater.open)
        await rater.vote(rater.seen[0], preferring("b"));
      else if (rater.open) {
        await (action === "skip" ? rater.skip(rater.open) : rater.vote(rater.open, preferring("a")));
        rater.open = null;
      } else {
        rater.open = await rater.next();
        const dataset = await blind.dataset();
        const [lowest] = (await slots())
          .filter(({ position }) => !prompts(rater.seen).includes(order[position]))
          .map((slot) =>
            order[slot.position] === rater.open?.prompt
              ? { ...slot, turn: turnOf({ ...slot, held: slot.held - 1 }, dataset) }
              : slot,
          )
          .filter(({ turn }) => turn !== null)
          .sort((a, b) => a.turn - b.turn);
        expect(rater.open?.prompt).toBe(order[lowest?.position]);
        if (rater.open) rater.seen.push(rater.open);
      }
    }
    const [kept, keptSlots] = [await blind.dataset(), await slots()];
    const { votesPlanned, votesLeft } = await blind.set({});
    expect(kept).toMatchObject({ votesPlanned, votesLeft });
    expect(keptSlots).toEqual(await slots());
    expect(keptSlots.reduce((sum, { votes }) => sum + votes, 0)).toBe((await blind.summary()).votes);
    await blind.remove();
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});
