import { type Judge, mostCalls } from "../judge/judge.ts";
import { addUsage, type Bill } from "../providers/bill.ts";
import type { Usage } from "../providers/caller.ts";
import type { Table } from "../table/table.ts";
import { type Case, trialOf } from "./cases.ts";

/** Their prompts are held together, and looked up in one query. */
const CASES_AT_ONCE = 250;
/** Two or three sentences, and the JSON around them. */
const REPLY_TOKENS = 150;
/** Calls made for each that is surely needed, where the judge repeats itself about 85% of the time. */
const SECOND_LOOKS = { pointwise: 1.35, pairwise: 1.15 };

/** Makes every judgement that stored replies are enough for, and gives the bill for the rest. It calls no model. */
export async function recallCases(
  table: Table,
  judge: Judge,
  cases: readonly Case[],
  signal?: AbortSignal,
): Promise<Bill> {
  const { caller } = judge;
  let usage = addUsage([]);
  let [most, cached] = [0, 0];

  async function recall(open: Case): Promise<Usage[]> {
    const trial = trialOf(table, judge, open);
    let found = 0;
    let step = trial.next();
    while (!step.done) {
      const replies = (await caller.recall(step.value)).filter((reply) => reply !== undefined);
      found += replies.length;
      const missing = step.value.length - replies.length;
      if (missing > 0) {
        const left = mostCalls(judge, open.metric.kind) - found;
        most += left;
        return [
          caller.estimate(step.value[0]!, Math.min(left, missing * SECOND_LOOKS[open.metric.kind]), REPLY_TOKENS),
        ];
      }
      step = trial.next(replies);
    }
    cached += found;
    open.judgement = step.value;
    return [];
  }

  for (let from = 0; from < cases.length; from += CASES_AT_ONCE) {
    signal?.throwIfAborted();
    usage = addUsage([usage, ...(await Promise.all(cases.slice(from, from + CASES_AT_ONCE).map(recall))).flat()]);
  }
  return {
    model: caller.model,
    calls: Math.round(usage.calls),
    inputTokens: Math.round(usage.inputTokens),
    outputTokens: Math.round(usage.outputTokens),
    cost: usage.cost,
    mostCalls: most,
    cached,
  };
}
