/** The consensus of a judge's samples. */
interface Consensus {
  status: "scored";
  /** From a sample that gave this result. */
  explanation: string;
  /** The share of the valid samples that gave it. */
  confidence: number;
  /** How many samples were valid. */
  samples: number;
  /** As the judge wrote them, for each order in which it was asked. Not kept with a dataset. */
  replies?: string[][];
}

/** A judgement that fewer than this share of its samples gave is marked as one to check. */
export const LOW_CONFIDENCE = 0.7;

export interface PointwiseJudgement extends Consensus {
  score: number;
}

export type Choice = "BASELINE" | "CANDIDATE" | "TIE";

/** In the explanation, the baseline's answer is A and the candidate's is B. */
export interface PairwiseJudgement extends Consensus {
  choice: Choice;
  /** Set on a tie that came of the judge choosing by the order of the answers. */
  orderDependent?: true;
  /** The rounds in which both orders were judged, and those of them in which the two agreed. */
  rounds: number;
  consistentRounds: number;
}

/** How the explanation of an order-dependent tie begins, so that it is not taken for the reason for a win. */
export const ORDER_DEPENDENT =
  "A tie, as the choice changed when the answers changed places. In this order, the judge said: ";

export interface FailedJudgement {
  status: "failed";
  reason: string;
  /** `overloaded` may pass by itself, and `capped` means that a cap on calls or cost was reached. */
  kind: "overloaded" | "capped" | "cut_off" | "too_long" | "unusable" | "refused";
  replies?: string[][];
}

export type Judgement =
  PointwiseJudgement | PairwiseJudgement | FailedJudgement | { status: "skipped"; reason: string };

/** The judgement of one model's answer to an item or, with a `baseline`, of that answer against another's. */
export type ItemJudgement = Judgement & {
  /** Indexes into the table's models. */
  model: number;
  baseline?: number;
};
