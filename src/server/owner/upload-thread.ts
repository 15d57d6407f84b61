import { TastetestError } from "../../errors.ts";
import { listed } from "../../table/quoted.ts";
import { createThread } from "../../threads/create-thread.ts";
import { MB } from "../limit-body.ts";
import type { Upload } from "./upload.ts";
import type { UploadJobs } from "./upload-worker.ts";

const LEAST_SECONDS = 20;
const SECONDS_PER_MB = 2;
const MOST_HEAP_GB = 2;

/** Reads on a thread of its own: raters are served meanwhile, and a damaged file that hangs its parser can be stopped. */
export async function readOnThread<Job extends keyof UploadJobs>(
  job: Job,
  upload: Upload,
  abandoned: AbortSignal,
): Promise<Awaited<ReturnType<UploadJobs[Job]>>> {
  const names = listed(upload.files.map(({ name }) => name));
  const size = upload.files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const seconds = Math.round(LEAST_SECONDS + (SECONDS_PER_MB * size) / MB);
  const thread = createThread<UploadJobs>("upload-worker.js", {
    workerData: upload,
    transferList: upload.files.map(({ bytes }) => bytes.buffer),
    resourceLimits: { maxOldGenerationSizeMb: 1024 * MOST_HEAP_GB },
  });
  const message = `${names}: reading did not end in ${seconds} seconds, so the file may be damaged. Save it again, or as CSV.`;
  const stop = (): void => void thread.stop(new TastetestError("bad_input", message));
  const timer = setTimeout(stop, 1000 * seconds);
  abandoned.addEventListener("abort", stop);
  try {
    return (await thread.run<keyof UploadJobs>(job)) as Awaited<ReturnType<UploadJobs[Job]>>;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new TastetestError("too_large", `${names}: reading took over ${MOST_HEAP_GB} GB of memory. Split the file.`);
  } finally {
    clearTimeout(timer);
    stop();
  }
}
