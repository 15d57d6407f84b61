import type { Turn } from "../table/table.ts";

/** One item as shown to one rater, masked and shuffled. Nothing in it tells which model wrote an answer. */
export interface Ballot {
  id: string;
  prompt: string;
  context?: string;
  /** The earlier turns that every model was given. */
  history?: Turn[] | string;
  /**
   * Two to five, in the order to show. `context` is set where the models were given different ones, and `history`
   * holds the turns that follow the shared ones. An answer that is an image has no text, and `image` is where to get it.
   */
  answers: { id: string; text: string; image?: string; context?: string; history?: Turn[] | string }[];
  /** The ballot that this rater had before this one. */
  previous: string | null;
  /** This rater's own vote, once cast. */
  vote?: BallotVote;
  skipped?: true;
  /** The note that this rater left with a skip. */
  note?: string;
  progress: RaterProgress;
}

export interface BallotVote {
  /** By answer id. Rank 1 is best, and equal ranks tie. Only an unacceptable answer may go without a rank. */
  ranks: Record<string, number>;
  unacceptable?: string[];
  note?: string;
}

/** The reply to a vote or a skip. Asking for `next` saves a round trip; it is null after the last item. */
export interface Receipt {
  next?: Ballot | null;
}

export interface RaterProgress {
  /** Ballots that this rater has voted on. */
  voted: number;
  skipped: number;
  /** This rater's part of the planned votes, were all the expected raters to do the same. */
  share: number;
  /** The most ballots that one rater can get. */
  items: number;
  /** A verdict is reached or every planned vote is in. Raters may still go on. */
  enough: boolean;
}

/** What a rater is told before the first ballot. It holds no dataset name, which often names the models. */
export interface Briefing {
  /** Null where the owner wrote none; the page then asks which is better, in the rater's language. */
  question: string | null;
  guidelines: string | null;
  closed: boolean;
  /** Null when asked with the invite. */
  rater: { name: string; lastBallot: string | null } | null;
  progress: RaterProgress;
}
