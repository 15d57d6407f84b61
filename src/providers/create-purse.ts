import type { Attempt, Outcome } from "./attempt.ts";
import type { Budget } from "./budget.ts";
import { mostInputTokens } from "./count-tokens.ts";
import type { Pricing } from "./prices.ts";

/** Leave to make one attempt. */
export interface Allowance {
  /** The attempt's own, with a limit on the reply where a cap on cost needs one. */
  settings: Attempt["settings"];
  /** Whether the reply has less room than was wanted, to fit what is left. */
  isShort: boolean;
  /** With no outcome, the attempt was not made. */
  settle(outcome?: Outcome): void;
}

/** Under a cap on cost every reply needs a limit, and a call is not worth making with less room than the least. */
const OUTPUT_TOKENS = { usual: 4096, least: 256 };

/** One model's way into a budget: it gives an allowance for an attempt, or the reason why there is none. */
export function createPurse(
  budget: Budget,
  pricing: Pricing | undefined,
): (attempt: Attempt) => Promise<Allowance | string> {
  const hasCostCap = budget.maxCost !== undefined;
  // The most that a call has cost beyond what was set aside for it, as on a server that ignores the limit.
  let overrun = 0;
  // Raised once a reply has needed more, so that a reasoning model is not cut off and paid twice for every call.
  let usual = OUTPUT_TOKENS.usual;

  return async (attempt) => {
    const inputTokens = hasCostCap ? mostInputTokens(attempt) : 0;
    const costWith = (outputTokens: number): number => (hasCostCap ? pricing!({ inputTokens, outputTokens }) : 0);
    const wanted = attempt.settings.maxOutputTokens ?? usual;
    const fewest = attempt.keepCutOff ? wanted : Math.min(wanted, OUTPUT_TOKENS.least);
    const [most, least] = [costWith(wanted), costWith(fewest)];
    const reservation = await budget.reserve(() => ({ most: most + overrun, least: least + overrun }));
    if (typeof reservation === "string") return reservation;

    const room = Math.min(most, reservation.amount - overrun);
    const isShort = reservation.amount < most + overrun && least < most;
    const share = isShort ? Math.max(0, room - least) / (most - least) : 1;
    return {
      settings: hasCostCap
        ? { ...attempt.settings, maxOutputTokens: fewest + Math.floor(share * (wanted - fewest)) }
        : attempt.settings,
      isShort,
      settle(outcome) {
        // A call that was never answered may have been billed in full.
        const cost = outcome && (outcome.kind === "lost" ? reservation.amount : (outcome.charge?.cost ?? 0));
        if (hasCostCap && cost) overrun = Math.max(overrun, cost - room);
        if (outcome && "reply" in outcome && !attempt.keepCutOff && outcome.reply.usage.outputTokens > usual) {
          usual = Math.max(usual, wanted);
        }
        reservation.settle(cost);
      },
    };
  };
}
