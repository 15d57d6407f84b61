import { type Judge, pairwiseTrial, pointwiseTrial } from "../judge/judge.ts";
import type { Trial } from "../judge/trial.ts";
import type { ItemJudgement, Judgement } from "../metrics/judgement.ts";
import type { JudgedMetric } from "../metrics/metric.ts";
import { skipReason } from "../metrics/skip-reason.ts";
import type { Table } from "../table/table.ts";
import { type Subject, taskFor } from "./judge-task.ts";

/** One judgement to make, and the judgement once it is made. */
export interface Case extends Subject {
  metric: JudgedMetric;
  judgement?: Judgement;
}

/** A metric's cases, item by item. Those that lack an answer or an input are skipped already. */
export function listCases({ items, models }: Table, metric: JudgedMetric, baseline: string | null): Case[][] {
  const subjects = metric.kind === "pairwise" ? pairsOf(models, baseline) : models.map((_, model) => ({ model }));
  return items.map((content, item) => {
    const reasons = models.map((model) => skipReason(metric.inputs, content, model));
    return subjects.map(({ model, baseline }: Omit<Subject, "item">): Case => {
      const reason = reasons[model] ?? reasons[baseline ?? model];
      return { metric, item, model, baseline, judgement: reason ? { status: "skipped", reason } : undefined };
    });
  });
}

/** Each model against the baseline or, with none, against each model before it. */
function pairsOf(models: readonly string[], baseline: string | null): Omit<Subject, "item">[] {
  const all = [...models.keys()];
  if (baseline === null)
    return all.flatMap((first) => all.slice(first + 1).map((model) => ({ model, baseline: first })));
  const base = models.indexOf(baseline);
  return all.toSpliced(base, 1).map((model) => ({ model, baseline: base }));
}

export function trialOf(table: Table, judge: Judge, subject: Case): Trial<Judgement> {
  const task = taskFor(table, subject.metric.rubric, subject);
  return "answer" in task ? pointwiseTrial(judge, task) : pairwiseTrial(judge, task);
}

export function toItemJudgement({ model, baseline, judgement }: Case): ItemJudgement {
  return { model, baseline, ...judgement! };
}
