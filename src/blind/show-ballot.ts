import { modelsOf } from "../store/datasets.ts";
import type { BallotRow, DatasetRow, RaterRow } from "../store/schema.ts";
import type { History, Item } from "../table/table.ts";
import type { Ballot, RaterProgress } from "./ballot.ts";
import { maskerOf } from "./masker-of.ts";
import { createMasker, type Masker } from "./masking/create-masker.ts";
import { splitHistories } from "./masking/split-histories.ts";
import { unwrapReply } from "./masking/unwrap-reply.ts";
import type { Seat } from "./seat.ts";

type ShownAnswer = Omit<Ballot["answers"][number], "id">;

interface ShownItem {
  history?: History;
  answers: ShownAnswer[];
  /** Answers with a name masked in their text, context or own turns, and one more for a name in the shared turns. */
  masked: number;
  /** Answers that are an API's reply. */
  unwrapped: number;
}

/** Made only for a dataset with contexts or turns to mask, and kept for as long as the masker of its answers. */
const addresseeMaskers = new WeakMap<Masker, Masker>();

/** The one place where an item becomes something that a rater sees. Whatever is not copied here stays on the server. */
export function showBallot({ dataset, rater }: Seat, ballot: BallotRow, item: Item): Ballot {
  const models = modelsOf(dataset);
  const names = modelsShown(ballot).map((model) => models[model]!);
  const { history, answers } = showItem(dataset, item, names);
  return {
    id: ballot.id,
    prompt: item.prompt,
    context: item.context,
    history,
    answers: answers.map((answer, place) => ({ id: answerId(ballot, place), ...answer })),
    previous: ballot.previous,
    progress: progressOf(dataset, rater),
  };
}

/** The answers of these models and the earlier turns as raters get them, with a count of what was hidden. */
export function showItem(dataset: DatasetRow, item: Item, models: readonly string[]): ShownItem {
  const maskWriter = maskerOf(dataset);
  let [masked, unwrapped, hasMasked] = [0, 0, false];
  const noting = (text: string, shown: string): string => {
    hasMasked ||= shown !== text;
    return shown;
  };
  const counting = <Shown>(show: () => Shown): Shown => {
    hasMasked = false;
    const shown = show();
    if (hasMasked) masked++;
    return shown;
  };
  const showSaid = (text: string): string => noting(text, maskWriter(text));
  const showTold = (text: string): string => {
    if (!addresseeMaskers.has(maskWriter))
      addresseeMaskers.set(maskWriter, createMasker(modelsOf(dataset), "addressee"));
    return noting(text, addresseeMaskers.get(maskWriter)!(text));
  };
  const showGiven = (text: string): string => showTold(showSaid(unwrapReply(text)));
  const showHistory = (history: History | undefined): History | undefined => {
    if (!history?.length) return undefined;
    if (typeof history === "string") return showGiven(history);
    // A user's "I" is no model.
    return history.map(({ role, text }) => ({ role, text: role === "user" ? showTold(text) : showGiven(text) }));
  };

  const { shared, own } = splitHistories(item);
  const showAnswer = (model: string): ShownAnswer => {
    const said = unwrapReply(item.answers[model]!);
    if (said !== item.answers[model]) unwrapped++;
    const context = item.answerContexts && Object.hasOwn(item.answerContexts, model) && item.answerContexts[model];
    const history = showHistory(own?.get(model));
    return { text: showSaid(said), ...(context && { context: showGiven(context) }), ...(history && { history }) };
  };
  const history = counting(() => showHistory(shared));
  const answers = models.map((model) => counting(() => showAnswer(model)));
  return { history, answers, masked, unwrapped };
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
