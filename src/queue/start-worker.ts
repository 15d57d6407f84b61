import { createPostgresBackend, Worker } from "bullmq";
import { TastetestError } from "../errors.ts";
import type { Sender } from "../providers/attempt.ts";
import type { ReplyStore } from "../providers/caller.ts";
import { createSender } from "../providers/create-sender.ts";
import { type Endpoint, findEndpoint, findKey } from "../providers/endpoint.ts";
import { type Environment, PROVIDERS } from "../providers/providers.ts";
import { createPool } from "../store/postgres-connection.ts";
import { type CallJob, connectionTo, type JobOutcome, QUEUE_NAME, queueFault } from "./call-job.ts";
import { takeTurn } from "./take-turn.ts";

export interface WorkerOptions {
  url: string;
  replies: ReplyStore;
  env: Environment;
  concurrency: number;
  /** Addresses, besides each provider's own, that this worker's keys may be sent to. */
  trusted: string[];
  onError(error: Error): void;
}

export interface RunningWorker {
  /** Finishes the calls under way, and gives the number made in all. */
  stop(): Promise<number>;
}

/** A killed worker's calls are given back after about this long. */
const LOCK_MS = 10_000;

export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const { url, replies, env, concurrency, trusted, onError } = options;
  const pool = createPool(url);
  const senders = new Map<string, Promise<Sender>>();
  let calls = 0;

  function senderFor({ spec, address }: Endpoint): Promise<Sender> {
    const key = JSON.stringify([spec, address]);
    if (!senders.has(key)) {
      const endpoint = findEndpoint(spec, address, env);
      checkAddress(endpoint, env, trusted);
      senders.set(key, createSender({ endpoint, env, replies }));
    }
    return senders.get(key)!;
  }

  async function carryOut({ endpoint, attempt, rpm }: CallJob): Promise<JobOutcome> {
    try {
      const sender = await senderFor(endpoint);
      if (rpm) await takeTurn(pool, endpoint, rpm);
      calls++;
      const outcome = await sender.send(attempt);
      return outcome.kind === "replied" ? { kind: "replied" } : outcome;
    } catch (error) {
      if (!(error instanceof TastetestError) || error.code !== "bad_input") throw error;
      return { kind: "fatal", code: "bad_input", reason: `On a worker: ${error.message}` };
    }
  }

  const worker = new Worker(
    QUEUE_NAME,
    async (job) => JSON.stringify(await carryOut(JSON.parse(job.data))),
    // A stalled job fails, and its run sends it again if the budget has room.
    {
      connection: connectionTo(url),
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 5,
      maxStalledCount: 0,
    },
    createPostgresBackend,
  );
  worker.on("error", onError).on("failed", (_, error) => onError(error));

  async function release(): Promise<void> {
    await worker.close();
    await Promise.allSettled([...senders.values()].map(async (sender) => (await sender).close()));
    await pool.end();
  }

  await worker.waitUntilReady().catch(async (error: Error) => {
    await release();
    throw queueFault(error);
  });
  return { stop: () => release().then(() => calls) };
}

/** Whoever can queue a call must not be able to have a worker's key sent to a server of their choosing. */
function checkAddress(endpoint: Endpoint, env: Environment, trusted: readonly string[]): void {
  const { spec, provider, address } = endpoint;
  const hasSecret = PROVIDERS[provider]!.signIn !== undefined || findKey(endpoint, env) !== undefined;
  if (!hasSecret || address === undefined || trusted.includes(address)) return;
  if (provider !== "openai-compatible" && findEndpoint(spec, undefined, env).address === address) return;
  const advice = `If it should, start each worker with --base-url ${address}.`;
  throw new TastetestError("bad_input", `its key for ${spec} is not sent to ${address}. ${advice}`);
}
