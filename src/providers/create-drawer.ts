import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { grouped } from "../count.ts";
import { TastetestError } from "../errors.ts";
import type { Attempt, Outcome, Parameter, Sender } from "./attempt.ts";
import type { Budget } from "./budget.ts";
import type { CallFailure, CallRequest, CallResult, Reply, ReplyStore, Usage } from "./caller.ts";
import { createPurse } from "./create-purse.ts";
import type { Endpoint } from "./endpoint.ts";
import type { Pacer } from "./pacer.ts";
import type { Price, Pricing } from "./prices.ts";
import { keepReply } from "./reply-cache.ts";
import { probeOf, shareRead, USUAL_TRUSTED_SHARE } from "./truncation.ts";

export interface DrawerOptions {
  endpoint: Endpoint;
  sender: Sender;
  replies: ReplyStore | undefined;
  pacer: Pacer;
  budget: Budget;
  pricing: Pricing | undefined;
  price: Price | undefined;
  timeoutSeconds: number;
  /** The first wait before another try. */
  backoffMs: number;
  /** Added to as calls are made. */
  usage: Usage;
}

/** Draws new replies: as many attempts as it takes, within the limits and the budget. */
export interface Drawer {
  draw(request: CallRequest, hash: string, signal: AbortSignal | undefined): Promise<CallResult>;
  close(): void;
}

/** How often each kind of trouble that may pass is met before the call has failed. */
const TRIES = { limited: 9, busy: 6, broken: 3, unreachable: 6, lost: 3 };
const MOST_UNUSABLE_REPLIES = 3;
/** A server that asks for a longer wait has a daily quota, which is not worth sitting through. */
const LONGEST_WAIT_MS = 15 * 60_000;
/** After this many calls in a row have failed for want of a server, the next ones are not made. */
const FAILURES_IN_AN_OUTAGE = 10;
/** How long an outage or a wrong key stops calls. A command has ended by then, and a server tries again. */
const HALT_MS = 30_000;
/** The room for a second try at a reply that was cut off at the server's own limit. */
const AMPLE_TOKENS = 16_384;
const LONGEST_BACKOFF_MS = 30_000;

type Turn = Outcome | CallFailure;
type Trouble = Extract<Outcome, { kind: keyof typeof TRIES }>;

