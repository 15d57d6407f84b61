import { TastetestError } from "../errors.ts";
import { modelsOf, readDataset } from "../store/datasets.ts";
import type { DatasetRow } from "../store/schema.ts";
import { checkBordaPoints } from "../verdict/leaderboard.ts";
import { defaultVotesPerItem } from "../verdict/plan.ts";
import { checkText, MOST_RATERS } from "./limits.ts";
import type { Services } from "./services.ts";
import { parseSlackChannel } from "./slack-channel.ts";
import { replan } from "./turns.ts";

/** What an owner can choose. Whatever is left out stays as it is, and an empty text clears its setting. */
export interface Settings {
  question?: string;
  guidelines?: string;
  /** How many raters are expected. */
  raters?: number;
  /** Null makes either of these automatic again. */
  votesPerItem?: number | null;
  points?: number[] | null;
  closed?: boolean;
  /** A channel's name, id or link, or `webhook`. */
  slackChannel?: string;
}

export function changeSettings({ store }: Services, datasetId: number, settings: Settings): Promise<DatasetRow> {
  return store.write(async (db) => replan(db, withSettings(await readDataset(db, datasetId), settings)), datasetId);
}

export function withSettings(before: DatasetRow, settings: Settings): DatasetRow {
  const { question, guidelines, raters, votesPerItem, points, closed, slackChannel } = settings;
  const dataset = { ...before };
  if (question !== undefined) dataset.question = question.trim() ? checkText("question", question) : null;
  if (guidelines !== undefined) dataset.guidelines = guidelines.trim() ? checkText("guidelines", guidelines) : null;
  if (slackChannel !== undefined) dataset.slackChannel = slackChannel.trim() ? parseSlackChannel(slackChannel) : null;
  if (closed !== undefined) dataset.closed = Number(closed);
  if (points === null) dataset.points = null;
  else if (points !== undefined) {
    checkBordaPoints(points, modelsOf(dataset).length);
    dataset.points = JSON.stringify(points);
  }
  if (raters !== undefined) dataset.expectedRaters = checkCount("raters", raters);
  if (votesPerItem === null) dataset.askedVotesPerItem = null;
  else if (votesPerItem !== undefined) {
    dataset.askedVotesPerItem = checkCount("votes per item", votesPerItem);
    if (raters === undefined) dataset.expectedRaters = Math.max(dataset.expectedRaters, votesPerItem);
    else if (raters < votesPerItem) {
      const message = `A rater votes once on an item, so ${votesPerItem} votes per item need ${votesPerItem} raters or more.`;
      throw new TastetestError("bad_input", message);
    }
  }
  // A verdict is a panel's, so a larger panel must reach its own.
  if (dataset.expectedRaters > before.expectedRaters) dataset.verdict = null;
  const changed =
    dataset.expectedRaters !== before.expectedRaters || dataset.askedVotesPerItem !== before.askedVotesPerItem;
  if (changed) dataset.votesPerItem = plannedVotesPerItem(dataset);
  return dataset;
}

export function plannedVotesPerItem({ askedVotesPerItem, itemCount, expectedRaters }: DatasetRow): number {
  return Math.min(askedVotesPerItem ?? defaultVotesPerItem(itemCount, expectedRaters), expectedRaters);
}

function checkCount(what: string, count: number): number {
  if (Number.isInteger(count) && count >= 1 && count <= MOST_RATERS) return count;
  throw new TastetestError("bad_input", `The number of ${what} must be a whole number from 1 to ${MOST_RATERS}.`);
}
