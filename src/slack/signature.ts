import { createHmac, timingSafeEqual } from "node:crypto";
import { TastetestError } from "../errors.ts";

/** How far a request's time may be from ours, either way. */
const WINDOW = 5 * 60_000;

export interface SignedRequest {
  /** As it came, before any decoding. */
  body: Uint8Array;
  /** By its name in lower case. */
  header(name: string): string | undefined;
}

/** A request that Slack signed, and the time after which it would be refused as stale. */
export interface Verified {
  signature: string;
  expiresAt: number;
}

/** Makes a check that throws `unauthorized` unless Slack signed the request, lately, and the check has not met it before. */
export function createVerifier(secret: string, now: () => number = Date.now): (request: SignedRequest) => Verified {
  if (secret.trim() === "") throw new TastetestError("bad_input", "SLACK_SIGNING_SECRET is empty.");
  const seen = new Map<string, number>();
  return ({ body, header }) => {
    const timestamp = header("x-slack-request-timestamp") ?? "";
    const signature = `v0=${createHmac("sha256", secret.trim()).update(`v0:${timestamp}:`).update(body).digest("hex")}`;
    const given = Buffer.from(header("x-slack-signature") ?? "");
    if (given.length !== signature.length || !timingSafeEqual(given, Buffer.from(signature))) {
      throw new TastetestError("unauthorized", "This request is not signed with SLACK_SIGNING_SECRET.");
    }
    const sentAt = 1000 * Number(timestamp);
    if (!(Math.abs(now() - sentAt) <= WINDOW)) {
      throw new TastetestError("unauthorized", "This request's time is more than five minutes from the server's.");
    }
    for (const [old, expiresAt] of seen) {
      if (expiresAt >= now()) break;
      seen.delete(old);
    }
    if (seen.has(signature)) throw replayRefusal();
    seen.set(signature, sentAt + WINDOW);
    return { signature, expiresAt: sentAt + WINDOW };
  };
}

export function replayRefusal(): TastetestError {
  return new TastetestError("unauthorized", "This request has been received before.");
}
