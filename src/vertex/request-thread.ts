import { once } from "node:events";
import { Worker } from "node:worker_threads";
import PQueue from "p-queue";
import { packagePath } from "../files/package-path.ts";
import type { ReadRequest } from "./read-request.ts";

/** `readRequest` on a thread of its own, one body at a time. The thread is ended if the client that it works for leaves. */
export function createRequestThread(): (body: Uint8Array, signal: AbortSignal) => Promise<ReadRequest> {
  const queue = new PQueue({ concurrency: 1 });
  let worker: Worker | undefined;

  async function run(body: Uint8Array, signal: AbortSignal): Promise<ReadRequest> {
    signal.throwIfAborted();
    // The host's own flags, such as --input-type, could keep a thread from starting.
    worker ??= new Worker(packagePath("dist/vertex-worker.js"), { execArgv: [] });
    worker.unref();
    // Copied, since once a thread has transferred any buffer V8 guards all its typed arrays.
    worker.postMessage(body);
    try {
      return (await once(worker, "message", { signal }))[0];
    } catch (error) {
      await worker.terminate();
      worker = undefined;
      throw error;
    }
  }

  return (body, signal) => queue.add(() => run(body, signal));
}
