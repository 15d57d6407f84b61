/** One rater's ranking of the answers shown for one item. */
export interface Vote {
  item: string;
  rater?: string;
  /** Items of one group count as one observation. */
  group?: string;
  /** By model. Rank 1 is best, and equal ranks tie. */
  ranks: Record<string, number>;
  /** Models whose answer was flagged. They share the last place, whatever their rank. */
  unacceptable?: string[];
}

/** Everything worked out from votes. */
export interface Summary {
  verdict: Verdict;
  /** Every vote that was not replaced, waiting ones included. */
  votes: number;
  /** How many people have voted. */
  raters: number;
  /** Krippendorff's alpha for the leader against its closest rival; null below 20 items with two votes. */
  agreement: number | null;
  /** The notices, in English. */
  warnings: string[];
  notices: Notice[];
  /** Best first. */
  models: ModelFigures[];
  /** One entry for each pair that met; `a` stands before `b` in `models`. */
  pairs: PairFigures[];
  /** Who has voted, most votes first. */
  panel: { name: string; votes: number }[];
  /** Only for a stored dataset. */
  progress?: Progress;
  /** Only where the votes are a judge's. */
  judge?: JudgeFigures;
}

export interface JudgeFigures {
  name: string;
  /** How often it chose alike with the answers swapped, 0 to 1. Null where it saw one order only. */
  orderAgreement: number | null;
  /** Where each model met this one only: how each fared, best first. */
  baseline?: string;
  againstBaseline?: { model: string; outcome: PairOutcome }[];
}

export type PairOutcome = "better" | "worse" | "level" | "open";

export type VerdictStatus = "winner" | "level" | "undecided" | "inconclusive";

export interface Verdict {
  status: VerdictStatus;
  /** Null with no votes. */
  leader: string | null;
  /** The model that comes closest to the leader. */
  rival: string | null;
  /** With `level`: the models that are level, the leader first. */
  among?: string[];
  /** Where several models lead by exactly as much: all of them, the leader first. */
  deadHeat?: string[];
  /** Set while the result would be `winner` or `level` but for resting on too few people. */
  needsOtherRaters?: true;
  /** Set where the figures as they are now would not give the recorded verdict: the number of votes that did. */
  decidedAt?: number;
  /** Roughly; null once decided, and before every open pair has met on 20 items. */
  votesNeeded: number | null;
  /** Roughly how many items to add, where the plan has fewer left than `votesNeeded`. */
  itemsToAdd?: number;
  /** The verdict in one English sentence. */
  sentence: string;
}

export interface ModelFigures {
  name: string;
  /** Votes that showed this model. With none, the other figures mean nothing. */
  votes: number;
  /** 0 to 100. An unacceptable answer earns none. */
  points: number;
  /** Null when no vote ranked all the models. */
  borda: number | null;
  /** Votes in which it was first alone. */
  firsts: number;
  /** The share of its answers that were not flagged, 0 to 1. */
  acceptable: number;
  /** Bradley-Terry's; all sum to 1. */
  strength: number;
  /** The strength on the Arena scale: 1000 is the average, and 400 more means odds of ten to one. */
  rating: number;
  /** Its 95% interval, clustered by item. Null for a model that was compared on fewer than three. */
  ratingLow: number | null;
  ratingHigh: number | null;
}

export interface PairFigures {
  a: string;
  b: string;
  /** Counted observations: items, or groups of items. */
  items: number;
  /** `a`'s, 0 to 1, a tie being half a win. */
  winRate: number;
  /** The 95% interval, which allows for looking after every vote. */
  low: number;
  high: number;
  /** Counted votes by outcome for `a`. `bothBad` is apart from `ties`. */
  wins: number;
  losses: number;
  ties: number;
  bothBad: number;
}

export interface Progress {
  items: number;
  expectedRaters: number;
  votesPerItem: number;
  votesPlanned: number;
  /** Planned votes that have not come yet. */
  votesLeft: number;
  closed: boolean;
  /** Where the test waits for people who have not come: the number of expected raters that ends the wait. */
  suggestedRaters: number | null;
}

/** Something that the reader of a summary should know, as data, so that it can be worded in any language. */
export type Notice =
  /** Votes that are not in the verdict yet, as an earlier item has none. */
  | { kind: "waiting"; votes: number }
  /** Items that left the plan because raters skipped them. */
  | { kind: "skipped"; items: number }
  /** Items counted as ties without a vote, as all their answers are the same. */
  | { kind: "identical"; items: number }
  /** Raters who cast so many of the votes that the verdict must also hold without them. */
  | { kind: "heavyRaters"; names: string[]; share: number }
  /** Fewer people have taken part than were expected, and the test is waiting for the rest. */
  | { kind: "smallPanel"; expected: number; came: number; closed: boolean }
  | { kind: "lowAgreement"; agreement: number }
  /** The highest Borda total is not the leader's. */
  | { kind: "bordaDiffers"; top: string[] }
  /** Sets of models with no comparison between them. */
  | { kind: "neverMet"; sets: string[][] }
  /** The highest rated model has not met these, so it cannot have beaten them. */
  | { kind: "unmetRivals"; model: string; rivals: string[] }
  /** Items that had gone out to a rater, but had no vote when the test was closed. */
  | { kind: "passedOver"; items: number }
  /** Raters whose votes the owner has taken out. */
  | { kind: "leftOut"; names: string[]; votes: number }
  /** Comparisons that the judge failed to make. */
  | { kind: "judgeFailed"; judgements: number }
  /** The judge changes its mind so often with the order of the answers that its ties mean little. */
  | { kind: "orderDependent"; orderAgreement: number }
  /** The recorded verdict stands, but another model now leads. */
  | { kind: "leaderChanged"; leader: string };
