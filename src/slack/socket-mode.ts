import { setTimeout } from "node:timers/promises";
import { SocketModeClient } from "@slack/socket-mode";
import { TastetestError } from "../errors.ts";
import { clientOptions, refusalOf, silentLogger } from "./bot.ts";
import { commandOf, type SlackRequest } from "./request.ts";

export interface SocketOptions {
  appToken: string;
  apiUrl: string | undefined;
  /** Must call `acknowledge` within three seconds. */
  onRequest(request: SlackRequest, acknowledge: (reply?: object) => Promise<void>): Promise<void>;
  onError(error: unknown): void;
}

interface Envelope {
  type: string;
  body: Record<string, string>;
  ack(reply?: object): Promise<void>;
}

const LONGEST_PAUSE = 30_000;
/** Slack ends a sound connection every few hours. One that ends sooner than this has failed. */
const SHORTEST_LIFE = 5000;

/**
 * Takes requests over a connection that this machine opens, until `signal` aborts. The SDK's own reconnecting is off:
 * with no network, as when a laptop wakes, it gives up with a rejection that would end the process.
 */
export async function runSocketMode(options: SocketOptions, signal: AbortSignal): Promise<void> {
  let failures = 0;
  let reported: string | undefined;
  while (!signal.aborted) {
    const started = Date.now();
    try {
      await holdConnection(options, signal);
      reported = undefined;
    } catch (error) {
      const { message } = refusalOf(error);
      const fault = `Socket Mode could not connect with SLACK_APP_TOKEN, and will keep trying. ${message}`;
      if (message !== reported && !signal.aborted) options.onError(new TastetestError("unavailable", fault));
      reported = message;
    }
    failures = reported === undefined && Date.now() - started > SHORTEST_LIFE ? 0 : failures + 1;
    await setTimeout(Math.min(1000 * (2 ** failures - 1), LONGEST_PAUSE), undefined, { signal }).catch(() => {});
  }
}

async function holdConnection(
  { appToken, apiUrl, onRequest, onError }: SocketOptions,
  signal: AbortSignal,
): Promise<void> {
  const client = new SocketModeClient({
    appToken,
    autoReconnectEnabled: false,
    logger: silentLogger,
    clientOptions: clientOptions(apiUrl),
  });
  async function receive({ type, body, ack }: Envelope): Promise<void> {
    const acknowledge = (reply?: object): Promise<void> => ack(reply).catch((error) => onError(refusalOf(error)));
    if (type === "slash_commands") return onRequest({ kind: "command", command: commandOf(body) }, acknowledge);
    return type === "interactive" ? onRequest({ kind: "interaction", payload: body }, acknowledge) : acknowledge();
  }
  client.on("slack_event", (envelope: Envelope) => receive(envelope).catch(onError));
  const ended = new Promise((resolve) => client.once("disconnected", resolve));
  const disconnect = (): Promise<void> => client.disconnect();
  signal.addEventListener("abort", disconnect);
  try {
    await client.start();
    await ended;
  } finally {
    signal.removeEventListener("abort", disconnect);
  }
}
