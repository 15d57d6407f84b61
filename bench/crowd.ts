import { Agent } from "node:http";
import type { Ballot, BallotVote } from "../src/blind/ballot.ts";
import { createClient } from "./create-client.ts";

type Call = <Reply>(method: string, path: string, token: string, body?: unknown) => Promise<Reply>;

/** In milliseconds, with an entry for each vote in the order in which they were acknowledged. */
export interface Timings {
  started: number;
  ends: number[];
  /** For the ballot and its vote together. */
  waits: number[];
  ballotWaits: number[];
}

export interface Crowd {
  /** To the first server. */
  call: Call;
  /** The raters vote without a pause until this many votes are in. Any status but 200 ends the run. */
  vote(votes: number): Promise<Timings>;
  leave(): void;
}

export function randomVote({ answers }: Ballot): BallotVote {
  return { ranks: Object.fromEntries(answers.map(({ id }) => [id, 1 + Math.floor(Math.random() * 3)])) };
}

/** Raters in this process, shared evenly among the servers. */
export async function joinCrowd(urls: readonly string[], invite: string, size: number): Promise<Crowd> {
  const agent = new Agent({ keepAlive: true });
  const calls = urls.map((url) => createCall(url, agent));
  const raters = await Promise.all(
    Array.from({ length: size }, async (_, index) => {
      const call = calls[index % calls.length]!;
      const { token } = await call<{ token: string }>("POST", "/api/raters", "", {
        invite,
        name: `Rater ${index + 1}`,
      });
      return { call, token };
    }),
  );
  return {
    call: calls[0]!,
    async vote(votes) {
      const timings: Timings = { started: performance.now(), ends: [], waits: [], ballotWaits: [] };
      let claimed = 0;
      const rating = raters.map(async ({ call, token }) => {
        while (claimed++ < votes) {
          const asked = performance.now();
          const ballot = await call<Ballot>("POST", "/api/ballots", token);
          const shown = performance.now();
          await call("PUT", `/api/ballots/${ballot.id}/vote`, token, randomVote(ballot));
          timings.ends.push(performance.now());
          timings.waits.push(performance.now() - asked);
          timings.ballotWaits.push(shown - asked);
        }
      });
      await Promise.all(rating);
      return timings;
    },
    leave: () => agent.destroy(),
  };
}

function createCall(url: string, agent: Agent): Call {
  const send = createClient(url, agent);
  return async (method, path, token, body) => JSON.parse(String(await send(method, path, token, JSON.stringify(body))));
}
