import { LONGEST_NOTE, LONGEST_RATER_NAME } from "../ballot-text.ts";
import { grouped } from "../count.ts";
import { TastetestError } from "../errors.ts";

export const MOST_RATERS = 5000;

/** In UTF-16 units, as browsers count. */
export const LONGEST = {
  name: LONGEST_RATER_NAME,
  note: LONGEST_NOTE,
  question: 500,
  guidelines: 20_000,
  dataset: 200,
  workspace: 200,
};

/** Gives one of the short texts that people type in the form in which it is stored, or refuses it. */
export function checkText(kind: Exclude<keyof typeof LONGEST, "note">, typed: string): string {
  const text = typed.normalize().trim();
  const what = kind === "dataset" || kind === "workspace" ? `${kind} name` : kind;
  const refuse = (fault: string): never => {
    throw new TastetestError("bad_input", `The ${what} ${fault}.`);
  };
  if (text === "") refuse("must not be empty");
  if (text.length > LONGEST[kind]) refuse(`must not be longer than ${grouped(LONGEST[kind])} characters`);
  const oneLine = kind === "question" || kind === "guidelines" ? text.replace(/[\t\r\n]/g, " ") : text;
  if (/[\p{Cc}\p{Cs}]/u.test(oneLine)) refuse("must not hold control characters");
  // These names are parts of an address.
  if (what !== kind && /\/|^\.\.?$/.test(text)) refuse("must not hold a slash, or be . or ..");
  return text;
}
