import type { Mention } from "./create-name-finder.ts";
import { COINED_MODELS, WORDLIKE_MODELS } from "./known-names.ts";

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

/** Whose name is sought: that of a text's writer ("I am…"), or of the model that it instructs ("You are…"). */
export type Party = "writer" | "addressee";

/** How one language names a party. */
export interface Phrasing {
  /**
   * Rules are tried only near a cue, so each needs one. Every answer is searched for them: the rarer, the quicker.
   * A cue is plain text. In the Latin script it starts a word, has three characters or more, and matches in any case
   * unless it has a capital.
   */
  cues: string[];
  rules: Rule[];
}

export const KNOWN_MODEL: string = [...COINED_MODELS, ...WORDLIKE_MODELS].join("|");

/** Makers known for nothing but models, so that their rules and their staff can only be a model's concern. */
export const AI_LAB = "Open ?AI|Anthropic";

/** For wording that only an AI uses, which shows a name to be one even if no list has it. */
export const ALSO_UNLISTED: Mention["kind"][] = ["model", "maker", "unlisted"];

/** For wording so plain that even a name such as "base" cannot be the everyday word. */
export const ALSO_EVERYDAY: Mention["kind"][] = ["model", "maker", "everyday"];
