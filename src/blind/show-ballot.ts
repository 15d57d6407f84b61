import { modelsOf } from "../store/datasets.ts";
import type { BallotRow, DatasetRow, RaterRow } from "../store/schema.ts";
import type { Item } from "../table/table.ts";
import type { Ballot, RaterProgress } from "./ballot.ts";
import type { Seat } from "./seat.ts";
import { showItem } from "./show-item.ts";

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
    answers: answers.map(({ text, isImage, context, history }, place) => ({
      id: answerId(ballot, place),
      text,
      image: isImage ? `/api/ballots/${ballot.id}/images/${place + 1}` : undefined,
      context,
      history,
    })),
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
