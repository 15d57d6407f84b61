import type { Import } from "../blind/import-table.ts";
import { countOf } from "../count.ts";
import { labelOf, modelsOf } from "../store/datasets.ts";
import type { DatasetRow } from "../store/schema.ts";
import { BALLOT_SIZE } from "../verdict/plan.ts";
import { printable } from "./printable.ts";

/** What storing a table did, and what the test can be expected to find. */
export function describeImport(imported: Import): string {
  const { dataset, isNew, added, changed, absent, incomplete, identical, masked, unwrapped, detectableWinRate } =
    imported;
  const label = printable(labelOf(dataset));
  const models = modelsOf(dataset).length;
  const percent = Math.round(100 * (detectableWinRate ?? 1));
  const lines = [
    added > 0 && !isNew && `Added ${countOf(added, "new item")}.`,
    changed > 0 && `Updated ${countOf(changed, "item")}.`,
    absent > 0 && `Kept ${countOf(absent, "stored item")} that this table no longer has.`,
    describePlan(dataset),
    models > BALLOT_SIZE &&
      `Each ballot shows ${BALLOT_SIZE} of the ${models} models. With fewer (--models a,b), a verdict comes sooner.`,
    detectableWinRate === null
      ? "So few items can hardly show a gap: 47 detect one of 70:30, and 186 one of 60:40."
      : `This many items can detect a gap of ${percent}:${100 - percent} or wider, four times in five.`,
    masked > 0 &&
      `Masked for raters: the name in ${countOf(masked, "answer")} whose text or inputs say which model or maker it is.`,
    unwrapped > 0 &&
      `Shown as text and calls alone, without the fields that tell the API: ${countOf(unwrapped, "answer")}.`,
    identical > 0 && `Counted as ties, with no vote: ${countOf(identical, "item")} whose answers are all the same.`,
    incomplete > 0 && `Left out: ${countOf(incomplete, "item")} with fewer than two answers.`,
  ];
  const title = `${isNew ? "Stored" : "Resumed"} "${label}" with ${countOf(dataset.itemCount, "item")}`;
  return [title, ...lines.filter(Boolean).map((line) => `  ${line}`)].join("\n");
}

export function describePlan({ expectedRaters, votesPerItem, votesPlanned, votesLeft }: DatasetRow): string {
  const plan = `${countOf(expectedRaters, "rater")}, ${countOf(votesPerItem, "vote")} per item`;
  const left = votesLeft < votesPlanned ? `, of which ${countOf(votesLeft, "vote")} to come` : "";
  return `Planned for ${plan}: at most ${countOf(votesPlanned, "vote")}${left}.`;
}
