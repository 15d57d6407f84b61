// What the server and the rating page must agree on.

/** Stands for a hidden name. Always this long, so that its length says nothing of the name. */
export const MASK = "▇▇▇";

/** In UTF-16 units, as browsers count. */
export const LONGEST_NOTE = 2000;
export const LONGEST_RATER_NAME = 80;
