// On damaged data hyparquet can loop for ever, or allocate until V8 aborts, which no thread would contain.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { TastetestError } from "../errors.ts";
import { decodeParquet, type ParquetData } from "./decode-parquet.ts";

export interface Task {
  bytes: Uint8Array;
  name: string;
}

export type Reply = ParquetData | { refusal: Pick<TastetestError, "code" | "message"> } | { fault: string };

/** Processor time, so that a busy machine refuses no sound file. Each is many times what such a file takes. */
const SECONDS = { least: 3, perByte: 1e-6, perValue: 2e-5 };

/** A thread still runs while the main one loops, and ends this process even if its parent has gone. */
const WATCHDOG = `
  const { parentPort, workerData } = require("node:worker_threads");
  let seconds = workerData;
  parentPort.on("message", (more) => (seconds += more));
  setInterval(() => process.cpuUsage().user > 1e6 * seconds && process.kill(process.pid, "SIGKILL"), 100);
`;

async function work({ bytes, name }: Task): Promise<Reply> {
  const watchdog = new Worker(WATCHDOG, { eval: true, workerData: SECONDS.least + SECONDS.perByte * bytes.length });
  watchdog.unref();
  try {
    return await decodeParquet(bytes, name, (size) =>
      watchdog.postMessage(SECONDS.perByte * size.bytes + SECONDS.perValue * size.values),
    );
  } catch (error) {
    if (error instanceof TastetestError) return { refusal: { code: error.code, message: error.message } };
    return { fault: (error as Error).message };
  }
}

const [task] = await once(process, "message");
process.send!(await work(task));
