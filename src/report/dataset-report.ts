import type { Review } from "../blind/review/review.ts";
import type { DatasetRow } from "../store/schema.ts";
import { diagnose } from "../verdict/diagnostics/diagnose.ts";
import type { Summary } from "../verdict/summary.ts";
import { reportHtml } from "./report-html.ts";

/** The results page as one file. It holds no answer and no token, so it is as safe to pass on as a results link. */
export function datasetReport(
  { name, question }: DatasetRow,
  summary: Summary,
  review: Review,
): Promise<Iterable<string>> {
  const diagnostics = diagnose(summary, review.evidence);
  return reportHtml({ title: name, question, summary, diagnostics, evaluation: review.scoring.evaluation });
}
