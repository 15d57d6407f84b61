// What the server and every place of rating must agree on.

/** Stands for a hidden name. Always this long, so that its length says nothing of the name. */
export const MASK = "▇▇▇";

/** In UTF-16 units, as browsers count. */
export const LONGEST_NOTE = 2000;
export const LONGEST_RATER_NAME = 80;

/** Asked where the owner wrote no question. */
export const DEFAULT_QUESTION = { en: "Which answer is better?", ja: "どの回答がより良いですか？" };