export function createDrawer(options: DrawerOptions): Drawer {
  const { endpoint, sender, replies, pacer, budget, pricing, price, timeoutSeconds, backoffMs, usage } = options;
  const allow = createPurse(budget, pricing);
  const turnedDown = new Set<Parameter>();
  let trustedShare = USUAL_TRUSTED_SHARE;
  let answered = 0;
  let failuresInARow = 0;
  let outage: { failure: CallFailure; until: number } | undefined;
  let halt = createHalt();

  function stopAll(error: TastetestError): never {
    if (!halt.signal.aborted) setTimeout(() => (halt = createHalt()), HALT_MS).unref();
    halt.abort(error);
    throw halt.signal.reason;
  }

  /** Where replies cannot be stored or queued, further calls would be paid for and lost. */
  function stopSending(error: unknown): Outcome {
    if (!(error instanceof TastetestError)) throw error;
    return { kind: "fatal", code: error.code === "bad_input" ? "bad_input" : "unavailable", reason: error.message };
  }

  /** One attempt, when its turn comes and if the budget has room. */
  async function attemptInTurn(planned: Attempt, signal: AbortSignal): Promise<Turn> {
    signal.throwIfAborted();
    if (outage && performance.now() < outage.until) return outage.failure;
    const allowance = await allow(planned);
    if (typeof allowance === "string") return failure("capped", allowance);
    let outcome: Outcome | undefined;
    let started: number;
    try {
      await pacer.takeTurn(signal);
      signal.throwIfAborted();
      started = performance.now();
      const without = [...new Set([...planned.without, ...turnedDown])];
      outcome = await sender
        .send({ ...planned, settings: allowance.settings, without, trustedShare })
        .catch(stopSending);
    } finally {
      allowance.settle(outcome);
    }
    record(outcome, started);
    const wasSqueezed = outcome.kind === "cut_off" && allowance.isShort;
    return wasSqueezed ? failure("capped", "the reply was cut off to stay under the cap on cost") : outcome;
  }

  /** Done before the slot is given up, so that the next call already knows. */
  function record(outcome: Outcome, started: number): void {
    usage.calls++;
    if (outcome.charge) {
      const { inputTokens, outputTokens, cost } = outcome.charge;
      usage.inputTokens += inputTokens;
      usage.outputTokens += outputTokens;
      if (usage.cost !== null) usage.cost += cost ?? 0;
      answered++;
      failuresInARow = 0;
      pacer.succeeded();
    }
    if (outcome.kind === "fatal") stopAll(new TastetestError(outcome.code, outcome.reason));
    if (outcome.kind === "rejected" && outcome.parameter) turnedDown.add(outcome.parameter);
    if (outcome.kind === "limited" || outcome.kind === "busy") {
      const { retryAfter = outcome.kind === "limited" ? backoffMs : 0 } = outcome;
      if (retryAfter > LONGEST_WAIT_MS) {
        const wait = `${endpoint.spec} asks for a wait of ${Math.ceil(retryAfter / 60_000)} minutes (${outcome.reason}).`;
        stopAll(new TastetestError("unavailable", `${wait} Run this again then: the replies so far are kept.`));
      }
      pacer.slowDown(started, retryAfter);
    }
  }

  /** As many tries as it takes to get past trouble that may pass, and parameters that the server names as unwelcome. */
  async function persist(attempt: Attempt, signal: AbortSignal, hasBegun: boolean): Promise<Exclude<Turn, Trouble>> {
    const met = { limited: 0, busy: 0, broken: 0, unreachable: 0, lost: 0 };
    let answeredBefore = answered;
    for (let tries = Number(hasBegun); ; tries++) {
      // A call that has begun goes ahead of new ones, so that an outage shows after a few calls and not after all.
      const outcome = await pacer.inSlot(() => attemptInTurn(attempt, signal), tries);
      if (outcome.kind === "rejected" && outcome.parameter) continue;
      if (!isTrouble(outcome)) return outcome;
      const { kind, reason } = outcome;
      // While other calls get through, a rate limit is only a matter of waiting.
      if (kind === "limited" && answered > answeredBefore) met.limited = 0;
      answeredBefore = answered;
      met[kind]++;
      if (kind === "unreachable" && answered === 0 && met.unreachable === 2) {
        const advice = "Is the server running, and the address right?";
        stopAll(new TastetestError("unavailable", `C${reason.slice(1)}. ${advice}`));
      }
      if (met[kind] >= TRIES[kind]) return giveUp(kind, reason);
      const asked = "retryAfter" in outcome ? outcome.retryAfter : undefined;
      const backoff = Math.min(LONGEST_BACKOFF_MS, backoffMs * 2 ** (met[kind] - 1));
      await sleep(Math.min(asked ?? backoff * (0.75 + Math.random() / 2), LONGEST_WAIT_MS), undefined, { signal });
    }
  }

  /** Stores a doubted reply if the server proves to have read the whole prompt, and else says why it cannot stand. */
  async function verify(attempt: Attempt, reply: Reply, signal: AbortSignal): Promise<CallFailure | undefined> {
    const read = reply.usage.inputTokens;
    const probe = await persist(probeOf(attempt), signal, true);
    if ("status" in probe) return probe;
    if (probe.kind === "rejected" || probe.kind === "refused") return failure("refused", probe.reason);
    if (probe.charge?.inputTokens === read) {
      const reason = `the server read only ${grouped(read)} tokens of the prompt; give it a larger context window`;
      return failure("too_long", reason);
    }
    trustedShare = Math.min(trustedShare, 0.8 * shareRead(attempt, read));
    await keepReply(replies, attempt, reply);
    return undefined;
  }

  async function draw(request: CallRequest, hash: string, signal: AbortSignal): Promise<CallResult> {
    const { messages, sample, schema, settings = {}, tools, keepCutOff, findFault } = request;
    const attempt: Attempt = {
      ...{ request: hash, sample, messages, schema, settings, tools, keepCutOff },
      ...{ without: [], price, timeoutSeconds, trustedShare },
    };
    const rejected: string[] = [];
    let cutOff: CallFailure | undefined;

    for (let hasBegun = false; ; hasBegun = true) {
      const outcome = await persist(attempt, signal, hasBegun);
      if ("status" in outcome) return outcome;
      switch (outcome.kind) {
        case "doubted":
        case "replied": {
          for (const parameter of attempt.without) turnedDown.add(parameter);
          const untrue = outcome.kind === "doubted" && (await verify(attempt, outcome.reply, signal));
          if (untrue) return untrue;
          const fault = findFault?.(outcome.reply.text);
          if (fault === undefined) return outcome.reply;
          if (rejected.push(outcome.reply.text) === MOST_UNUSABLE_REPLIES) {
            return { ...failure("unusable", fault), rejected };
          }
          break;
        }
        case "cut_off": {
          const { maxOutputTokens } = settings;
          const cause = budget.maxCost !== undefined && !maxOutputTokens ? ", under the cap on cost" : "";
          const isFinal = keepCutOff || cutOff;
          cutOff = failure("cut_off", outcome.reason + cause);
          if (isFinal) return cutOff;
          const more = maxOutputTokens ? 4 * maxOutputTokens : Math.max(AMPLE_TOKENS, 2 * outcome.charge!.outputTokens);
          attempt.settings = { ...settings, maxOutputTokens: more };
          break;
        }
        case "rejected":
          // A server may turn down a schema without saying so. That is remembered only if the call then succeeds.
          if (cutOff || !schema || turnedDown.has("schema") || attempt.without.length > 0) {
            return cutOff ?? failure("refused", outcome.reason);
          }
          attempt.without = ["schema"];
          break;
        case "too_long":
        case "refused":
        case "fatal":
          return cutOff ?? failure(outcome.kind === "too_long" ? "too_long" : "refused", outcome.reason);
      }
    }
  }

  function giveUp(kind: Outcome["kind"], reason: string): CallFailure {
    if (kind !== "broken" && ++failuresInARow >= FAILURES_IN_AN_OUTAGE) {
      const notCalled = failure("overloaded", `not called, as the calls before it all failed: ${reason}`);
      outage = { failure: notCalled, until: performance.now() + HALT_MS };
    }
    return failure("overloaded", reason);
  }

  return {
    async draw(request, hash, given) {
      const signal = given ? AbortSignal.any([given, halt.signal]) : halt.signal;
      try {
        return await draw(request, hash, signal);
      } catch (error) {
        // A wait that is cut short throws an error of its own, in place of the reason.
        signal.throwIfAborted();
        throw error;
      }
    },
    close: () => halt.abort(new TastetestError("unavailable", `The calls to ${endpoint.spec} were stopped.`)),
  };
}

function isTrouble(turn: Turn): turn is Trouble {
  return turn.kind in TRIES;
}

function createHalt(): AbortController {
  const halt = new AbortController();
  setMaxListeners(0, halt.signal);
  return halt;
}

function failure(kind: CallFailure["kind"], reason: string): CallFailure {
  return { status: "failed", kind, reason };
}
