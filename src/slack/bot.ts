import type { ModalView } from "@slack/types";
import {
  type Logger,
  LogLevel,
  WebAPIHTTPError,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebClient,
  type WebClientOptions,
} from "@slack/web-api";
import type { SlackMessage } from "./message.ts";
import { noReply, REQUEST_TIMEOUT, refusalOfStatus, SlackRefusal } from "./post-to-url.ts";

/** The Web API calls that tastetest makes. Each is one try, and fails with a `SlackRefusal`. */
export interface Bot {
  /** Gives the channel's id. */
  post(channel: string, message: SlackMessage): Promise<string>;
  upload(channelId: string, png: Uint8Array, title: string): Promise<void>;
  /** Gives the view's id. */
  openView(triggerId: string, view: ModalView): Promise<string>;
  updateView(viewId: string, view: ModalView): Promise<void>;
}

const INVITE = "Check the channel's name, and type /invite @tastetest there.";
const CHECK_TOKEN = "Check the token, and that the app is installed.";
const ADVICE: Record<string, string> = {
  not_in_channel: INVITE,
  channel_not_found: INVITE,
  invalid_auth: CHECK_TOKEN,
  token_revoked: CHECK_TOKEN,
  account_inactive: CHECK_TOKEN,
  missing_scope: "Update the app from `tastetest slack manifest`, and install it again.",
};

const ignore = (): void => {};
/** The SDKs would write to standard output, and every failure reaches us as an error anyway. */
export const silentLogger: Logger = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.ERROR,
};

/** By default the SDK waits for ever and retries for half an hour, in memory. */
export function clientOptions(slackApiUrl: string | undefined): WebClientOptions {
  const retryConfig = { retries: 0 };
  return { slackApiUrl, retryConfig, timeout: REQUEST_TIMEOUT, rejectRateLimitedCalls: true, logger: silentLogger };
}

export function refusalOf(error: unknown): SlackRefusal {
  if (error instanceof WebAPIRateLimitedError) return refusalOfStatus(429, error.retryAfter);
  if (error instanceof WebAPIHTTPError) return refusalOfStatus(error.statusCode, 0);
  if (!(error instanceof WebAPIPlatformError)) return noReply();
  // A proxy's page of HTML arrives in the same field.
  const reason = /^\w{1,60}$/.exec(error.data.error)?.[0] ?? "an unknown reply";
  return new SlackRefusal(reason, { advice: ADVICE[reason] });
}

export function createBot(token: string, apiUrl: string | undefined): Bot {
  const client = new WebClient(token, clientOptions(apiUrl));
  const refuse = (error: unknown): never => {
    throw refusalOf(error);
  };
  return {
    post: async (channel, message) => (await client.chat.postMessage({ channel, ...message }).catch(refuse)).channel!,
    async upload(channel_id, png, title) {
      await client.filesUploadV2({ channel_id, title, file: Buffer.from(png), filename: "chart.png" }).catch(refuse);
    },
    openView: async (trigger_id, view) => (await client.views.open({ trigger_id, view }).catch(refuse)).view!.id!,
    async updateView(view_id, view) {
      await client.views.update({ view_id, view }).catch(refuse);
    },
  };
}
