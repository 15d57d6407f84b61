import { once } from "node:events";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "@logtape/logtape";
import { createLiveSummaries, type WatchListener } from "../blind/live-summaries.ts";
import type { Services } from "../blind/services.ts";
import { createThreadedResults } from "../blind/threaded-results.ts";
import { TastetestError } from "../errors.ts";
import type { Judge } from "../judge/judge.ts";
import type { ServerServices } from "./access.ts";
import { type Addresses, findAddresses } from "./addresses.ts";
import { createApp } from "./app.ts";
import { createGuesses } from "./guesses.ts";
import { openSlack } from "./slack-routes.ts";

export interface ServerOptions extends WatchListener {
  host: string;
  port: number;
  publicUrl?: string;
  ownerToken: string;
  /** What the store was opened with. */
  storeLocation: string;
  judge?: Judge;
  log?: Logger;
  env: NodeJS.ProcessEnv;
}

export interface RunningServer extends Addresses {
  /** What links are made from. */
  publicUrl: string;
  /** Finishes the requests under way, and takes no more. */
  stop(): Promise<void>;
}

/** Longer than a rater takes over a ballot, so that their vote needs no new connection. */
const KEEP_ALIVE = 120_000;
/** Under the ten seconds that Docker waits before it kills. */
const GRACE = 8000;

export async function startServer(services: Services, options: ServerOptions): Promise<RunningServer> {
  const { ownerToken, judge, log, onError } = options;
  const results = createThreadedResults(services.store, options.storeLocation);
  const summaries = createLiveSummaries(services.store.db, results);
  const stopping = new AbortController();
  const serverServices: ServerServices = {
    ...services,
    ownerToken,
    summaries,
    results,
    guesses: createGuesses(),
    log,
    judge,
    onError,
    stopping: stopping.signal,
    publicUrl: () => publicUrl,
  };
  const slack = await openSlack(serverServices, options.env);
  const app = createApp(serverServices, slack);
  const { server, drain } = createDrainingServer(getRequestListener(app.fetch));
  await once(server.listen(options.port, options.host), "listening").catch((error) => {
    throw explainListenFault(error, options);
  });

  const { address, port } = server.address() as AddressInfo;
  const addresses = findAddresses(address, port, networkInterfaces());
  const publicUrl: string = options.publicUrl ?? addresses.shared[0] ?? addresses.url;
  const watching = Promise.all([summaries.watch(options, stopping.signal), slack?.run()]);
  return {
    ...addresses,
    publicUrl,
    async stop() {
      stopping.abort();
      // A tally of a million votes can outlast the grace, and the next start does it again.
      const cutOff = setTimeout(results.close, GRACE);
      await Promise.all([drain(), watching]);
      clearTimeout(cutOff);
      await results.close();
    },
  };
}

/** `drain` waits for the replies that are owed, but not for connections that a browser merely keeps open. */
function createDrainingServer(listener: RequestListener): { server: Server; drain(): Promise<void> } {
  const owed = new Set<ServerResponse>();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE }, (request, response) => {
    if (!server.listening) response.shouldKeepAlive = false;
    owed.add(response);
    response.on("close", () => {
      owed.delete(response);
      if (!server.listening && owed.size === 0) server.closeAllConnections();
    });
    listener(request, response);
  });
  return {
    server,
    async drain() {
      for (const response of owed) response.shouldKeepAlive = false;
      const cutOff = setTimeout(() => server.closeAllConnections(), owed.size > 0 ? GRACE : 0);
      await once(server.close(), "close");
      clearTimeout(cutOff);
    },
  };
}

function explainListenFault(cause: NodeJS.ErrnoException, { host, port }: ServerOptions): TastetestError {
  const messages: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop the program that has it, or choose another with --port (0 picks a free one).`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
  };
  const otherwise = `Cannot listen on "${host}". Give --host one of this machine's addresses, or 0.0.0.0 for all of them.`;
  return new TastetestError("bad_input", messages[cause.code ?? ""] ?? otherwise, { cause });
}
