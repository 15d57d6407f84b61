import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";

export interface Limits {
  /** The most calls under way at once. */
  concurrency?: number;
  /** The most calls in a minute. */
  rpm?: number;
}

/** Decides when each call to one server may start. */
export interface Pacer {
  /** Runs a job once fewer calls than allowed are under way. A higher priority goes first. */
  inSlot<Result>(job: () => Promise<Result>, priority: number): Promise<Result>;
  /** Waits out any pause, and for the next start that the rate limit allows. */
  takeTurn(signal: AbortSignal): Promise<void>;
  succeeded(): void;
  /** The server turned down a call that began at `started`: nothing starts for `pause` ms, and then fewer at once. */
  slowDown(started: number, pause: number): void;
  concurrency(): number;
}

const USUAL_CONCURRENCY = 8;
const MOST_CONCURRENCY = 64;
/** The first call goes alone for this long at most, so that a wrong key is sent once and not many times. */
const FIRST_CALL_MS = 1000;
/** How far a late start may be made up for. Timers are coarser than a high limit's gaps. */
const CATCH_UP_MS = 20;

/** Milliseconds between starts. Calls arrive less evenly than they leave, so a little of the limit is left unused. */
export function gapFor(rpm: number): number {
  return 60_000 / (rpm * 0.97);
}

/**
 * Concurrency grows while calls succeed and halves on a 429, as TCP's window does. Calls may start `leadMs` early,
 * for a sender that keeps the rate itself and should never run dry.
 */
export function createPacer({ concurrency, rpm }: Limits, local: boolean, leadMs: number): Pacer {
  // A server on this machine queues what it cannot take, and never says that it is too much.
  const ceiling = concurrency ?? (local ? USUAL_CONCURRENCY : MOST_CONCURRENCY);
  const slots = new PQueue({ concurrency: 1 });
  const gap = rpm ? gapFor(rpm) : 0;
  let window = concurrency ?? USUAL_CONCURRENCY;
  let slowedAt: number | undefined;
  let pausedUntil = 0;
  let nextStart = 0;
  let hasBegun = false;

  function resize(size: number): void {
    window = Math.max(1, Math.min(ceiling, size));
    slots.concurrency = Math.floor(window);
  }

  return {
    inSlot(job, priority) {
      if (!hasBegun) setTimeout(() => resize(window), FIRST_CALL_MS).unref();
      hasBegun = true;
      return slots.add(job, { priority });
    },
    async takeTurn(signal) {
      for (;;) {
        const now = performance.now();
        const wait = Math.max(pausedUntil, nextStart - leadMs) - now;
        if (wait <= 0) {
          nextStart = (now - nextStart > CATCH_UP_MS ? now : nextStart) + gap;
          return;
        }
        await sleep(Math.ceil(wait), undefined, { signal });
      }
    },
    succeeded: () => resize(window + (slowedAt === undefined ? 1 : 1 / window)),
    slowDown(started, pause) {
      const now = performance.now();
      pausedUntil = Math.max(pausedUntil, now + pause);
      // Calls that were already under way are turned down together, which is one signal and not many.
      if (slowedAt !== undefined && started < slowedAt) return;
      slowedAt = now;
      resize(window / 2);
    },
    concurrency: () => Math.floor(window),
  };
}
