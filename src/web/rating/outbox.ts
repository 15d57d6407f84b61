import type { BallotVote } from "../../server/contract.ts";
import { recall, remember } from "../shell/storage.ts";

/** A vote, or with none a skip, that the server has not yet acknowledged. */
export interface Submission {
  ballot: string;
  vote: BallotVote | null;
  /** What goes with a skip. A vote holds its own note. */
  note?: string;
}

/** One rater's unsent submissions, oldest first. There is more than one only if they rate in several tabs. */
export function readOutbox(rater: string): Submission[] {
  return recall<Submission[]>(`outbox:${rater}`) ?? [];
}

function others(rater: string, ballot: string): Submission[] {
  return readOutbox(rater).filter((submission) => submission.ballot !== ballot);
}

/** Returns whether it will outlive the page. */
export function addToOutbox(rater: string, submission: Submission): boolean {
  return remember(`outbox:${rater}`, [...others(rater, submission.ballot), submission]);
}

export function removeFromOutbox(rater: string, ballot: string): void {
  const rest = others(rater, ballot);
  remember(`outbox:${rater}`, rest.length > 0 ? rest : null);
}
