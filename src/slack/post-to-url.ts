import { setTimeout } from "node:timers/promises";
import { TastetestError } from "../errors.ts";

export const REQUEST_TIMEOUT = 10_000;
const MOST_TRIES = 4;
const LONGEST_WAIT = 30_000;

/** Slack did not take a call. It never holds the address or the token, which are secrets. */
export class SlackRefusal extends TastetestError {
  /** Slack's own word for the cause, such as `not_in_channel`. */
  readonly reason: string;
  /** In milliseconds. Set only where the same call can be expected to work then. */
  readonly retryAfter: number | undefined;

  constructor(reason: string, { advice = "", retryAfter }: { advice?: string; retryAfter?: number } = {}) {
    super("unavailable", `Slack did not take the call (${reason}). ${advice}`.trim());
    this.reason = reason;
    this.retryAfter = retryAfter;
  }
}

export function refusalOfStatus(status: number, retryAfterSeconds: number, reason = `HTTP ${status}`): SlackRefusal {
  const isPassing = status === 429 || status >= 500;
  return new SlackRefusal(reason, isPassing ? { retryAfter: 1000 * (retryAfterSeconds || 1) } : {});
}

export function noReply(): SlackRefusal {
  return new SlackRefusal("no reply", { advice: "Check this machine's connection." });
}

/** One try at a `response_url` or an incoming webhook. */
export async function postToUrl(url: string, message: object): Promise<void> {
  const reply = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json; charset=utf-8" },
    body: JSON.stringify(message),
    redirect: "manual",
    signal: AbortSignal.timeout(REQUEST_TIMEOUT),
  }).catch(() => Promise.reject(noReply()));
  const body = await reply.text().catch(() => "");
  if (reply.ok) return;
  throw refusalOfStatus(reply.status, Number(reply.headers.get("retry-after")), /^\w{1,60}$/.exec(body)?.[0]);
}

/** Tries again while Slack says that it is busy. A call with no reply may have been posted, so it is not repeated. */
export async function patiently<Result>(call: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await call();
    } catch (error) {
      const wait = error instanceof SlackRefusal ? error.retryAfter : undefined;
      if (wait === undefined || wait > LONGEST_WAIT || tries === MOST_TRIES) throw error;
      await setTimeout(wait, undefined, { signal }).catch(() => Promise.reject(error));
    }
  }
}
