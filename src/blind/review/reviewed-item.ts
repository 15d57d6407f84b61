import type { History } from "../../table/table.ts";

export const FLAGS = ["ratersDisagree", "judgeDisagrees", "lowConfidence", "unacceptable", "notes"] as const;

/** A reason to look at an item. */
export type Flag = (typeof FLAGS)[number];

export interface Matches {
  /** Of the items found, in the order of their files. */
  positions: number[];
  /** How many items the dataset has. */
  items: number;
  /** How many have each flag, of those that match the search and the tag. */
  flags: Record<Flag, number>;
  /** The dataset's, the commonest first. */
  tags: string[];
}

/** An item with all that people, the judge and the metrics made of it. Answers are referred to by index. */
export interface ReviewedItem {
  position: number;
  id: string;
  tag?: string;
  prompt: string;
  context?: string;
  history?: History;
  references: string[];
  flags: Flag[];
  answers: ReviewedAnswer[];
  votes: ReviewedVote[];
  judgements: ReviewedJudgement[];
}

export interface ReviewedAnswer {
  /** Null until the names are revealed. */
  model: string | null;
  text: string;
  /** The hash of its image. */
  image?: string;
  context?: string;
  history?: History;
  scores: ReviewedScore[];
}

export interface ReviewedScore {
  metric: string;
  status: "scored" | "skipped" | "failed";
  score?: number;
  /** Why it was skipped or failed, or the judge's explanation. */
  reason?: string;
  confidence?: number;
}

export interface ReviewedVote {
  rater: string;
  leftOut: boolean;
  /** Best first; empty for a skip. */
  places: { answer: number; rank: number; unacceptable: boolean }[];
  note: string | null;
}

export interface ReviewedJudgement {
  metric: string;
  /** What the explanation calls A and B. */
  answers: number[];
  status: "scored" | "failed";
  /** Null for a tie. */
  winner: number | null;
  confidence?: number;
  /** Set on a tie that came of the judge choosing by the order of the answers. */
  orderDependent?: true;
  /** Or why it failed. Null until the names are revealed. */
  explanation: string | null;
}
