import { randomLcg } from "d3-random";
import { expect, onTestFinished, test } from "vitest";
import { createBlindTest, numberedTable, preferring } from "../../tests/support/blind-test.ts";
import { castVote } from "./rating.ts";

/** Eight raters vote, skip, idle and let ballots expire. Gives the prompt that each has after each step. */
async function rate(settings, inTurn) {
  const blind = await createBlindTest(numberedTable(14), settings);
  onTestFinished(blind.remove);
  const raters = await Promise.all(Array.from({ length: 8 }, () => blind.join()));
  const random = randomLcg(settings.raters);
  const steps = [];
  let ballots = [];
  for (let step = 0; step < 40; step++) {
    if (random() < 0.15) blind.clock.now += 11 * 60_000;
    const requests = raters.map((rater, index) => {
      const [ballot, roll] = [ballots[index], random()];
      if (!ballot || roll < 0.3) return rater.next;
      if (roll < 0.4) return () => rater.skip(ballot).then(() => null);
      const vote = preferring("a")(ballot);
      return async () => (await castVote(blind.services, rater.key, ballot.id, vote, { next: roll < 0.8 })).next;
    });
    ballots = await inTurn(requests);
    steps.push(ballots.map((ballot) => ballot?.prompt));
  }
  return steps;
}

async function oneByOne(requests) {
  const replies = [];
  for (const request of requests) replies.push(await request());
  return replies;
}

test.each([
  { raters: 3, votesPerItem: 1 },
  { raters: 5, votesPerItem: 2 },
  { raters: 8, votesPerItem: 8 },
])("requests that arrive together get the items that they would one by one: %o", async (settings) => {
  const together = await rate(settings, (requests) => Promise.all(requests.map((request) => request())));
  expect(new Set(together.flat().filter(Boolean)).size).toBe(14);
  expect(together).toEqual(await rate(settings, oneByOne));
});
