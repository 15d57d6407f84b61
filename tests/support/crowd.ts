import { setTimeout } from "node:timers/promises";
import { expect, vi } from "vitest";
import { createApi, inColumnOrder } from "./api.ts";
import { readStoredRows } from "./stored-rows.ts";

const MOST_REQUESTS = 20_000;

/**
 * Raters who vote without a break and, as the rating page does, send a request again until it is answered.
 * `findServer` gives the server to try, and may make them wait for one.
 */
export async function startCrowd(count, findServer) {
  const api = createApi(await findServer());
  const tokens = [];
  for (let number = 0; number < count; number++) tokens.push((await api.join(`r${number}`)).token);
  const acknowledged = [];
  const refusals = [];
  let [unanswered, stopping] = [0, false];

  async function rate(token, number) {
    let ballot;
    for (let request = 0; request < MOST_REQUESTS && (ballot || !stopping); request++) {
      const { call } = createApi(await findServer());
      const sent = ballot
        ? call("PUT", `/api/ballots/${ballot.id}/vote`, token, { ...inColumnOrder(ballot), note: ballot.id })
        : call("POST", "/api/ballots", token);
      const reply = await sent.catch(() => void unanswered++);
      if (reply?.status !== 200) {
        if (reply) refusals.push({ status: reply.status, ...reply.body?.error });
        await setTimeout(20);
      } else if (ballot) {
        acknowledged.push(`${number} "${ballot.id}"`);
        ballot = undefined;
      } else ballot = reply.body;
    }
  }
  const voting = Promise.all(tokens.map(rate));

  return {
    acknowledged,
    refusals,
    unanswered: () => unanswered,
    /** Waits until this many more votes have been acknowledged. */
    async votes(more) {
      const target = acknowledged.length + more;
      await vi.waitUntil(() => acknowledged.length >= target, { timeout: 60_000, interval: 5 });
    },
    /** Lets each finish their ballot, and then expects just the acknowledged votes in the store, once each. */
    async finish(location) {
      stopping = true;
      await voting;
      const { votes, ballots, slots, raters, datasets } = await readStoredRows(location);
      expect(votes.map(({ rater, note }) => `${rater} ${note}`).sort()).toEqual(acknowledged.toSorted());
      const sum = (rows, column) => rows.reduce((total, row) => total + row[column], 0);
      const counts = [ballots.length, sum(slots, "votes"), sum(raters, "voted"), sum(datasets, "voteCount")];
      expect(counts).toEqual(Array(4).fill(acknowledged.length));
      expect(sum(slots, "held")).toBe(0);
    },
  };
}
