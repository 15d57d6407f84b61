import type { ErrorCode } from "../errors.ts";

export type { Ballot, BallotVote, Briefing, RaterProgress, Receipt } from "../blind/ballot.ts";

/** The body of every reply with a status of 400 or more. */
export interface ErrorReply {
  error: { code: ErrorCode | "internal"; message: string };
}

export interface DatasetDetails {
  workspace: string;
  name: string;
  question: string | null;
  guidelines: string | null;
  items: number;
  closed: boolean;
  /** How many are expected. */
  raters: number;
  /** Null where these two are left to their defaults. */
  votesPerItem: number | null;
  points: number[] | null;
  /** Whether it has an evaluation, as kept by `eval --dataset`. */
  scored: boolean;
  /** The role of the token that asked. */
  role: "owner" | "viewer";
  /** These two only for the owner. */
  inviteUrl?: string;
  slackChannel?: string | null;
}
