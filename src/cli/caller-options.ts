import { TastetestError } from "../errors.ts";
import type { CallerOptions } from "../providers/open-caller.ts";
import { storedReplies } from "../store/replies.ts";
import type { Store } from "../store/store.ts";
import type { CallFlags } from "./options/call-options.ts";
import { commandLine } from "./output.ts";

export function toCallerOptions(store: Store, flags: CallFlags): CallerOptions {
  const { baseUrl, concurrency, rpm, maxCost, maxCalls, price, timeout, cache, dryRun } = flags;
  const replies = storedReplies(store);
  const options = {
    baseUrl,
    concurrency,
    rpm,
    maxCost,
    maxCalls,
    price,
    timeoutSeconds: timeout,
    cache,
    dryRun,
    replies,
  };
  if (!flags.workers) return options;
  const url = requirePostgres(store.postgresUrl);
  const onWaiting = (): void =>
    void process.stderr.write(`Waiting for a worker. Start one with \`${commandLine("worker")}\`.\n`);
  return {
    ...options,
    openSender: async (endpoint) =>
      (await import("../queue/open-queue-sender.ts")).openQueueSender({ url, endpoint, rpm, replies, onWaiting }),
  };
}

export function requirePostgres(postgresUrl: string | undefined): string {
  if (postgresUrl) return postgresUrl;
  throw new TastetestError(
    "bad_input",
    "Workers take their calls from PostgreSQL. Set TASTETEST_DATABASE_URL to the same database for each of them and for the run.",
  );
}
