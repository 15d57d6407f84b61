/** Whether the evidence can be trusted, as data. None of it alters a verdict. Shares are 0 to 1, intervals 95%. */
export interface Diagnostics {
  raters: PanelTrust;
  judges: JudgeTrust[];
  metrics: MetricTrust[];
  /** The largest first. Exploratory: with many tags, some lead will look clear by chance. */
  tags: TagFigures[];
  /** The leader's win rate against its closest rival as the votes came, at up to 100 moments. */
  trail: TrailPoint[];
}

export interface Share {
  share: number;
  low: number;
  high: number;
}

/** How often one kind of answer, such as the one shown first, is preferred to the other. A tie is half. */
export interface Lean extends Share {
  /** Observations: items, or groups of items. */
  items: number;
  /** Whether the interval excludes a half. */
  clear: boolean;
}

/** A comparison is one pair of answers to one item. Every pair of models counts here, not only the leading one. */
export interface PanelAgreement {
  /** Those with votes from two raters or more. */
  comparisons: number;
  /** How often two raters chose alike, a tie being a choice. */
  share: number;
  /** The same beyond chance: 0 is chance and 1 is always. Null where every vote is the same. */
  kappa: number | null;
  /** Krippendorff's, for which a tie is nearer to a win than a loss is. */
  alpha: number | null;
}

/** Each figure is null where there is too little to work it out from. */
export interface PanelTrust {
  agreement: PanelAgreement | null;
  /** For the answer shown first. */
  position: Lean | null;
  /** For the longer answer. */
  length: Lean | null;
  /** The median time for a vote. */
  seconds: number | null;
  /** Most votes first, those left out among them. */
  each: RaterTrust[];
}

export interface RaterTrust {
  /** The index in `Evidence.raters`. */
  rater: number;
  name: string;
  votes: number;
  leftOut: boolean;
  /** How often they chose as another rater did, and how often the others chose as each other. */
  withRest: number | null;
  amongRest: number | null;
  seconds: number | null;
  position: Lean | null;
  concerns: Concern[];
}

/** Agrees clearly less than the others do; votes too fast to have read; favours one side of the ballot. */
export type Concern = "contrary" | "hasty" | "position";

export type Trust = "good" | "fair" | "poor" | "unknown";

/** How a judge's or a metric's choices compare with people's on the same comparisons. */
export interface Match {
  trust: Trust;
  comparisons: number;
  /** How often it chose as a person did. Null with no comparison. */
  agreement: Share | null;
  /** The agreement that it would reach by choosing as often for each side, but blindly. */
  chance: number | null;
  /** Cohen's. */
  kappa: number | null;
  /** Pairs of votes: people's by row, and by column the other's. Each runs first side, tie, second side. */
  confusion: number[][];
}

/** The two sides of every comparison: two models, the higher ranked and the lower, or the left and the right. */
export type Sides = [string, string] | "ranked" | "shown";

export interface JudgeTrust extends Match {
  name: string;
  sides: Sides;
  /** People with each other, to set beside `agreement`. */
  people: PanelAgreement | null;
  /** How often it chose alike with the answers swapped. */
  orderAgreement: number | null;
  position: Lean | null;
  /** For the longer answer: the judge's lean, people's on the same comparisons, and whether they clearly differ. */
  length: { judge: number; people: number; items: number; clear: boolean } | null;
  /** On the leader and its closest rival: how the item scores correlate, and the leader's win rate with each. */
  lead: { items: number; correlation: number | null; judge: number; people: number } | null;
}

/** Few metrics ever tie, so this is over the votes that preferred an answer, where the metric did too. */
export interface MetricTrust extends Match {
  name: string;
  /** Of the votes that preferred an answer, the share where the metric scored both the same. */
  tied: number | null;
}

export interface TagFigures {
  tag: string;
  /** Those with a vote. */
  items: number;
  votes: number;
  /** Who leads on this tag. Null in a dead heat. */
  leader: string | null;
  /** The overall leader against its closest rival, on this tag. */
  lead: Lean | null;
  /** Agreement among the raters, then with them in the order of `judges` and `metrics`. */
  raters: number | null;
  judges: (number | null)[];
  metrics: (number | null)[];
}

export interface TrailPoint extends Share {
  votes: number;
}
