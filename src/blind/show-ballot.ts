import { modelsOf } from "../store/datasets.ts";
import type { BallotRow, DatasetRow, RaterRow } from "../store/schema.ts";
import type { Item } from "../table/table.ts";
import type { Ballot, RaterProgress } from "./ballot.ts";
import { maskerOf } from "./masker-of.ts";
import { unwrapReply } from "./masking/unwrap-reply.ts";
import type { Seat } from "./seat.ts";

/** The one place where an item becomes something that a rater sees. Whatever is not copied here stays on the server. */
export function showBallot({ dataset, rater }: Seat, ballot: BallotRow, item: Item): Ballot {
  const models = modelsOf(dataset);
  const maskNames = maskerOf(dataset);
  const mask = (text: string): string => maskNames(unwrapReply(text));
  return {
    id: ballot.id,
    prompt: item.prompt,
    context: item.context,
    history:
      typeof item.history === "string"
        ? mask(item.history)
        : item.history?.map(({ role, text }) => ({ role, text: role === "user" ? text : mask(text) })),
    answers: modelsShown(ballot).map((model, place) => {
      const name = models[model]!;
      const context = item.answerContexts && Object.hasOwn(item.answerContexts, name) && item.answerContexts[name];
      return {
        id: answerId(ballot, place),
        text: mask(item.answers[name]!),
        ...(context && { context: mask(context) }),
      };
    }),
    previous: ballot.previous,
    progress: progressOf(dataset, rater),
  };
}

export function modelsShown(ballot: BallotRow): number[] {
  return JSON.parse(ballot.models);
}

/** New for every ballot, and telling nothing but the place on it. */
export function answerId(ballot: BallotRow, place: number): string {
  return `${ballot.id}-${place + 1}`;
}

export function progressOf(
  dataset: DatasetRow,
  { voted, skipped }: Pick<RaterRow, "voted" | "skipped">,
): RaterProgress {
  const share = Math.min(dataset.ratableCount, Math.ceil(dataset.votesPlanned / dataset.expectedRaters));
  // A complete plan may still be waiting for the votes of those who did little of it.
  const enough = dataset.verdict !== null || (dataset.votesLeft === 0 && voted >= share);
  return { voted, skipped, share, items: dataset.ratableCount, enough };
}
