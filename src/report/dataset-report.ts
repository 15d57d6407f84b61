import type { Diagnosis } from "../blind/results.ts";
import type { DatasetRow } from "../store/schema.ts";
import type { Summary } from "../verdict/summary.ts";
import { reportHtml } from "./report-html.ts";

/** The results page as one file. It holds no answer and no token, so it is as safe to pass on as a results link. */
export function datasetReport(
  { name, question }: DatasetRow,
  summary: Summary,
  diagnosis: Diagnosis,
): Promise<Iterable<string>> {
  return reportHtml({ title: name, question, summary, ...diagnosis });
}
