import type { PostgresPoolConfig } from "bullmq";
import { TastetestError } from "../errors.ts";
import type { Attempt, Outcome } from "../providers/attempt.ts";
import type { Endpoint } from "../providers/endpoint.ts";

export const QUEUE_NAME = "calls";

/**
 * One attempt at one call. Retries and the budget stay with the run that queued it, so they work as they do in one
 * process, however many workers there are. It travels as JSON text, since PostgreSQL's own JSON cannot hold a NUL.
 */
export interface CallJob {
  run: string;
  endpoint: Endpoint;
  attempt: Attempt;
  rpm?: number;
}

/** A reply is read from the store, where the worker has put it. */
export type JobOutcome = Exclude<Outcome, { kind: "replied" }> | { kind: "replied" };

/** BullMQ keeps its tables in a schema of its own, which backups leave out. */
export function connectionTo(url: string): PostgresPoolConfig {
  return { connectionString: url, schema: "bullmq", migrate: true, max: 4 };
}

export function queueFault({ message }: Error): TastetestError {
  return new TastetestError("unavailable", `The queue in PostgreSQL cannot be used: ${message}`);
}
