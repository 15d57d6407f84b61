import { parentPort } from "node:worker_threads";
import { TastetestError } from "../errors.ts";

/** Functions by name. What they take and give is copied between threads, so it must be plain data. */
export type Jobs<Named> = Record<keyof Named, (...input: never[]) => unknown>;

export interface Request {
  id: number;
  job: string;
  input: unknown[];
}

/** The copy of an error loses its class and its code, so a refusal travels as its parts. */
type Outcome = { result: unknown } | { refusal: Pick<TastetestError, "code" | "message"> } | { fault: unknown };

export type Reply = Outcome & { id: number };

/** The worker's side of `createThread`. */
export function serveJobs<Named extends Jobs<Named>>(jobs: Named): void {
  async function work({ job, input }: Request): Promise<Outcome> {
    try {
      return { result: await jobs[job as keyof Named](...(input as never[])) };
    } catch (fault) {
      return fault instanceof TastetestError ? { refusal: { code: fault.code, message: fault.message } } : { fault };
    }
  }
  parentPort!.on("message", async (request: Request) => {
    parentPort!.postMessage({ id: request.id, ...(await work(request)) } satisfies Reply);
  });
}
