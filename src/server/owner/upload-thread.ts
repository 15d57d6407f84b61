import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { TastetestError } from "../../errors.ts";
import { packagePath } from "../../files/package-path.ts";
import type { Table } from "../../table/table.ts";
import { MB } from "../limit-body.ts";
import type { Upload } from "./upload.ts";
import type { Preview } from "./upload-schemas.ts";

const LEAST_SECONDS = 20;
const SECONDS_PER_MB = 2;
const MOST_HEAP_MB = 2048;

interface Results {
  preview: Preview;
  table: Table;
}

export interface Task {
  job: keyof Results;
  upload: Upload;
}

export type Reply = { result: Preview | Table } | { refusal: Pick<TastetestError, "code" | "message"> };

/** Reads on a thread of its own: raters are served meanwhile, and a damaged file that hangs its parser can be stopped. */
export async function readOnThread<Job extends keyof Results>(
  job: Job,
  upload: Upload,
  abandoned: AbortSignal,
): Promise<Results[Job]> {
  const names = upload.files.map(({ name }) => name).join(", ");
  const size = upload.files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const seconds = Math.round(LEAST_SECONDS + (SECONDS_PER_MB * size) / MB);
  const worker = new Worker(packagePath("dist/upload-worker.js"), {
    workerData: { job, upload } satisfies Task,
    transferList: upload.files.map(({ bytes }) => bytes.buffer),
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
  });
  const stop = (): void => void worker.terminate();
  const timer = setTimeout(stop, 1000 * seconds);
  abandoned.addEventListener("abort", stop);
  try {
    const [reply]: (Reply | number)[] = await Promise.race([once(worker, "message"), once(worker, "exit")]);
    if (typeof reply !== "object") {
      const message = `${names}: reading did not end in ${seconds} seconds, so the file may be damaged. Save it again, or as CSV.`;
      throw new TastetestError("bad_input", message);
    }
    if ("refusal" in reply) throw new TastetestError(reply.refusal.code, reply.refusal.message);
    return reply.result as Results[Job];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new TastetestError("too_large", `${names}: reading took over ${MOST_HEAP_MB} MB of memory. Split the file.`);
  } finally {
    clearTimeout(timer);
    stop();
  }
}
