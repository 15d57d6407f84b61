export const MOST_BODY_BYTES = 32 * 1024 * 1024;
/** For a batch's instances, and any other list. */
export const MOST_ENTRIES = 100_000;
export const MOST_METRICS = 32;
export const MOST_SAMPLES = 32;
/** Of what a judge is sent. A template repeats its variables, so a filled one could be far larger than the request. */
export const MOST_PROMPT_CHARACTERS = 2_000_000;
