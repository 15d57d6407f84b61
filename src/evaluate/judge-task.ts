import { splitHistories } from "../blind/masking/split-histories.ts";
import { unwrapReply } from "../blind/masking/unwrap-reply.ts";
import type { RubricTask } from "../judge/judge.ts";
import type { Answer, Instance } from "../judge/rubric-prompt.ts";
import type { Rubric } from "../metrics/rubrics/rubric.ts";
import { contextOf, referencesOf } from "../metrics/skip-reason.ts";
import { afterReasoning } from "../table/after-reasoning.ts";
import type { Table } from "../table/table.ts";

/** One answer to judge or, with a `baseline`, a pair. By indexes into the table. */
export interface Subject {
  item: number;
  model: number;
  baseline?: number;
}

/** What the judge is shown. No column's name is in it, nor the fields of an API's reply, which name the model. */
export function taskFor({ items, models }: Table, rubric: Rubric, subject: Subject): RubricTask {
  const item = items[subject.item]!;
  const { shared, own } = splitHistories(item);
  const instance: Instance = {
    prompt: item.prompt,
    history: shared,
    context: item.answerContexts ? undefined : item.context,
    references: referencesOf(item),
  };
  const answerOf = (model: number): Answer => ({
    text: afterReasoning(unwrapReply(item.answers[models[model]!]!)) ?? "",
    context: item.answerContexts && contextOf(item, models[model]!),
    history: own?.get(models[model]!),
  });
  return subject.baseline === undefined
    ? { rubric, instance, answer: answerOf(subject.model) }
    : { rubric, instance, baseline: answerOf(subject.baseline), candidate: answerOf(subject.model) };
}
