import PQueue from "p-queue";
import { createThread } from "../threads/create-thread.ts";
import type { ReadRequest, readRequest } from "./read-request.ts";

/** `readRequest` on a thread of its own, one body at a time. The thread is ended if the client that it works for leaves. */
export function createRequestThread(): (body: Uint8Array, signal: AbortSignal) => Promise<ReadRequest> {
  const queue = new PQueue({ concurrency: 1 });
  const thread = createThread<{ readRequest: typeof readRequest }>("vertex-worker.js");

  function run(body: Uint8Array, signal: AbortSignal): Promise<ReadRequest> {
    signal.throwIfAborted();
    const stop = (): void => void thread.stop(signal.reason);
    signal.addEventListener("abort", stop);
    return thread.run("readRequest", body).finally(() => signal.removeEventListener("abort", stop));
  }

  return (body, signal) => queue.add(() => run(body, signal));
}
