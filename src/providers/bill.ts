import { countOf, dollars, grouped } from "../count.ts";
import { TastetestError } from "../errors.ts";
import type { Caps } from "./budget.ts";
import type { CallTotals, ModelName, Usage } from "./caller.ts";

/** What a run is expected to pay one model for. Stored replies are left out of it. */
export interface Bill extends Usage {
  model: ModelName;
  /** The most calls that it can come to, where that is more than expected. */
  mostCalls?: number;
  /** How many replies it will take from the store. */
  cached?: number;
}

export interface Consent extends Caps {
  /** Agrees to a large bill, as a cap also does. */
  yes?: boolean;
}

const LARGE_COST = 5;
const MANY_UNPRICED_CALLS = 1000;

export function addUsage(parts: readonly Usage[]): Usage {
  const sum = (name: keyof Usage): number => parts.reduce((total, part) => total + (part[name] ?? 0), 0);
  const cost = parts.some((part) => part.cost === null) ? null : sum("cost");
  return { calls: sum("calls"), inputTokens: sum("inputTokens"), outputTokens: sum("outputTokens"), cost };
}

/** Whether a run is large enough to need a yes or a cap. */
export function isLarge(bills: readonly Bill[]): boolean {
  const priced = addUsage(bills.filter(({ cost }) => cost !== null));
  const unpriced = addUsage(bills.filter(({ cost, model }) => cost === null && !model.local));
  return priced.cost! > LARGE_COST || unpriced.calls > MANY_UNPRICED_CALLS;
}

export function isAgreed({ yes, maxCost, maxCalls }: Consent): boolean {
  return Boolean(yes) || maxCost !== undefined || maxCalls !== undefined;
}

/** For a run that nobody can be asked about. `advice` says how to agree to it. */
export function largeBillError(bills: readonly Bill[], advice: string): TastetestError {
  const lines = ["This is a large run, so no call was made.", ...bills.map(describeBill), advice];
  return new TastetestError("bad_input", lines.join("\n"));
}

export function describeBill(bill: Bill): string {
  const { model, calls, mostCalls = calls, cached = 0 } = bill;
  const most = mostCalls > calls ? ` (${grouped(mostCalls)} at most)` : "";
  const parts =
    calls > 0 ? [`about ${countOf(Math.round(calls), "call")}${most}`, ...tokensAndCost(bill)] : ["no calls"];
  return `${model.spec}: ${parts.join(", ")}${cached > 0 ? `; ${grouped(cached)} already stored` : ""}`;
}

export function describeTotals(model: ModelName, totals: CallTotals): string {
  const { calls, cached, failed } = totals;
  const paid = calls > 0 ? [countOf(calls, "call"), ...tokensAndCost(totals)].join(", ") : "no calls";
  const notes = [cached > 0 && `${grouped(cached)} already stored`, failed > 0 && `${grouped(failed)} failed`];
  return [`${model.spec}: ${paid}`, ...notes.filter(Boolean)].join("; ");
}

function tokensAndCost({ inputTokens, outputTokens, cost }: Usage): string[] {
  const tokens = `${grouped(Math.round(inputTokens))} tokens in and ${grouped(Math.round(outputTokens))} out`;
  return [tokens, cost === null ? "price unknown" : dollars(cost)];
}
