import { hash } from "node:crypto";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { TastetestError } from "../errors.ts";

const WRONG_TOKENS = { points: 100, duration: 10 * 60 };

export interface Guesses {
  /** Throws if this address has sent too many wrong tokens. */
  check(address: string): Promise<void>;
  /** Checks, then counts a wrong token. A page that keeps sending one revoked token counts once. */
  count(address: string, token: string): Promise<void>;
}

export function createGuesses(): Guesses {
  const byAddress = new RateLimiterMemory(WRONG_TOKENS);
  const byToken = new RateLimiterMemory(WRONG_TOKENS);

  async function check(address: string): Promise<void> {
    if ((await byAddress.get(address))?.remainingPoints !== 0) return;
    throw new TastetestError(
      "too_many",
      "Too many wrong tokens have come from this address. Try again in ten minutes.",
    );
  }

  return {
    check,
    async count(address, token) {
      await check(address);
      const { isFirstInDuration } = await byToken.penalty(`${address} ${hash("sha256", token)}`);
      if (isFirstInDuration) await byAddress.penalty(address);
    },
  };
}
