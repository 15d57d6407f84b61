import { Worker, type WorkerOptions } from "node:worker_threads";
import { TastetestError } from "../errors.ts";
import { packagePath } from "../files/package-path.ts";
import type { Jobs, Reply, Request } from "./serve-jobs.ts";

/** After this long without a job, a thread ends and gives back its memory. */
const LONGEST_IDLE = 60_000;

/**
 * Not the host's own, which could keep a thread from starting, as --input-type does. Node 22 calls its SQLite
 * experimental, which is nothing that a user can act on.
 */
const THREAD_FLAGS = ["--disable-warning=ExperimentalWarning"];

export interface Thread<Named extends Jobs<Named>> {
  /** May be called again before the last call has finished. */
  run<Job extends keyof Named & string>(
    job: Job,
    ...input: Parameters<Named[Job]>
  ): Promise<Awaited<ReturnType<Named[Job]>>>;
  isRunning(): boolean;
  /** The jobs under way fail with `reason`. */
  stop(reason?: unknown): Promise<void>;
}

/** Runs the jobs that a built file gives to `serveJobs`. A job starts the thread whenever it is not running. */
export function createThread<Named extends Jobs<Named>>(file: string, options?: WorkerOptions): Thread<Named> {
  const waiting = new Map<number, { resolve(result: never): void; reject(reason: unknown): void }>();
  let worker: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  let lastId = 0;

  function start(): Worker {
    const started = new Worker(packagePath(`dist/${file}`), { ...options, execArgv: THREAD_FLAGS });
    return started
      .on("message", (reply: Reply) => started === worker && settle(reply))
      .on("error", (error) => started === worker && stop(error))
      .on("exit", () => started === worker && stop());
  }

  function settle(reply: Reply): void {
    const { resolve, reject } = waiting.get(reply.id)!;
    waiting.delete(reply.id);
    if ("result" in reply) resolve(reply.result as never);
    else reject("refusal" in reply ? new TastetestError(reply.refusal.code, reply.refusal.message) : reply.fault);
    if (waiting.size > 0) return;
    worker!.unref();
    idle = setTimeout(stop, LONGEST_IDLE).unref();
  }

  async function stop(reason: unknown = new Error(`${file} ended in the middle of a job.`)): Promise<void> {
    const ending = worker;
    worker = undefined;
    clearTimeout(idle);
    for (const { reject } of waiting.values()) reject(reason);
    waiting.clear();
    await ending?.terminate();
  }

  return {
    run: (job, ...input) =>
      new Promise((resolve, reject) => {
        worker ??= start();
        // Copied, since once a thread has transferred any buffer V8 guards all its typed arrays.
        worker.postMessage({ id: ++lastId, job, input } satisfies Request);
        waiting.set(lastId, { resolve, reject });
        clearTimeout(idle);
        worker.ref();
      }),
    isRunning: () => worker !== undefined,
    stop,
  };
}
