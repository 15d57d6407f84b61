import type { Selectable } from "kysely";
import type { Flag, Json, Time } from "./columns.ts";

export interface SlackColumns {
  /** Where the dataset is posted: a channel's id, `#name`, or `webhook`. */
  slackChannel: string | null;
}

export interface SlackSchema {
  slackFeeds: SlackFeedsTable;
  /** Which rater a Slack user is. */
  slackRaters: { datasetId: number; slackUser: string; rater: number };
  /** Signed requests that are still fresh, so that no server takes one twice. */
  slackRequests: { signature: string; expiresAt: Time };
}

/** What a dataset's channel has been told. */
interface SlackFeedsTable {
  datasetId: number;
  /** The `slackChannel` that this row is about. A new channel has been told nothing. */
  channel: string;
  /** Known once the bot has posted there. */
  channelId: string | null;
  invited: Flag;
  /** The outcome last posted. */
  announced: string | null;
  /** The messages of a long result that are still to follow its first. */
  rest: Json;
  failures: number;
  /** No server posts before this: one holds the lease, or the last try failed. */
  dueAt: Time;
  /** Goes up with every change, so that of two servers that read the row only one can change it. */
  version: number;
}

export type SlackFeedRow = Selectable<SlackFeedsTable>;
