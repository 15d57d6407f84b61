import { parentPort, workerData } from "node:worker_threads";
import { TastetestError } from "../../errors.ts";
import { parseUpload, previewUpload } from "./upload.ts";
import type { Reply, Task } from "./upload-thread.ts";

const { job, upload }: Task = workerData;

async function work(): Promise<Reply> {
  try {
    return { result: await (job === "preview" ? previewUpload(upload) : parseUpload(upload)) };
  } catch (error) {
    if (!(error instanceof TastetestError)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  }
}

parentPort!.postMessage(await work());
