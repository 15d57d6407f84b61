import { countOf } from "../../count.ts";
import { findHome } from "../../files/home.ts";
import { parseAddress } from "../../providers/endpoint.ts";
import { startWorker } from "../../queue/start-worker.ts";
import { storedReplies } from "../../store/replies.ts";
import { requirePostgres } from "../caller-options.ts";
import { createOutput, type OutputFlags, warn } from "../output.ts";
import { withServices } from "../with-services.ts";

interface Flags extends OutputFlags {
  concurrency: number;
  baseUrl?: string[];
}

export async function workerCommand(flags: Flags): Promise<void> {
  const { env } = process;
  const { concurrency, baseUrl = [] } = flags;
  const trusted = baseUrl.map(parseAddress);
  const url = requirePostgres(env.TASTETEST_DATABASE_URL?.trim());
  const output = createOutput(flags);
  // While the database is down, every job and timer reports the same.
  let lastFault = "";
  function onError({ message }: Error): void {
    if (message !== lastFault) warn(message);
    lastFault = message;
  }

  await withServices(findHome(env), async ({ store }) => {
    const told = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
    const worker = await startWorker({ url, replies: storedReplies(store), env, concurrency, trusted, onError });
    output.result({ ready: true, concurrency }, () => `Taking calls, ${concurrency} at a time. Stop with Ctrl-C.`);
    await told;
    output.say("Finishing the calls under way.");
    output.say(`Stopped after ${countOf(await worker.stop(), "call")}.`);
  });
}
