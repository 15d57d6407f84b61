import { describe, expect, onTestFinished, test } from "vitest";
import { createBlindTest, modelOf, numberedTable, preferring } from "../../tests/support/blind-test.ts";
import { LEAD, lookUntilVerdict, recordSchedule, simulateTests } from "../../tests/support/simulated-tests.ts";
import { simulatePanel } from "../verdict/simulate.ts";
import { describePanel } from "../verdict/wording.ts";

async function start(table, settings) {
  const blind = await createBlindTest(table, settings);
  onTestFinished(blind.remove);
  return blind;
}
/** The first `wins` ballots go to a, and the rest to b. */
const split = (wins) => (ballot, index) => preferring(index < wins ? "a" : "b")(ballot);

describe("the closing look", () => {
  test("decides when the last planned vote comes", async () => {
    const blind = await start(numberedTable(12), { raters: 1 });
    const rater = await blind.join();
    await rater.rate(11, split(10));
    expect((await blind.summary()).verdict.status).toBe("undecided");
    await rater.rate(1, preferring("b"));
    expect((await blind.summary()).verdict.sentence).toBe(
      "a wins: preferred to b 83% of the time, 51 to 100%; 12 votes, 1 rater.",
    );
  });

  test("counts though nobody read it before more votes came", async () => {
    const blind = await start(numberedTable(12), { raters: 1 });
    await (await blind.join()).rate(12, split(10));
    await (await blind.join()).rate(2, preferring("b"));
    expect(await blind.summary()).toMatchObject({
      verdict: {
        status: "winner",
        sentence:
          "a won at 12 votes, and that stands; with the later votes, a is preferred to b 75% of the time, 22 to 100%; 14 votes, 2 raters.",
      },
    });
  });

  test("is never used twice: not for changed votes, new items or another panel size", async () => {
    const blind = await start(numberedTable(12), { raters: 1 });
    const rater = await blind.join();
    const ballots = await rater.rate(12, split(9));
    expect((await blind.summary()).verdict.status).toBe("inconclusive");
    await rater.vote(ballots[11], preferring("a"));
    expect((await blind.summary()).verdict.status).toBe("undecided");
    await blind.reimport(numberedTable(14));
    await rater.rate(2);
    await blind.set({ raters: 2 });
    await blind.set({ raters: 1 });
    expect(await blind.summary()).toMatchObject({ verdict: { status: "undecided" }, progress: { votesLeft: 0 } });
  });

  test.each([{ raters: 1 }, { votesPerItem: 1 }])("is not had by cutting the plan short with %j", async (smaller) => {
    const blind = await start(numberedTable(12));
    const raters = [await blind.join("r1"), await blind.join("r2"), await blind.join("r3")];
    for (const rater of raters) await rater.rate(5);
    await blind.set(smaller);
    expect((await blind.summary()).verdict.status).toBe("undecided");
    await raters[0].rate(7);
    expect(await blind.summary()).toMatchObject({ verdict: { status: "undecided" }, progress: { votesLeft: 0 } });
  });

  test("is not had by closing the test by hand", async () => {
    const blind = await start(numberedTable(13), { raters: 1 });
    const rater = await blind.join();
    await rater.rate(12);
    const open = await rater.next();
    await blind.set({ closed: true });
    expect((await blind.summary()).verdict).toMatchObject({
      status: "undecided",
      sentence: expect.stringContaining("closed"),
    });
    await expect(rater.vote(open, preferring("a"))).rejects.toMatchObject({ code: "closed" });
    await expect(blind.join()).rejects.toMatchObject({ code: "closed" });
  });
});

test("a recorded verdict stands, with current figures and a warning when the leader changes", async () => {
  const blind = await start(numberedTable(100), { raters: 1 });
  const rater = await blind.join();
  await rater.rate(15);
  expect((await blind.summary()).verdict.status).toBe("winner");
  expect(JSON.parse((await blind.dataset()).verdict)).toMatchObject({ status: "winner", rule: 1, votes: 15 });
  expect((await rater.next()).progress.enough).toBe(true);
  await rater.rate(25, preferring("b"));
  expect(await blind.summary()).toMatchObject({
    verdict: { status: "winner", leader: "a" },
    pairs: [{ a: "b", winRate: 0.625 }],
    warnings: ["The recorded verdict stands, but later votes have put b in the lead."],
  });
});

test("a larger panel must reach its own verdict", async () => {
  const blind = await start(numberedTable(20), { raters: 1 });
  await (await blind.join("r1")).rate(20);
  expect((await blind.summary()).verdict.status).toBe("winner");
  await blind.set({ raters: 3 });
  expect((await blind.summary()).verdict).toMatchObject({ status: "undecided", needsOtherRaters: true });
  expect((await (await blind.join("r2")).next()).progress.enough).toBe(false);
});

test("votes wait behind an abandoned ballot only while the test is open", async () => {
  const blind = await start(numberedTable(60), { raters: 1 });
  await (await blind.join("left")).next();
  await (await blind.join("stayed")).rate(30);
  expect((await blind.summary()).verdict.sentence).toBe(
    "No verdict yet: most votes are waiting for an earlier item to be rated; 30 votes, 1 rater.",
  );
  await blind.set({ closed: true });
  expect(await blind.summary()).toMatchObject({
    verdict: { status: "winner" },
    pairs: [{ items: 30 }],
    notices: [{ kind: "passedOver", items: 1 }],
  });
});

