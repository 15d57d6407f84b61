import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createPostgresBackend, Queue } from "bullmq";
import type { Attempt, Outcome, Sender } from "../providers/attempt.ts";
import type { Reply, ReplyStore } from "../providers/caller.ts";
import type { Endpoint } from "../providers/endpoint.ts";
import { patiently } from "../store/patiently.ts";
import { type CallJob, connectionTo, type JobOutcome, QUEUE_NAME, queueFault } from "./call-job.ts";

export interface QueueSenderOptions {
  url: string;
  endpoint: Endpoint;
  rpm?: number;
  replies: ReplyStore;
  /** Called each time that calls come to be waiting with no worker there. */
  onWaiting(): void;
}

const POLL_MS = 50;
const CHECK_MS = 1000;
/** A finished job is removed by its run. This is for those of a run that was killed. */
const KEPT = { age: 3600 };
const LOST: Outcome = { kind: "lost", reason: "the worker stopped before the reply came" };

/**
 * Hands each attempt to a worker. Finished jobs are polled for, as an event can be missed while a connection is down.
 */
export async function openQueueSender({ url, endpoint, rpm, replies, onWaiting }: QueueSenderOptions): Promise<Sender> {
  const queue = new Queue(QUEUE_NAME, { connection: connectionTo(url) }, createPostgresBackend);
  // A fault that matters also fails the query that meets it.
  queue.on("error", () => {});
  const run = randomUUID();
  const waiting = new Map<string, () => void>();
  let polling: Promise<void> | undefined;
  let isClosed = false;

  async function poll(): Promise<void> {
    let checked = performance.now();
    let hadWorker = true;
    while (waiting.size > 0) {
      await sleep(POLL_MS);
      try {
        for (const id of await queue.getRanges(["completed", "failed"], 0, -1)) waiting.get(id)?.();
        if (performance.now() - checked < CHECK_MS) continue;
        // A job that is nowhere has been taken away by another run that asked for the same.
        const pending = new Set(await queue.getRanges(["waiting", "active"], 0, -1));
        for (const [id, finish] of waiting) if (!pending.has(id)) finish();
        checked = performance.now();
        const hasWorker = (await queue.getWorkersCount()) > 0;
        if (hadWorker && !hasWorker && waiting.size > 0) onWaiting();
        hadWorker = hasWorker;
      } catch {
        // Each call then finds out for itself whether the database comes back.
        for (const finish of waiting.values()) finish();
      }
    }
    polling = undefined;
  }

  function untilFinished(id: string): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        waiting.delete(id);
        resolve();
      };
      waiting.set(id, finish);
      polling ??= poll();
    });
  }

  function ask<Result>(query: () => Promise<Result>): Promise<Result> {
    return patiently(query, () => !isClosed).catch((error: Error) => {
      throw queueFault(error);
    });
  }

  async function storedOutcome({ request, sample }: Attempt): Promise<Outcome> {
    const stored = (await ask(() => replies.read([request]))).find((reply) => reply.sample === sample);
    if (!stored) return LOST;
    const reply: Reply = JSON.parse(stored.content);
    return { kind: "replied", reply, charge: reply.usage };
  }

  async function send(attempt: Attempt): Promise<Outcome> {
    // With this id, a run that is started again waits for the call that its forerunner left, and makes no second one.
    const jobId = `${attempt.request}-${attempt.sample}`;
    const data = JSON.stringify({ run, endpoint, attempt, rpm } satisfies CallJob);
    while (!isClosed) {
      await ask(() => queue.add("call", data, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT }));
      await untilFinished(jobId);
      if (isClosed) break;
      const job = await ask(() => queue.getJob(jobId));
      if (!job) return storedOutcome(attempt);
      if (!job.finishedOn) continue;
      await ask(() => queue.remove(jobId));
      const outcome: JobOutcome = job.returnvalue ? JSON.parse(job.returnvalue) : LOST;
      if (outcome.kind === "replied") return storedOutcome(attempt);
      // What went wrong for an earlier run may have been mended since.
      if (job.data === data) return outcome;
    }
    return LOST;
  }

  return {
    send,
    async close() {
      isClosed = true;
      const left = [...waiting];
      for (const [, finish] of left) finish();
      // Those that a worker has begun cannot be removed: they finish, and their replies are stored.
      await Promise.allSettled([polling, ...left.map(([id]) => queue.remove(id))]);
      await queue.close();
    },
  };
}
