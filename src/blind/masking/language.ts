import type { Mention } from "./create-name-finder.ts";

/**
 * One way in which a writer names itself. Patterns are regular expressions that ignore case, with bounded repetition
 * only, so that trying one takes constant time. Quotes and emphasis around the name are stepped over.
 */
export interface Rule {
  /** The kinds of name that it takes: models and makers unless given. */
  kinds?: Mention["kind"][];
  /** What stands right before the name. */
  before?: string;
  /** All that stands between the name and an earlier one that the writer used of itself. */
  sinceOwnName?: string;
  /** What stands right after the name. */
  after?: string;
}

export interface Language {
  /** Rules are tried only near a cue, so each needs one. Cues are case-sensitive, and are sought in every answer. */
  cues: string;
  rules: Rule[];
}

/** For wording so plain that even a name such as "base" cannot be the everyday word. */
export const ANY_KIND: Mention["kind"][] = ["model", "maker", "everyday"];
