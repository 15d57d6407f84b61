import type { Generated, Kysely, Selectable } from "kysely";
import type { ImageType } from "../images/image.ts";

/** Text that holds JSON. */
type Json = string;
/** 0 or 1, as SQLite has no booleans. */
type Flag = number;
/** Milliseconds since 1970. */
type Time = number;

export type Database = Kysely<Schema>;

export interface Schema {
  datasets: DatasetsTable;
  items: ItemsTable;
  slots: SlotsTable;
  raters: RatersTable;
  ballots: BallotsTable;
  votes: VotesTable;
  tokens: TokensTable;
  evaluations: EvaluationsTable;
  scores: ScoresTable;
  judgements: JudgementsTable;
  runs: RunsTable;
  /** Models' replies, under a hash of what was asked. They belong to no dataset: any run that asks the same gets them. */
  replies: { request: string; sample: number; content: Json };
  /** When the workers may next call each model, in microseconds since 1970. */
  paces: { endpoint: string; nextStart: number };
  /** Apart from any dataset, so that gigabytes of them can be stored a few at a time without holding up votes. */
  images: { hash: string; type: ImageType; bytes: Uint8Array };
  imageUses: { datasetId: number; hash: string };
  slackFeeds: SlackFeedsTable;
  /** Which rater a Slack user is. */
  slackRaters: { datasetId: number; slackUser: string; rater: number };
  /** Signed requests that are still fresh, so that no server takes one twice. */
  slackRequests: { signature: string; expiresAt: Time };
  argillaPulls: ArgillaPullsTable;
  settings: { name: string; value: string };
}

interface DatasetsTable {
  id: Generated<number>;
  workspace: string;
  name: string;
  /** The models' names. Ballots and votes refer to a model by its index here. */
  models: Json;
  baseline: string | null;
  /** The paths that were imported, so that no export is written over one. */
  files: Json;
  /** Which of prompt, reference and context any item has, so that metrics can be offered without reading the items. */
  inputs: Json;
  /** Whether every import had ids of its own, so that rows can be matched by id. */
  stableIds: Flag;
  question: string | null;
  guidelines: string | null;
  /** Borda points for each place; null for the default. */
  points: Json | null;
  expectedRaters: number;
  /** What the owner asked for, if anything; `votesPerItem` is what the plan has. */
  askedVotesPerItem: number | null;
  votesPerItem: number;
  closed: Flag;
  itemCount: number;
  ratableCount: number;
  /** Rows in `votes`, which is also the next one's position. */
  voteCount: number;
  votesPlanned: number;
  votesLeft: number;
  /** Set once, when `votesLeft` first reaches 0. */
  closingLook: Json | null;
  /** The first `winner` or `level`. */
  verdict: Json | null;
  /** With more models than fit a ballot: how often each pair has been shown together. */
  meetings: Json | null;
  /** Goes up with every change that could alter the summary. */
  revision: number;
  createdAt: Time;
  /** Where the dataset is posted: a channel's id, `#name`, or `webhook`. */
  slackChannel: string | null;
}

interface ItemsTable {
  datasetId: number;
  /** In the dataset's shuffle, from 0. Other tables refer to an item by this. */
  position: number;
  /** In the order of the files imported. */
  rowNumber: number;
  /** The whole item, which is only ever read whole. */
  content: Json;
}

/** An item's place in the plan. Apart from `items`, so that a vote does not rewrite a page of answers. */
interface SlotsTable {
  datasetId: number;
  position: number;
  /** Shared by the items that count as one observation. */
  observation: number;
  ratable: Flag;
  /** The indexes of the models that tie, where all gave the same answer. */
  identical: Json | null;
  votes: number;
  /** Ballots that are out and have not expired. */
  held: number;
  skips: number;
  /** The scheduler serves the lowest first. Null when the item is not to be served. */
  turn: number | null;
}

interface RatersTable {
  datasetId: number;
  /** From 0 within the dataset. */
  number: number;
  name: string;
  /** Ballots handed out, voted on and skipped. If the first is more than the other two, the last ballot is open. */
  served: number;
  voted: number;
  skipped: number;
  lastBallot: string | null;
  /** This rater has seen every item with a lower turn, so the search for their next one starts here. */
  nextTurn: number;
  /** Whether the owner has taken this rater's votes out of the summary. */
  leftOut: Generated<Flag>;
  createdAt: Time;
}

interface BallotsTable {
  id: string;
  datasetId: number;
  item: number;
  rater: number;
  /** Model indexes in the order shown. This is the secret that the blind rests on. */
  models: Json;
  previous: string | null;
  /** Null once voted on, skipped or expired. */
  heldUntil: Time | null;
  skipped: Flag;
  /** What the rater said on skipping it. */
  skipNote: Json | null;
  /** The position of the latest vote. */
  vote: number | null;
  createdAt: Time;
}

/** Rows are only ever added: a changed vote is a new row. */
interface VotesTable {
  datasetId: number;
  position: number;
  item: number;
  rater: number;
  /** `[model, rank]` in the order shown, rank 0 standing for unacceptable. */
  places: Json;
  note: Json | null;
  /** The position of the vote that this one replaced. */
  replaces: number | null;
  /** Since its ballot was handed out. A vote from Argilla had none. */
  seconds: number | null;
  createdAt: Time;
}

interface TokensTable {
  id: Generated<number>;
  token: string;
  datasetId: number;
  role: "invite" | "viewer" | "rater";
  rater: number | null;
}

interface EvaluationsTable {
  datasetId: number;
  /** `endScores` raises this whenever items are added or changed, and drops `content` and the scores. */
  itemChanges: number;
  /** The evaluation of the items as they are now, if there is one. */
  content: Json | null;
  /** The `MetricPart`s that it was put together from, which a later run adds to. */
  parts: Json | null;
}

interface ScoresTable {
  datasetId: number;
  item: number;
  /** An `ItemScores`. */
  content: Json;
}

interface JudgementsTable {
  datasetId: number;
  metric: string;
  /** The item's position. */
  item: number;
  /** Its `ItemJudgement`s, less their explanations, which are most of their size and seldom read. */
  content: Json;
  /** One for each of them. */
  explanations: Json;
}

/** A dataset's latest run of metrics or the judge that was started through the API, for every server to see. */
interface RunsTable {
  datasetId: number;
  id: string;
  /** A `Run`. */
  state: Json;
  /** Set by whichever server is asked to cancel, for the one that does the work. */
  cancelled: Flag;
  /** When that server last wrote the row. */
  seenAt: Time;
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

/** Ties a dataset to the one in Argilla that it was pulled from. */
interface ArgillaPullsTable {
  datasetId: number;
  argillaId: string;
  /** `[Argilla's user id, rater number]` for each rater who was pulled. */
  userIds: Json;
}

export type DatasetRow = Selectable<DatasetsTable>;
export type SlotRow = Selectable<SlotsTable>;
export type RaterRow = Selectable<RatersTable>;
export type BallotRow = Selectable<BallotsTable>;
export type VoteRow = Selectable<VotesTable>;
export type TokenRow = Selectable<TokensTable>;
export type SlackFeedRow = Selectable<SlackFeedsTable>;