describe("a panel smaller than planned is one step from a verdict", () => {
  async function takeOffer(blind, raters) {
    expect(await blind.summary()).toMatchObject({
      verdict: { status: "undecided" },
      progress: { suggestedRaters: raters },
    });
    await blind.set({ raters });
    const summary = await blind.summary();
    expect(summary.progress.suggestedRaters).toBeNull();
    return summary;
  }

  test("when the guard holds a lone rater's winner", async () => {
    const blind = await start(numberedTable(80));
    const rater = await blind.join("Rater 1");
    await rater.rate(14);
    expect((await blind.summary()).progress.suggestedRaters).toBeNull();
    await rater.rate(1);
    await blind.set({ closed: true });
    expect((await blind.summary()).warnings).toContain("Only 1 of the 3 expected raters took part.");
    await blind.set({ closed: false });
    const summary = await takeOffer(blind, 1);
    expect(summary.verdict.status).toBe("winner");
    expect(describePanel(summary, "en")).toBe("This is the taste of one rater, Rater 1.");
  });

  test("when two of three have rated everything", async () => {
    const blind = await start(numberedTable(10));
    for (const name of ["r1", "r2"]) await (await blind.join(name)).rate(10, split(6));
    expect((await takeOffer(blind, 2)).verdict.status).toBe("inconclusive");
  });

  test("when a lone rater's skip blocks their later votes", async () => {
    const blind = await start(numberedTable(120));
    const rater = await blind.join();
    await rater.skip(await rater.next());
    await rater.rate(20);
    expect((await takeOffer(blind, 1)).verdict.status).toBe("winner");
  });

  test("when the only other rater left after one vote", async () => {
    const blind = await start(numberedTable(30));
    await (await blind.join("r1")).rate(1, preferring("b"));
    await (await blind.join("r2")).rate(30);
    expect((await takeOffer(blind, 1)).verdict.status).toBe("winner");
  });

  test("when two have finished and the third left after two votes", async () => {
    const blind = await start(numberedTable(12));
    for (const [name, votes] of [
      ["r1", 12],
      ["r2", 12],
      ["r3", 2],
    ])
      await (await blind.join(name)).rate(votes);
    expect((await takeOffer(blind, 2)).verdict.status).toBe("winner");
  });

  test("when the third stopped halfway, once the owner has closed the test", async () => {
    const blind = await start(numberedTable(12));
    for (const [name, votes] of [
      ["r1", 12],
      ["r2", 12],
      ["r3", 6],
    ])
      await (await blind.join(name)).rate(votes);
    expect((await blind.summary()).progress.suggestedRaters).toBeNull();
    await blind.set({ closed: true });
    expect((await takeOffer(blind, 2)).verdict.status).toBe("winner");
  });

  test("when two of three cast one vote each and nobody has finished", async () => {
    const blind = await start(numberedTable(200));
    for (const [name, votes] of [
      ["r1", 1],
      ["r2", 1],
      ["r3", 50],
    ])
      await (await blind.join(name)).rate(votes);
    expect((await takeOffer(blind, 1)).verdict.status).toBe("winner");
  });

  test("and a closing look that the guard held is released by the others' votes", async () => {
    const blind = await start(numberedTable(9), { raters: 2, votesPerItem: 1 });
    await (await blind.join("r1")).rate(9);
    expect((await blind.summary()).verdict.needsOtherRaters).toBe(true);
    const late = await blind.join("r2");
    expect((await late.next()).progress.enough).toBe(false);
    await late.rate(3);
    expect((await blind.summary()).verdict.status).toBe("winner");
  });
});

describe("simulated panels on the real schedule: 300 items, 3 raters, a look after every vote", async () => {
  const schedule = await recordSchedule();

  test("equal models give at most 5% false winners", () => {
    const { winner, level } = simulateTests(schedule, { qualities: [0, 0] }, 600);
    expect(winner).toBeLessThanOrEqual(0.05);
    expect(level).toBeGreaterThan(0.85);
  });

  test.each([
    [60, 215],
    [65, 115],
    [70, 70],
  ])("a win rate of %i in 100 is found in at most %i votes", (winRate, mostVotes) => {
    const { rightWinner, level, votes } = simulateTests(schedule, { qualities: [LEAD[winRate], 0] }, 600);
    expect(rightWinner).toBeGreaterThanOrEqual(0.93);
    expect(level).toBeLessThanOrEqual(0.05);
    expect(votes).toBeLessThanOrEqual(mostVotes);
  });

  test.each([50, 55, 65])("replaying a schedule gives what the store gives, at %i in 100", async (winRate) => {
    const panel = simulatePanel([LEAD[winRate], 0], winRate);
    let stored;
    const live = await recordSchedule({
      async onVote(blind, { answers }) {
        const summary = await blind.summary();
        if (summary.verdict.status !== "undecided") stored ??= summary;
        const places = panel.rate(panel.drawItem());
        return {
          ranks: Object.fromEntries(answers.map((answer) => [answer.id, places[Number(modelOf(answer)[1])].rank])),
        };
      },
      onEnd: async (blind) => {
        stored ??= await blind.summary();
      },
    });
    const order = (plan) => plan.votes.map(({ item, rater }) => [item, rater]);
    expect(order(live)).toEqual(order(schedule));
    const { verdict, votes, pairs } = lookUntilVerdict(live, live.votes);
    expect({ verdict, votes, pairs }).toEqual({ verdict: stored.verdict, votes: stored.votes, pairs: stored.pairs });
  });
});
