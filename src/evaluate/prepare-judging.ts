import { hash } from "node:crypto";
import { TastetestError } from "../errors.ts";
import { type Judge, mostCalls, promptsOf } from "../judge/judge.ts";
import { PROMPT_VERSION } from "../judge/rubric-prompt.ts";
import { isSpoiled, runTrial } from "../judge/trial.ts";
import { CATALOGUE } from "../metrics/catalogue.ts";
import type { FailedJudgement } from "../metrics/judgement.ts";
import { isJudged, type JudgedMetric } from "../metrics/metric.ts";
import { addUsage, type Bill } from "../providers/bill.ts";
import { runPool } from "../providers/run-pool.ts";
import type { Table } from "../table/table.ts";
import { judgeWarnings } from "./answer-warnings.ts";
import type { Bilingual } from "./bilingual.ts";
import { type Case, listCases, toItemJudgement, trialOf } from "./cases.ts";
import type { JudgingBill, MetricJudgements, Progress } from "./evaluation.ts";
import { taskFor } from "./judge-task.ts";
import type { EvaluationPlan } from "./plan-evaluation.ts";
import { recallCases } from "./recall-cases.ts";
import { VerdictRun } from "./verdict-run.ts";

/** Each spoiled judgement is paid for several times over, so a judge that makes nothing else is not kept on. */
const SPOILED_TO_GIVE_UP = 20;

const UNFIT: FailedJudgement = {
  status: "failed",
  kind: "unusable",
  reason: `not tried, as none of the judge's first ${SPOILED_TO_GIVE_UP} judgements could be used`,
};

/** A table's judged metrics, with all that stored replies could settle already settled. */
export interface Judging {
  bill: JudgingBill;
  warnings: Bilingual[];
  /** In the order of the plan's judged metrics. */
  run(onProgress?: Progress): Promise<MetricJudgements[]>;
}

export async function prepareJudging(
  table: Table,
  { metrics, baseline, untilVerdict }: EvaluationPlan,
  judge: Judge,
  signal?: AbortSignal,
): Promise<Judging> {
  const { caller } = judge;
  const judged = metrics.filter(isJudged);
  const cases = judged.map((metric) => listCases(table, metric, baseline));
  // Item by item, so that a run that meets a cap leaves whole items.
  const wanted = table.items.flatMap((_, item) => cases.flatMap((byItem) => byItem[item]!)).filter(isOpen);
  const verdictRuns = untilVerdict ? cases.map((byItem) => new VerdictRun(table, baseline, byItem)) : [];

  const bills: Bill[] = [];
  for (const [at, byItem] of cases.entries()) {
    const bill = await recallCases(table, judge, byItem.flat().filter(isOpen), signal);
    bills.push(verdictRuns[at]?.isSettled() ? { ...bill, ...addUsage([]), mostCalls: 0 } : bill);
  }
  const open = wanted.filter(isOpen);
  const sum = (key: "mostCalls" | "cached"): number => bills.reduce((total, bill) => total + bill[key]!, 0);
  const stored = wanted.length - open.length;

  async function run(onProgress?: Progress): Promise<MetricJudgements[]> {
    let [done, failed, spoiled] = [stored, 0, 0];
    // Once the judge is down or proves unfit, the rest fail untried, and what was finished is still reported.
    let outage: FailedJudgement | undefined;
    function noteOutage(error: unknown): FailedJudgement {
      if (!(error instanceof TastetestError && error.code === "unavailable")) throw error;
      outage ??= { status: "failed", kind: "overloaded", reason: error.message };
      return outage;
    }
    async function judgeCase(next: Case): Promise<void> {
      signal?.throwIfAborted();
      next.judgement = outage ?? (await runTrial(caller, trialOf(table, judge, next), signal).catch(noteOutage));
      done++;
      if (next.judgement.status === "failed") failed++;
      if ("kind" in next.judgement && isSpoiled(next.judgement)) spoiled++;
      if (spoiled >= SPOILED_TO_GIVE_UP && spoiled === done) outage ??= UNFIT;
      onProgress?.(done, wanted.length, failed);
    }
    onProgress?.(done, wanted.length, failed);
    // More than the caller lets out at once, as some are always looking up or storing a reply.
    const hasRoom = (_: number, running: number): boolean => running < 2 * caller.concurrency();
    if (untilVerdict) for (const verdictRun of verdictRuns) await verdictRun.run(judgeCase);
    else await runPool(open.length, hasRoom, (index) => judgeCase(open[index]!));

    return judged.map((metric, at) => ({
      metric: metric.name,
      judge: caller.model.spec,
      signature: signatureOf(metric, judge),
      byItem: cases[at]!.map((made) => made.map(toItemJudgement)),
      promptsOf: (item, { model, baseline }) =>
        promptsOf(judge, taskFor(table, metric.rubric, { item, model, baseline })),
    }));
  }

  return {
    bill: {
      model: caller.model,
      ...addUsage(bills),
      mostCalls: sum("mostCalls"),
      cached: sum("cached"),
      judgements: wanted.length,
      stored,
    },
    warnings: judgeWarnings(table, caller.model),
    run,
  };
}

function isOpen({ judgement }: Case): boolean {
  return judgement === undefined;
}

function signatureOf(metric: JudgedMetric, judge: Judge): string {
  const { name, rubric, kind } = metric;
  const own = CATALOGUE.includes(metric) ? "" : `-${hash("sha256", JSON.stringify(rubric)).slice(0, 8)}`;
  const settings = `rubric:${rubric.version}${own}|prompt:${PROMPT_VERSION}|samples:${mostCalls(judge, kind)}`;
  return `${name}|judge:${judge.caller.model.spec}|${settings}${judge.language ? `|language:${judge.language}` : ""}`;
}
