import type { Ballot } from "../blind/ballot.ts";
import type { ErrorCode } from "../errors.ts";

export type { Ballot, BallotVote, Briefing, RaterProgress } from "../blind/ballot.ts";

/** The body of every reply with a status of 400 or more. */
export interface ErrorReply {
  error: { code: ErrorCode | "internal"; message: string };
}

/** The reply to a vote or a skip. With `?next=true` it saves a round trip: `next` is null after the last item. */
export interface Receipt {
  next?: Ballot | null;
}

export interface DatasetDetails {
  workspace: string;
  name: string;
  question: string | null;
  guidelines: string | null;
  /** The role of the token that asked. */
  role: "owner" | "viewer";
  /** Only for the owner. */
  inviteUrl?: string;
}
